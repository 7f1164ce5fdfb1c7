// A hero's weapon against a monster.

import { canAct, fromStatuses, frontRow } from '../heroes/condition.ts';
import { accuracyOf, wornIn } from '../heroes/stats.ts';
import { demand } from '../state/command.ts';
import type { Hero, ReadonlyHero, ReadonlyMonster } from '../state/components.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import { hitOdds } from './damage.ts';
import { isNear, monsterArmour, monstersIn, type WithMonsters } from './monsters.ts';

export const FISTS = '1d2';
const HIDING_BONUS = 4;
/** Multiplies the attack power of gear that is a bane to the monster's family. */
export const BANE = 1.5;

export function oddsToHit(game: ReadonlyGame, hero: ReadonlyHero, monster: ReadonlyMonster): number {
  if (!canAct(monster)) return 100;
  const mood = fromStatuses(hero, 'accuracy') + (hero.hidden ? HIDING_BONUS : 0);
  return hitOdds(accuracyOf(game, hero) + mood, monsterArmour(game, monster));
}

export function demandReach(game: Game, hero: Hero, group: number): void {
  const range = hero.hidden ? 'missile' : wornIn(game, hero, 'weapon')?.range;
  demand(monstersIn(game, group).length > 0, 'Choose a group of monsters.');
  demand(
    range || frontRow(game).includes(hero),
    'The back row needs a weapon with reach, a missile or a spell.',
  );
  demand(range === 'missile' || isNear(game, group), 'That group is too far back for this weapon.');
}

/** Whom the next swing at a group goes at. */
export function weakestOf<M extends ReadonlyMonster>(game: WithMonsters<M>, group: number): M {
  return monstersIn(game, group).sort((a, b) => a.hp - b.hp)[0];
}
