import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { ARENA_DRAFT, DraftWriter, ONLY, type Storage, type Stored } from '../../../storage/index.ts';
import { type Arena, toArena } from '../../index.ts';
import {
  type ArenaLibrary,
  arenaName,
  type SavedArena,
  sameArena,
  sameLayout,
  sameName,
} from './arena-library.ts';
import { BLANK_ARENA } from './painting.ts';

const MAX_UNDO = 200;

type Origin = Stored<typeof ARENA_DRAFT>['from'];

interface History {
  readonly past: readonly Arena[];
  readonly future: readonly Arena[];
}

/** The arena that is being drawn, and its history. Every change is stored at once. */
export class ArenaDraft {
  readonly arena: Signal<Arena>;
  readonly history = signal<History>({ past: [], future: [] });
  /** The saved arena that this was opened from, if it still exists. */
  readonly original: ReadonlySignal<SavedArena | undefined>;
  /** Whether it differs from every saved and built-in arena. */
  readonly unsaved: ReadonlySignal<boolean>;
  private readonly from: Signal<Origin>;
  private readonly writer: DraftWriter<Stored<typeof ARENA_DRAFT>>;

  private constructor(
    storage: Storage,
    readonly library: ArenaLibrary,
    readonly builtIn: readonly Arena[],
    stored: { arena: Arena; from: Origin },
  ) {
    this.writer = new DraftWriter(
      storage,
      ARENA_DRAFT,
      ({ arena }) => JSON.stringify(arena),
      ({ arena }) => this.rescue(toArena(arena)),
    );
    this.writer.markSeen(ONLY, stored);
    this.arena = signal(stored.arena);
    this.from = signal(stored.from);
    this.original = computed(() => library.byId(this.from.value?.id));
    this.unsaved = computed(() => !this.isKept(this.arena.value));
  }

  static async open(storage: Storage, library: ArenaLibrary, builtIn: readonly Arena[]): Promise<ArenaDraft> {
    const [stored = { arena: BLANK_ARENA, from: null }] = await Promise.all([
      storage.read(ARENA_DRAFT, ONLY, ({ arena, from }) => ({ arena: toArena(arena), from })),
      library.refresh(),
    ]);
    return new ArenaDraft(storage, library, builtIn, stored);
  }

  /** Opens another arena, and clears the undo history. */
  load(arena: Arena, from?: SavedArena): void {
    this.from.value = from ? { id: from.id, savedAt: from.savedAt } : null;
    this.history.value = { past: [], future: [] };
    this.show(arena);
  }

  /** One step that can be undone, unless it changes nothing. */
  draw(arena: Arena): void {
    if (sameLayout(arena, this.arena.value)) return;
    this.history.value = {
      past: [...this.history.value.past, this.arena.value].slice(-MAX_UNDO),
      future: [],
    };
    this.show(arena);
  }

  undo(): void {
    const { past, future } = this.history.value;
    const arena = past.at(-1);
    if (arena) this.restore(arena, { past: past.slice(0, -1), future: [...future, this.arena.value] });
  }

  redo(): void {
    const { past, future } = this.history.value;
    const arena = future.at(-1);
    if (arena) this.restore(arena, { past: [...past, this.arena.value], future: future.slice(0, -1) });
  }

  label(name: string, description: string = ''): void {
    this.show({ ...this.arena.value, name: arenaName(name), description: description.trim() || undefined });
  }

  /** Replaces the original, unless a copy is asked for, the name is new, or another tab has saved over it since. */
  async save(asCopy: boolean = false): Promise<SavedArena> {
    await this.library.refresh();
    const original = this.original.value;
    const isUntouched = original !== undefined && original.savedAt === this.from.value?.savedAt;
    const replaces = !asCopy && isUntouched && sameName(original.arena, this.arena.value);
    const saved = await this.library.put(this.arena.value, replaces ? original?.id : undefined);
    this.follow(saved);
    return saved;
  }

  /** Renames a saved arena, and this one too if it was opened from it. */
  async rename(id: string, name: string): Promise<void> {
    await this.library.refresh();
    const before = this.library.byId(id);
    if (!before) return;
    const saved = await this.library.put({ ...before.arena, name }, id);
    if (this.from.value?.id === id && this.from.value.savedAt === before.savedAt) this.follow(saved);
  }

  private follow({ id, savedAt, arena }: SavedArena): void {
    this.from.value = { id, savedAt };
    this.show({ ...this.arena.value, name: arena.name });
  }

  /** Undo and redo change the walls and starts, but not the name or the description. */
  private restore({ rows, blue, red, pairs, spawns }: Arena, history: History): void {
    this.history.value = history;
    this.show({ ...this.arena.value, rows, blue, red, pairs, spawns });
  }

  private show(arena: Arena): void {
    this.arena.value = toArena(arena);
    void this.writer.write(ONLY, { arena: this.arena.value, from: this.from.value });
  }

  private async rescue(arena: Arena): Promise<void> {
    await this.library.refresh();
    if (!this.isKept(arena)) await this.library.put({ ...arena, name: this.library.draftName(arena.name) });
  }

  private isKept(arena: Arena): boolean {
    return [BLANK_ARENA, ...this.builtIn, ...this.library.saved.value.map((saved) => saved.arena)].some(
      (kept) => sameArena(kept, arena),
    );
  }
}
