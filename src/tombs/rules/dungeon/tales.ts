// How far a dungeon's tale has got.
import type { Tale } from '../definitions/stories.ts';
import type { ReadonlyGame } from '../state/game.ts';
import type { ReadonlyDungeon } from '../state/schemas.ts';

export function taleOf({ content }: ReadonlyGame, { tale }: ReadonlyDungeon): Tale | undefined {
  return tale === undefined ? undefined : content.tales.get(tale);
}

export function endingOf(game: ReadonlyGame, dungeon: ReadonlyDungeon): string | undefined {
  return taleOf(game, dungeon)?.endings.find(({ flag }) => flag === undefined || dungeon.flags.includes(flag))
    ?.text;
}

/** The tale so far, a paragraph at a time: the rumour, what has been learnt, and at last the ending. */
export function journalOf(game: ReadonlyGame, dungeon: ReadonlyDungeon): string[] {
  const tale = taleOf(game, dungeon);
  if (!tale) return [];
  const learnt = dungeon.flags.flatMap((flag) => tale.notes.filter((note) => note.flag === flag));
  const ending = dungeon.conquered ? endingOf(game, dungeon) : undefined;
  return [tale.rumour, ...learnt.map(({ text }) => text), ...(ending ? [ending] : [])];
}
