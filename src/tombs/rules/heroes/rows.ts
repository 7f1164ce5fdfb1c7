// The row that a hero should be equipped for. A death or a revival shifts the line, and gear should outlast that.
import type { ReadonlyHero } from '../state/components.ts';
import type { ReadonlyGame } from '../state/game.ts';
import { PARTY_SIZE, ROW_SIZE } from './condition.ts';

export type Row = 'front' | 'back';

/** The sturdiest classes belong in front. An empty place may be a fighter's, so it counts as the sturdiest of all. */
function usualRow({ members, content }: ReadonlyGame, hero: ReadonlyHero): Row {
  const hitDie = ({ heroClass }: ReadonlyHero): number => content.classes.get(heroClass).hitDie;
  const rank = members.toSorted((a, b) => hitDie(b) - hitDie(a)).findIndex(({ id }) => id === hero.id);
  return rank + PARTY_SIZE - members.length < ROW_SIZE ? 'front' : 'back';
}

/** The row that a hero is in, and then the other one if they may soon be there. */
export function likelyRows(game: ReadonlyGame, hero: ReadonlyHero): Row[] {
  const place = game.party.members.indexOf(hero.id);
  if (place < 0) return ['front', 'back'];
  return [...new Set<Row>([place < ROW_SIZE ? 'front' : 'back', usualRow(game, hero)])];
}
