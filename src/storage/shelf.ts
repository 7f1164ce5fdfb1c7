import { createStore, get, promisifyRequest, type UseStore } from 'idb-keyval';
import { type Format, NewerFormatError, pack, unpack } from './format.ts';
import { type Edit, Journal } from './journal.ts';

/** The key of a format that has only one value. */
export const ONLY = 'current';

export interface Change {
  readonly format: Format<unknown>;
  readonly id: string;
  readonly data?: unknown;
}

/**
 * What the games keep in IndexedDB. Only `rawEntries` rejects: trouble goes to `report`, in words for the player,
 * and play goes on. A value that cannot be read is never lost to a later write.
 */
export class Shelf {
  private readonly store: UseStore;
  private readonly journal: Journal;
  /** Keys that must not be written, because what they hold could not be read or moved. */
  private readonly locked = new Set<string>();

  constructor(
    private readonly report: (problem: string) => void,
    database: string = 'treads-and-tombs',
  ) {
    this.store = createStore(database, 'shelf');
    this.journal = new Journal(`${database}/journal`);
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
      const found = await this.rawEntries(format);
      const opened = await Promise.all(
        found.map(([id, stored]) => this.open(format, keyOf(format, id), stored, (data) => data)),
      );
      return opened.filter((value) => value !== undefined);
    } catch (error) {
      this.report(failure(error));
      return undefined;
    }
  }

  /** Every value of a format by id, unopened, for a caller that deals with damage itself. It rejects if storage does. */
  rawEntries(format: Format<unknown>): Promise<[id: string, stored: unknown][]> {
    return this.store('readonly', async (store) => {
      const range = rangeOf(format);
      const [keys, values] = await Promise.all([
        promisifyRequest(store.getAllKeys(range)),
        promisifyRequest(store.getAll(range)),
      ]);
      return keys.map((key, i) => [idOf(format, key), values[i]]);
    });
  }

  /** Makes all these changes or none. One with no `data` removes a value. Resolves to whether they were made. */
  commit(changes: readonly Change[]): Promise<boolean> {
    const edits = changes.map(
      ({ format, id, data }): Edit =>
        data === undefined ? [keyOf(format, id)] : [keyOf(format, id), pack(format, data)],
    );
    return this.apply(edits).finally(this.journal.note(edits));
  }

  /** Makes the last `commit` of a page that closed too soon. Only one tab at a time may commit or call this. */
  async finishLastCommit(): Promise<void> {
    const edits = this.journal.unfinished();
    if (edits.length > 0 && (await this.apply(edits))) this.journal.clear();
  }

  private apply(edits: readonly Edit[]): Promise<boolean> {
    return this.change('', (store) => {
      for (const [key, value] of edits) {
        if (value === undefined) store.delete(key);
        else store.put(value, key);
      }
    });
  }

  /** The ids in a format, or nothing if storage cannot be read. */
  async idsOf(format: Format<unknown>): Promise<string[] | undefined> {
    try {
      const keys = await this.store('readonly', (store) =>
        promisifyRequest(store.getAllKeys(rangeOf(format))),
      );
      return keys.map((key) => idOf(format, key));
    } catch {
      return undefined;
    }
  }

  /** Resolves to whether the value is now stored. */
  write<T>(format: Format<T>, id: string, data: T): Promise<boolean> {
    const key = keyOf(format, id);
    return this.change(key, (store) => store.put(pack(format, data), key));
  }

  /** Writes a value, and resolves to the one that it replaced, which another tab may have written. */
  async swap<T>(format: Format<T>, id: string, data: T): Promise<T | undefined> {
    const key = keyOf(format, id);
    let reading: IDBRequest | undefined;
    const stored = await this.change(key, (store) => {
      reading = store.get(key);
      store.put(pack(format, data), key);
    });
    try {
      return stored ? unpack(format, reading?.result) : undefined;
    } catch {
      return undefined;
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
        try {
          edit(store);
        } catch (error) {
          // Otherwise the edits before the one that failed would be kept.
          store.transaction.abort();
          throw error;
        }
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

function idOf(format: Format<unknown>, key: IDBValidKey): string {
  return String(key).slice(format.name.length + 1);
}

function rangeOf(format: Format<unknown>): IDBKeyRange {
  return IDBKeyRange.bound(keyOf(format, ''), keyOf(format, '\uffff'));
}

function failure(error: unknown): string {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  const cause = full ? "This browser's storage is full" : "This browser's storage is blocked or failing";
  return `${cause}, so your work is not being saved. Download or export whatever you want to keep.`;
}
