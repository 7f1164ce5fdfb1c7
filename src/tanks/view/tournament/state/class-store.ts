import { signal } from '@preact/signals';
import { CLASS, ONLY, type Storage, type Stored } from '../../../../storage/index.ts';
import { type Arena, RANKED_ARENAS, toArena } from '../../../index.ts';

export type StoredClass = Omit<Stored<typeof CLASS>, 'arenas'> & { arenas: Arena[] };
export type ClassChange = (old: StoredClass) => StoredClass;

const NO_CLASS: StoredClass = { files: [], core: false, arenas: [...RANKED_ARENAS], mods: [] };

/**
 * The class's files, rules and results, as they are stored. A change is a function, which is applied to what storage holds
 * at that moment, so two tabs add to one class.
 */
export class ClassStore {
  readonly current = signal(NO_CLASS);
  private readonly otherTabs = new BroadcastChannel('treads-and-tombs/class');
  private stored = NO_CLASS;
  /** The changes that are shown, and still on their way to storage. */
  private pending: ClassChange[] = [];
  private queue = Promise.resolve();

  constructor(private readonly storage: Storage) {
    this.otherTabs.onmessage = () => this.load();
  }

  load(): Promise<void> {
    return this.inTurn(async () => {
      const found = await this.storage.read(CLASS, ONLY, checked);
      // Storage that cannot be read has not lost the class.
      if (found || (await this.storage.idsOf(CLASS))) this.stored = found ?? NO_CLASS;
    });
  }

  /** It shows at once, and resolves when storage has answered. */
  change(given: ClassChange): Promise<void> {
    // Results go with the class, even those of a tournament that ends after another tab has removed it.
    const change: ClassChange = (old) => {
      const changed = given(old);
      if (changed.files.length > 0) return changed;
      const { results: _, otherKind, ...rest } = changed;
      return otherKind ? { ...rest, otherKind: { ...otherKind, results: undefined } } : rest;
    };
    this.pending.push(change);
    this.current.value = change(this.current.value);
    const apply = (old?: Stored<typeof CLASS>): StoredClass | undefined => {
      const changed = change(old ? checked(old) : NO_CLASS);
      return changed.files.length === 0 && JSON.stringify(changed) === JSON.stringify(NO_CLASS)
        ? undefined
        : changed;
    };
    return this.inTurn(async () => {
      const changed = await this.storage.update(CLASS, ONLY, apply, {
        known: this.stored,
        onStoredLater: () => {
          this.otherTabs.postMessage('changed');
          void this.load();
        },
      });
      this.stored = changed ? checked(changed) : NO_CLASS;
      this.pending.shift();
      this.otherTabs.postMessage('changed');
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(work).then(() => {
      this.current.value = this.pending.reduce((state, change) => change(state), this.stored);
    });
    return this.queue;
  }
}

function checked(stored: Stored<typeof CLASS>): StoredClass {
  return { ...stored, arenas: stored.arenas.map(toArena) };
}
