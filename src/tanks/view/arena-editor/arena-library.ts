import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { ARENA, type Shelf, type Stored } from '../../../storage/index.ts';
import { type Arena, toArena } from '../../index.ts';
import { MAX_NAME, newId } from '../state/library.ts';

export interface SavedArena {
  readonly id: string;
  readonly arena: Arena;
  readonly savedAt: number;
}

const revive = (stored: Stored<typeof ARENA>): SavedArena => ({ ...stored, arena: toArena(stored.arena) });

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

/** The student's own arenas. Each has its own key in storage, so two tabs never drop each other's. */
export class ArenaLibrary {
  /** By name. */
  readonly saved: ReadonlySignal<readonly SavedArena[]>;
  private readonly stored = signal<readonly SavedArena[]>([]);
  /** What storage has not taken. It lasts until the page closes. */
  private readonly unstored = signal<readonly SavedArena[]>([]);

  constructor(private readonly shelf: Shelf) {
    this.saved = computed(() => {
      const byId = new Map([...this.stored.value, ...this.unstored.value].map((each) => [each.id, each]));
      return [...byId.values()].sort((a, b) =>
        a.arena.name.localeCompare(b.arena.name, 'en', { numeric: true }),
      );
    });
  }

  /** Catches up with other tabs. */
  async refresh(): Promise<void> {
    const ids = await this.shelf.idsOf(ARENA);
    if (!ids) return;
    const found = await Promise.all(ids.map((id) => this.shelf.read(ARENA, id, revive)));
    this.stored.value = found.filter((each) => each !== undefined);
  }

  byId(id: string | undefined): SavedArena | undefined {
    return this.saved.value.find((each) => each.id === id);
  }

  /** Whether any arena but the one with `id` has this name. */
  isTaken(name: string, id?: string): boolean {
    return this.saved.value.some(
      (each) => each.id !== id && each.arena.name.toLowerCase() === name.toLowerCase(),
    );
  }

  /** Adds an arena, or replaces the one with `id`. If another has its name, it gets a number after it. */
  async put(arena: Arena, id: string = newId()): Promise<{ saved: SavedArena; stored: boolean }> {
    let { name } = arena;
    for (let copy = 2; this.isTaken(name, id); copy++)
      name = `${arenaName(arena.name, MAX_NAME - 6)} ${copy}`;
    // `savedAt` also tells versions apart.
    const savedAt = Math.max(Date.now(), (this.byId(id)?.savedAt ?? 0) + 1);
    const saved = { id, arena: toArena({ ...arena, name }), savedAt };

    this.unstored.value = [...without(this.unstored.value, id), saved];
    const stored = await this.shelf.write(ARENA, id, saved);
    if (stored) {
      this.stored.value = [...without(this.stored.value, id), saved];
      this.unstored.value = this.unstored.value.filter((each) => each !== saved);
    }
    return { saved, stored };
  }

  async remove(id: string): Promise<void> {
    for (const list of [this.stored, this.unstored]) list.value = without(list.value, id);
    await this.shelf.remove(ARENA, id);
  }
}

function without(list: readonly SavedArena[], id: string): SavedArena[] {
  return list.filter((each) => each.id !== id);
}
