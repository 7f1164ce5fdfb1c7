// The arena in play is a copy, so that a match outlives its deletion. This keeps the copy like its original.
import type { Stored, TANK_OPTIONS } from '../../../storage/index.ts';
import type { Arena } from '../../index.ts';
import { type SavedArena, sameArena, sameName } from '../arena-editor/arena-library.ts';

export interface ArenaChoice {
  readonly arena: Arena;
  readonly arenaFrom?: Stored<typeof TANK_OPTIONS>['arenaFrom'];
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
