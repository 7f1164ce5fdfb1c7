import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { ARENA, type Storage, type Stored } from '../../../storage/index.ts';
import { type Arena, SIDES, startOf, toArena } from '../../index.ts';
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

export function sameName(a: Pick<Arena, 'name'>, b: Pick<Arena, 'name'>): boolean {
  return a.name.toLowerCase() === b.name.toLowerCase();
}

/** Whether a match would go the same way on both. */
export function sameLayout(a: Arena, b: Arena): boolean {
  const key = (arena: Arena): string =>
    JSON.stringify([arena.rows, SIDES.map((side) => startOf(arena, side))]);
  return key(a) === key(b);
}

export function sameArena(a: Arena, b: Arena): boolean {
  return a.name === b.name && a.description === b.description && sameLayout(a, b);
}

/** The student's own arenas. Each has its own key in storage, so two tabs never drop each other's. */
export class ArenaLibrary {
  /** By name. */
  readonly saved: ReadonlySignal<readonly SavedArena[]>;
  private readonly all = signal<readonly SavedArena[]>([]);

  /** `onChange` hears of each save and removal, once storage has had it. */
  constructor(
    private readonly storage: Storage,
    private readonly onChange?: () => void,
  ) {
    this.saved = computed(() =>
      this.all.value.toSorted((a, b) => a.arena.name.localeCompare(b.arena.name, 'en', { numeric: true })),
    );
  }

  /** Catches up with other tabs. */
  async refresh(): Promise<void> {
    const before = this.all.peek();
    const ids = await this.storage.idsOf(ARENA);
    if (!ids) return;
    const found = await Promise.all(ids.map((id) => this.storage.read(ARENA, id, revive)));
    // What was read may be older than a change made meanwhile.
    if (this.all.peek() !== before) return this.refresh();
    this.all.value = found.filter((each) => each !== undefined);
  }

  byId(id: string | undefined): SavedArena | undefined {
    return this.saved.value.find((each) => each.id === id);
  }

  /** Whether any arena but the one with `id` has this name. */
  isTaken(name: string, id?: string): boolean {
    return this.saved.value.some((each) => each.id !== id && sameName(each.arena, { name }));
  }

  /** Adds an arena, or replaces the one with `id`. If another has its name, it gets a number after it. */
  async put(arena: Arena, id: string = newId()): Promise<SavedArena> {
    let { name } = arena;
    for (let copy = 2; this.isTaken(name, id); copy++)
      name = `${arenaName(arena.name, MAX_NAME - 6)} ${copy}`;
    // `savedAt` also tells versions apart.
    const savedAt = Math.max(Date.now(), (this.byId(id)?.savedAt ?? 0) + 1);
    const saved = { id, arena: toArena({ ...arena, name }), savedAt };

    this.all.value = [...without(this.all.value, id), saved];
    await this.storage.write(ARENA, id, saved);
    this.onChange?.();
    return saved;
  }

  async remove(id: string): Promise<void> {
    this.all.value = without(this.all.value, id);
    await this.storage.remove(ARENA, id);
    this.onChange?.();
  }
}

function without(list: readonly SavedArena[], id: string): SavedArena[] {
  return list.filter((each) => each.id !== id);
}
