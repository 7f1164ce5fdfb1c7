import { ARENA, type Storage, type Stored } from '../../../storage/index.ts';
import { type Arena, startPairsOf, toArena } from '../../index.ts';
import { Library, type LibraryKind, MAX_NAME, newId, nextSavedAt } from '../state/library.ts';

export interface SavedArena {
  readonly id: string;
  readonly arena: Arena;
  readonly savedAt: number;
}

/** Cuts by UTF-16 units, which is how an arena's name is measured, but never through a character. */
export function arenaName(typed: string, limit: number = MAX_NAME): string {
  const line = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return (
    line
      .slice(0, limit)
      .replace(/\p{Cs}$/u, '')
      .trim() || 'untitled'
  );
}

export function sameName(a: Pick<Arena, 'name'>, b: Pick<Arena, 'name'>): boolean {
  return a.name.toLowerCase() === b.name.toLowerCase();
}

/** Whether a match would go the same way on both. */
export function sameLayout(a: Arena, b: Arena): boolean {
  const key = (arena: Arena): string => JSON.stringify([arena.rows, startPairsOf(arena), arena.spawns ?? []]);
  return key(a) === key(b);
}

export function sameArena(a: Arena, b: Arena): boolean {
  return a.name === b.name && a.description === b.description && sameLayout(a, b);
}

const ARENA_KIND: LibraryKind<SavedArena, Stored<typeof ARENA>> = {
  noun: 'arena',
  format: ARENA,
  revive: (stored) => ({ ...stored, arena: toArena(stored.arena) }),
  nameOf: ({ arena }) => arena.name,
  withName: (saved, name) => ({ ...saved, arena: toArena({ ...saved.arena, name }) }),
  tidyName: arenaName,
  order: (a, b) => a.arena.name.localeCompare(b.arena.name, 'en', { numeric: true }),
};

/** The student's saved arenas, by name. */
export class ArenaLibrary extends Library<SavedArena, Stored<typeof ARENA>> {
  constructor(storage: Storage, onChange?: () => void) {
    super(storage, ARENA_KIND, onChange);
  }

  /** Adds an arena, or replaces the one with `id`. If another has its name, it gets a number after it. */
  put(arena: Arena, id: string = newId()): Promise<SavedArena> {
    const name = this.freeName(arena.name, id);
    return this.store({ id, arena: toArena({ ...arena, name }), savedAt: nextSavedAt(this.byId(id)) });
  }
}
