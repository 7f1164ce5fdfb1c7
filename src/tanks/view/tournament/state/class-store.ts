import { signal } from '@preact/signals';
import { strFromU8, strToU8 } from 'fflate';
import { CLASS, ONLY, type Storage, type Stored } from '../../../../storage/index.ts';
import { type Arena, RANKED_ARENAS, toArena } from '../../../index.ts';
import type { HandedFile } from '../../../tournament/index.ts';

export type StoredClass = Omit<Stored<typeof CLASS>, 'arenas'> & { arenas: Arena[] };
type StoredFile = StoredClass['files'][number];
export type ClassChange = (old: StoredClass) => StoredClass;

const NO_CLASS: StoredClass = { files: [], core: false, arenas: [...RANKED_ARENAS], mods: [] };

/**
 * The class's files and rules, as they are stored. A change is a function, which is applied to what storage holds
 * at that moment, so two tabs add to one class. The results are not stored, since the same class gives them again.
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
  change(change: ClassChange): Promise<void> {
    this.pending.push(change);
    this.current.value = change(this.current.value);
    const apply = (old?: Stored<typeof CLASS>): StoredClass | undefined => {
      const changed = change(old ? checked(old) : NO_CLASS);
      return changed.files.length === 0 && JSON.stringify(changed) === JSON.stringify(NO_CLASS)
        ? undefined
        : changed;
    };
    return this.inTurn(async () => {
      const changed = await this.storage.update(CLASS, ONLY, apply, this.stored);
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

export const toStored = (file: HandedFile): StoredFile => ({
  ...file,
  path: [...file.path],
  bytes: strFromU8(file.bytes, true),
});

export const fromStored = (file: StoredFile): HandedFile => ({ ...file, bytes: strToU8(file.bytes, true) });

const keyOf = ({ batch, path }: Pick<HandedFile, 'batch' | 'path'>): string => `${batch}:${path.join('/')}`;

export function areSameFiles(a: readonly StoredFile[], b: readonly StoredFile[]): boolean {
  return (
    a.length === b.length && a.every((file, at) => keyOf(file) === keyOf(b[at]) && file.bytes === b[at].bytes)
  );
}

export function adding(files: readonly HandedFile[]): ClassChange {
  const added = files.map(toStored);
  return (old) => {
    const batch = (old.files.at(-1)?.batch ?? 0) + 1;
    return { ...old, files: [...old.files, ...added.map((file) => ({ ...file, batch }))] };
  };
}

export function removing(files: readonly HandedFile[]): ClassChange {
  const keys = new Set(files.map(keyOf));
  return (old) => ({ ...old, files: old.files.filter((file) => !keys.has(keyOf(file))) });
}

/** Puts removed files back among those that they came with. */
export function restoring(files: readonly HandedFile[]): ClassChange {
  return (old) => ({
    ...old,
    files: [...removing(files)(old).files, ...files.map(toStored)].sort((a, b) => a.batch - b.batch),
  });
}
