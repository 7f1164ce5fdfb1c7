import { createStore, get, promisifyRequest, type UseStore } from 'idb-keyval';
import { type Format, NewerFormatError, pack, unpack } from './format.ts';

/** The key of a format that has only one value. */
export const ONLY = 'current';

/**
 * What the games keep in IndexedDB. Nothing here rejects: trouble goes to `report`, in words for the player,
 * and play goes on. A value that cannot be read is never lost to a later write.
 */
export class Shelf {
  private readonly store: UseStore;
  /** Keys that must not be written, because what they hold could not be read or moved. */
  private readonly locked = new Set<string>();

  constructor(
    private readonly report: (problem: string) => void,
    database: string = 'treads-and-tombs',
  ) {
    this.store = createStore(database, 'shelf');
  }

  /** `revive` makes the value into what the game needs. If it throws, the value counts as damaged. */
  async read<T, R>(format: Format<T>, id: string, revive: (data: T) => R): Promise<R | undefined> {
    const key = keyOf(format, id);
    try {
      const stored = await get(key, this.store);
      return stored === undefined ? undefined : await this.open(format, key, stored, revive);
    } catch (error) {
      this.locked.add(key);
      this.report(failure(error));
      return undefined;
    }
  }

  /** Every value of a format, or nothing at all if storage cannot be read. */
  async readAll<T>(format: Format<T>): Promise<T[] | undefined> {
    try {
      const [keys, values] = await this.store('readonly', (store) => {
        const range = IDBKeyRange.bound(keyOf(format, ''), keyOf(format, '\uffff'));
        return Promise.all([
          promisifyRequest(store.getAllKeys(range)),
          promisifyRequest(store.getAll(range)),
        ]);
      });
      const opened = await Promise.all(
        keys.map((key, i) => this.open(format, String(key), values[i], (data) => data)),
      );
      return opened.filter((value) => value !== undefined);
    } catch (error) {
      this.report(failure(error));
      return undefined;
    }
  }

  async has(format: Format<unknown>, id: string): Promise<boolean> {
    try {
      return (await get(keyOf(format, id), this.store)) !== undefined;
    } catch {
      return false;
    }
  }

  /** Resolves to whether the value is now stored. */
  write<T>(format: Format<T>, id: string, data: T): Promise<boolean> {
    const key = keyOf(format, id);
    return this.change(key, (store) => store.put(pack(format, data), key));
  }

  /** The same, but it also tells what was there, which another tab may have written. */
  async swap<T>(format: Format<T>, id: string, data: T): Promise<{ stored: boolean; replaced?: T }> {
    const key = keyOf(format, id);
    let reading: IDBRequest | undefined;
    const stored = await this.change(key, (store) => {
      reading = store.get(key);
      store.put(pack(format, data), key);
    });
    try {
      return { stored, replaced: stored ? unpack(format, reading?.result) : undefined };
    } catch {
      return { stored };
    }
  }

  remove(format: Format<unknown>, id: string): Promise<boolean> {
    const key = keyOf(format, id);
    return this.change(key, (store) => store.delete(key));
  }

  private async open<T, R>(
    format: Format<T>,
    key: string,
    stored: unknown,
    revive: (data: T) => R,
  ): Promise<R | undefined> {
    try {
      return revive(unpack(format, stored));
    } catch (error) {
      if (error instanceof NewerFormatError) {
        this.locked.add(key);
        this.report(
          `A newer version of the game stored ${format.title}. This one leaves it as it is, and cannot save over it.`,
        );
        return undefined;
      }
      const moved = await this.change(key, (store) => {
        store.put(stored, `damaged/${key}/${Date.now()}`);
        store.delete(key);
      });
      if (!moved) this.locked.add(key);
      this.report(
        `Could not open ${format.title}, because it is damaged. It has been set aside, not erased.`,
      );
      return undefined;
    }
  }

  private async change(key: string, edit: (store: IDBObjectStore) => void): Promise<boolean> {
    if (this.locked.has(key)) return false;
    try {
      await this.store('readwrite', (store) => {
        edit(store);
        // Left to commit by itself, as idb-keyval's `set` is, a write made as the page closes is lost.
        store.transaction.commit();
        return promisifyRequest(store.transaction);
      });
      return true;
    } catch (error) {
      this.report(failure(error));
      return false;
    }
  }
}

function keyOf(format: Format<unknown>, id: string): string {
  return `${format.name}/${id}`;
}

function failure(error: unknown): string {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  const cause = full ? "This browser's storage is full" : "This browser's storage is blocked or failing";
  return `${cause}, so your work is not being saved. Download any program that you want to keep.`;
}
