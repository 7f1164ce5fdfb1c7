import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Edit } from './journal.ts';
import type { Contents } from './keys.ts';

const STORE = 'shelf';

/**
 * A page's connection to IndexedDB. Replacing everything raises the database's version, which is its era. The browser
 * lets that happen only once every connection has closed, and a page of an earlier era can no longer write.
 */
export class Connection {
  /** Unknown until storage has been reached. */
  era?: number;
  isOutdated = false;
  private store: UseStore;

  constructor(
    private readonly database: string,
    private readonly onOutdated: () => void,
  ) {
    this.store = createStore(database, STORE);
  }

  /** Everything, or what is in a range of keys. */
  read(range?: IDBKeyRange): Promise<Map<string, unknown>> {
    return this.use('readonly', async (store) => {
      const [keys, values] = await Promise.all([
        promisifyRequest(store.getAllKeys(range)),
        promisifyRequest(store.getAll(range)),
      ]);
      return paired(keys, values);
    });
  }

  async keys(range: IDBKeyRange): Promise<string[]> {
    return (await this.use('readonly', (store) => promisifyRequest(store.getAllKeys(range)))).map(String);
  }

  /** Makes all these edits or none. Resolves to what was under the key `watched` before. */
  edit(edits: readonly Edit[], watched?: string): Promise<unknown> {
    return this.use('readwrite', async (store) => {
      const before = watched === undefined ? undefined : store.get(watched);
      await commit(store, edits);
      return before?.result;
    });
  }

  /** Reads a key and makes the edits that `plan` gives, with no other tab's write in between. */
  update(key: string, plan: (stored: unknown) => readonly Edit[]): Promise<void> {
    return this.use('readwrite', async (store) =>
      commit(store, plan(await promisifyRequest(store.get(key)))),
    );
  }

  /** Begins a new era, with what `plan` makes of the old one's contents, in one transaction. */
  async replace(plan: (old: Contents) => Contents): Promise<void> {
    const era = await this.use('readonly', (store) => store.transaction.db.version);
    // The time is used, so that an era does not repeat after the browser has cleared its storage.
    const opening = indexedDB.open(this.database, Math.max(era + 1, Date.now()));
    let cause: unknown;
    opening.onupgradeneeded = (): void => {
      const transaction = opening.transaction as IDBTransaction;
      transaction.onabort = (): void => {
        cause ??= transaction.error;
      };
      const store = transaction.objectStore(STORE);
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      values.onsuccess = (): void => {
        try {
          store.clear();
          for (const [key, value] of plan(paired(keys.result, values.result))) store.put(value, key);
        } catch (error) {
          cause = error;
          transaction.abort();
        }
      };
    };
    const opened = await promisifyRequest(opening).catch((error) => Promise.reject(cause ?? error));
    opened.close();
  }

  private use<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => T | Promise<T>): Promise<T> {
    const using = (store: IDBObjectStore): T | Promise<T> => {
      const { db } = store.transaction;
      db.onversionchange ??= (): void => this.reconnect(db);
      if (!this.isOutdated && db.version > (this.era ?? db.version)) {
        this.isOutdated = true;
        this.onOutdated();
      }
      if (this.isOutdated) throw new Error('Everything stored has been replaced since this page opened.');
      this.era = db.version;
      return work(store);
    };
    // A browser that blocks storage may throw at once.
    return new Promise((resolve) => resolve(this.store(mode, using)));
  }

  /** The new connection opens when the replacement is over, and so learns whether it was made. */
  private reconnect(db: IDBDatabase): void {
    db.close();
    this.store = createStore(this.database, STORE);
    this.use('readonly', () => undefined).catch(() => undefined);
  }
}

async function commit(store: IDBObjectStore, edits: readonly Edit[]): Promise<void> {
  try {
    for (const [key, value] of edits) {
      if (value === undefined) store.delete(key);
      else store.put(value, key);
    }
  } catch (error) {
    // Otherwise the edits before the one that failed would be kept.
    store.transaction.abort();
    throw error;
  }
  // Without an explicit commit, which idb-keyval's `set` lacks, a write made as the page closes is lost.
  store.transaction.commit();
  await promisifyRequest(store.transaction);
}

function paired(keys: readonly IDBValidKey[], values: readonly unknown[]): Map<string, unknown> {
  return new Map(keys.map((key, i) => [String(key), values[i]]));
}
