import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Format, Storage } from '../../../storage/index.ts';

export const MAX_NAME = 60;

export interface Saved {
  readonly id: string;
  /** It also tells one version from the next. */
  readonly savedAt: number;
}

/** How programs and arenas differ. `S` is the stored form of `T`. */
export interface LibraryKind<T, S> {
  readonly noun: 'program' | 'arena';
  readonly format: Format<S>;
  readonly revive: (stored: S) => T;
  readonly nameOf: (item: T) => string;
  readonly withName: (item: T, name: string) => T;
  readonly tidyName: (name: string, limit?: number) => string;
  readonly order: (a: T, b: T) => number;
}

/** The student's saved programs or arenas. Each has its own key in storage, so two tabs never drop each other's. */
export class Library<T extends S & Saved, S = T> {
  readonly saved: ReadonlySignal<readonly T[]>;
  private readonly all = signal<readonly T[]>([]);

  /** `onChange` is called after each save and removal. */
  constructor(
    private readonly storage: Storage,
    readonly kind: LibraryKind<T, S>,
    private readonly onChange?: () => void,
  ) {
    this.saved = computed(() => this.all.value.toSorted(kind.order));
  }

  /** Reads what other tabs have saved, and tries again to store what storage refused. */
  async refresh(): Promise<void> {
    const { format, revive } = this.kind;
    const before = this.all.peek();
    const refused = before.filter(({ id }) => this.isUnstored(id));
    await Promise.all(refused.map((item) => this.write(item)));
    const stored = await this.storage.readAll(format, revive);
    if (!stored) return;
    // What was read may be older than a change made meanwhile.
    if (this.all.peek() !== before) return this.refresh();
    this.all.value = stored;
  }

  byId(id: string | undefined): T | undefined {
    return this.saved.value.find((item) => item.id === id);
  }

  /** Ignores letter case, and the item whose id is `except`. */
  byName(name: string, except?: string): T | undefined {
    return this.saved.value.find(
      (item) => item.id !== except && this.kind.nameOf(item).toLowerCase() === name.toLowerCase(),
    );
  }

  isUnstored(id: string): boolean {
    return this.storage.isUnstored(this.kind.format, id);
  }

  /** The name itself if it is free, or else with a number after it. */
  freeName(wanted: string, except?: string): string {
    let name = wanted;
    for (let copy = 2; this.byName(name, except); copy++)
      name = `${this.kind.tidyName(wanted, MAX_NAME - 6)} ${copy}`;
    return name;
  }

  /** A free name for unsaved work that is about to be replaced in its editor. */
  draftName(name: string): string {
    return this.freeName(`${this.kind.tidyName(name, MAX_NAME - 14)} (draft)`.trim());
  }

  async remove(id: string): Promise<void> {
    this.all.value = this.all.value.filter((item) => item.id !== id);
    await this.storage.remove(this.kind.format, id, () => this.refresh());
    this.onChange?.();
  }

  /** Adds an item, or replaces the one with its id. */
  protected async store(item: T): Promise<T> {
    this.all.value = [item, ...this.all.value.filter(({ id }) => id !== item.id)];
    await this.write(item);
    this.onChange?.();
    return item;
  }

  /** If storage refuses it and another tab then saves the same item, that one stays and this one becomes a copy. */
  private write(item: T): Promise<boolean> {
    const { format, nameOf, withName } = this.kind;
    return this.storage.write(format, item.id, item, async () => {
      await this.store({ ...withName(item, this.draftName(nameOf(item))), id: newId() });
      await this.refresh();
    });
  }
}

/** The time now, but always later than that of the version before. */
export function nextSavedAt(before?: Saved): number {
  return Math.max(Date.now(), (before?.savedAt ?? 0) + 1);
}

/** Not `randomUUID`, which a page served over plain HTTP, as in many schools, does not have. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('-');
}
