// The arena in play is a copy, so that a match outlives its deletion. This keeps the copy like its original.
import type { Stored, TANK_OPTIONS } from '../../../storage/index.ts';
import { type Arena, arenasByPair } from '../../index.ts';
import { type SavedArena, sameArena, sameName } from '../arena-editor/arena-library.ts';

export interface ArenaChoice {
  readonly arena: Arena;
  readonly arenaFrom?: Stored<typeof TANK_OPTIONS>['arenaFrom'];
  /** Which of its start pairs a duel is played from, counting from 1. */
  readonly pair?: number;
}

/** The chosen pair, or the first if the arena has since lost that one. */
export function pairOf({ arena, pair = 1 }: ArenaChoice): number {
  return pair <= arenasByPair(arena).length ? pair : 1;
}

/** The arena with the chosen pair as its starts. */
export function arenaInPlay(choice: ArenaChoice): Arena {
  return arenasByPair(choice.arena)[pairOf(choice) - 1];
}

/**
 * Where the arena is one start pair of a built-in arena, the choice of that arena and pair.
 * A duel carries only its own pair, and so does an arena that was stored before it gained others.
 */
export function withKnownPairs<T extends ArenaChoice>(choice: T, builtIn: readonly Arena[]): T {
  if (choice.arenaFrom || choice.arena.pairs || choice.arena.spawns) return choice;
  for (const arena of builtIn) {
    const at = arenasByPair(arena).findIndex(({ pairs: _pairs, spawns: _spawns, ...plain }) =>
      sameArena(plain, choice.arena),
    );
    if (at >= 0 && (arena.pairs || arena.spawns))
      return { ...choice, arena, pair: at > 0 ? at + 1 : undefined };
  }
  return choice;
}

/** The saved arena that the chosen one is a copy of. One that came unsaved from the editor has none until it is saved. */
export function originalOf(
  { arena, arenaFrom }: ArenaChoice,
  saved: readonly SavedArena[],
  builtIn: readonly Arena[],
): SavedArena | undefined {
  const original = saved.find((each) => {
    if (!arenaFrom) return false;
    if ('id' in arenaFrom) return each.id === arenaFrom.id;
    return sameName(each.arena, arena) && each.savedAt > arenaFrom.drawnAt;
  });
  if (original || builtIn.some((each) => sameArena(each, arena))) return original;
  return saved.find((each) => sameArena(each.arena, arena));
}
