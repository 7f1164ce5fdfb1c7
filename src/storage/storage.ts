import { Connection } from './connection.ts';
import { layOver } from './contents.ts';
import { canonical, type Format, isNewer, NewerFormatError, pack, unpack } from './format.ts';
import { type Edit, Journal } from './journal.ts';
import { asideKey, type Contents, idOf, keyOf, rangeOf } from './keys.ts';

/** How soon a refused write is tried again, since room may have been made. */
const RETRY_MS = 2000;

export interface Change {
  readonly format: Format<unknown>;
  readonly id: string;
  readonly data?: unknown;
}

type Update<T> = (old: T | undefined) => T | undefined;

/** What a change does about a value that another tab has stored under its key. With neither, the later change wins. */
interface ConflictHandlers {
  /** The change is made all the same, and this is given the value that it replaced. */
  readonly onReplaced?: (replaced: unknown, isRetry: boolean) => Promise<void>;
  /** Once refused, the change is dropped if the other tab's comes first, and this is called. */
  readonly onDropped?: () => unknown;
}

export interface StorageWatcher {
  /** Storage has refused something. Without this, `report` is called. */
  failed?(problem: string): void;
  /** `isAll` says that nothing else is waiting in memory. */
  stored?(format: Format<unknown>, isAll: boolean): void;
  /** Everything has been replaced, by this page or another. This one can store nothing more. */
  outdated?(): void;
}

/**
 * What the games keep in IndexedDB. Only `rawEntries` and `replaceAll` reject: trouble goes to `report`, in words
 * for the player, and play goes on. What cannot be written is read back from memory, and what cannot be read is
 * never lost to a later write.
 */
export class Storage {
  private readonly connection: Connection;
  private readonly journal: Journal;
  /** Keys that must not be written, because what they hold is newer, or could not be read or moved. */
  private readonly locked = new Map<string, 'newer' | 'unread'>();
  /** Changes that storage has refused, held in memory. A removal has no value. */
  private readonly unstored = new Map<string, Change>();
  /** The last change asked for under each key, until it is stored. One that has failed is tried again. */
  private readonly latest = new Map<string, Change>();
  /** The handlers of the first change that was refused under each key. */
  private readonly refused = new Map<string, ConflictHandlers>();
  /** What this page last read or wrote under each key. A read does not count while a change to the key is waiting. */
  private readonly seen = new Map<string, unknown>();
  /** All the updates that were refused under each key, as one. */
  private readonly refusedUpdates = new Map<string, Update<unknown>>();
  /** Updates are made one at a time, so that none is made twice. */
  private updating: Promise<unknown> = Promise.resolve();
  private readonly gamesInPlay: (() => readonly Change[])[] = [];
  private failedCommit: readonly Change[] = [];
  private lastError: unknown;

  constructor(
    private readonly report: (problem: string) => void,
    database: string = 'treads-and-tombs',
    private readonly watcher: StorageWatcher = {},
  ) {
    this.connection = new Connection(database, () => watcher.outdated?.());
    this.journal = new Journal(`${database}/journal`);
  }

  /** The formats of what is only in memory, and of the latest commit if that failed. */
  get unstoredFormats(): Format<unknown>[] {
    return [...this.unstored.values(), ...this.failedCommit].map(({ format }) => format);
  }

  /** Whether a value is only in memory. */
  isUnstored(format: Format<unknown>, id: string): boolean {
    return this.unstored.get(keyOf(format, id))?.data !== undefined;
  }

  /** `revive` makes the value into what the game needs. If it throws, the value counts as damaged. */
  async read<T, R>(format: Format<T>, id: string, revive: (data: T) => R): Promise<R | undefined> {
    const key = keyOf(format, id);
    const found = await this.readRange(() => IDBKeyRange.only(key));
    if (!found) this.locked.set(key, 'unread');
    const unstored = this.unstored.get(key);
    const stored = unstored ? editOf(unstored)[1] : found?.get(key);
    return stored === undefined ? undefined : this.open(format, key, stored, revive);
  }

  /** Every value of a format, or nothing at all if storage cannot be read and memory has none. */
  async readAll<T, R = T>(
    format: Format<T>,
    revive: (data: T) => R = (data): R => data as T & R,
  ): Promise<R[] | undefined> {
    const found = this.withUnstored(format, await this.readRange(() => rangeOf(format)));
    const opening = found?.map(([key, stored]) => this.open(format, key, stored, revive));
    return opening && (await Promise.all(opening)).filter((value) => value !== undefined);
  }

  /** The ids in a format. As with `readAll`, undefined if storage cannot be read and memory has none. */
  async idsOf(format: Format<unknown>): Promise<string[] | undefined> {
    const keys = await this.attempt(() => this.connection.keys(rangeOf(format)));
    return this.withUnstored(format, keys && new Map(keys.map((key) => [key, true])))?.map(([key]) =>
      idOf(key),
    );
  }

  /** What storage has of a format by id, unopened, for a caller that deals with damage itself. */
  async rawEntries(format: Format<unknown>): Promise<[id: string, stored: unknown][]> {
    return [...(await this.connection.read(rangeOf(format)))].map(([key, stored]) => [idOf(key), stored]);
  }

  /**
   * Resolves to whether the value is now stored. A refused write is tried again, but is dropped if another tab stores
   * a value first. `onDropped` can then keep it elsewhere, and later changes made meanwhile count as part of this one.
   */
  write<T>(format: Format<T>, id: string, data: T, onDropped?: () => unknown): Promise<boolean> {
    return this.put({ format, id, data }, { onDropped });
  }

  /**
   * Writes a value, and gives `onReplaced` the one that was there, which another tab may have written. If the write
   * is refused, that happens once it is made, and later swaps that were made meanwhile count as part of this one.
   */
  async swap<T>(
    format: Format<T>,
    id: string,
    data: T,
    onReplaced: (replaced: T, isRetry: boolean) => unknown,
  ): Promise<void> {
    const open = async (stored: unknown, isRetry: boolean): Promise<void> => {
      let replaced: T;
      try {
        replaced = unpack(format, stored);
      } catch {
        return;
      }
      await onReplaced(replaced, isRetry);
    };
    await this.put({ format, id, data }, { onReplaced: open });
  }

  /**
   * Changes a value in one transaction, so that what another tab has stored is not lost. Resolves to the new value,
   * and no value means that none is stored. `change` is given `known` if storage cannot be read. If it is refused,
   * it runs again later on what is stored then, and `onStoredLater` hears of that.
   */
  update<T>(
    format: Format<T>,
    id: string,
    change: Update<T>,
    { known, onStoredLater }: { known?: T; onStoredLater?: () => void } = {},
  ): Promise<T | undefined> {
    const key = keyOf(format, id);
    return this.inTurn(async () => {
      const refused = this.refusedUpdates.get(key) as Update<T> | undefined;
      const all: Update<T> = refused ? (old) => change(refused(old)) : change;
      const done = await this.transact(format, id, all).catch(() => undefined);
      if (done) return done.data;

      // Reading deals with a value that is damaged, newer or out of reach.
      const old = await this.read(format, id, (stored) => stored);
      const data = change(this.locked.has(key) ? known : old);
      this.unstored.set(key, { format, id, data });
      this.refusedUpdates.set(key, all as Update<unknown>);
      if (!refused) await this.retryUpdates(format, id, onStoredLater);
      return data;
    });
  }

  /** If it is refused, it is tried again or dropped as a `write` is. */
  remove(format: Format<unknown>, id: string, onDropped?: () => unknown): Promise<boolean> {
    return this.put({ format, id }, { onDropped });
  }

  /** For a value that must not be written yet, and still belongs in an export. */
  keepInMemory<T>(format: Format<T>, id: string, data: T): void {
    this.unstored.set(keyOf(format, id), { format, id, data });
    this.latest.delete(keyOf(format, id));
  }

  /**
   * Makes all these changes or none, and none is kept in memory: see `includeInExports`. One with no `data`
   * removes a value. Resolves to whether they were made.
   */
  async commit(changes: readonly Change[]): Promise<boolean> {
    if (this.connection.isOutdated) return false;
    const edits = changes.map(editOf);
    const stored = await this.apply(edits).finally(this.journal.note(edits, this.connection.era));
    this.failedCommit = stored ? [] : changes;
    if (stored) for (const { format } of changes) this.noteStored(format);
    return stored;
  }

  /** Completes the last `commit` of a page that closed too soon. Only one tab at a time may commit or call this. */
  async finishLastCommit(): Promise<void> {
    const { edits, era } = this.journal.unfinished();
    // The empty write opens the database, which sets `connection.era`.
    if (edits.length === 0 || !(await this.apply([]))) return;
    if (era !== this.connection.era || (await this.apply(edits))) this.journal.clear();
  }

  /** `unsaved` gives what a game in play would commit if it saved now. */
  includeInExports(unsaved: () => readonly Change[]): void {
    this.gamesInPlay.push(unsaved);
  }

  /** All that is stored, with the work of this visit over it. `isWhole` is false if storage could not be read. */
  async everything(): Promise<{ contents: Contents; isWhole: boolean }> {
    const stored = await this.attempt(() => this.connection.read());
    const unstored = contentsOf([
      ...this.unstored.values(),
      ...this.gamesInPlay.flatMap((unsaved) => unsaved()),
    ]);
    return { contents: layOver(stored ?? new Map(), unstored), isWhole: stored !== undefined };
  }

  /** Replaces everything in one transaction. After it, no page that is open now can store anything, and that includes this one. */
  async replaceAll(plan: (old: Contents) => Contents): Promise<void> {
    try {
      await this.connection.replace(plan);
    } catch (error) {
      throw new Error(`${causeOf(error)}.`);
    }
    this.journal.clear();
  }

  private withUnstored(format: Format<unknown>, stored?: Contents): [string, unknown][] | undefined {
    const unstored = [
      ...contentsOf([...this.unstored.values()].filter((change) => change.format === format)),
    ];
    if (!stored && unstored.length === 0) return undefined;
    return [...new Map([...(stored ?? []), ...unstored])].filter(([, value]) => value !== undefined);
  }

  private async readRange(range: () => IDBKeyRange): Promise<Contents | undefined> {
    const found = await this.attempt(() => this.connection.read(range()));
    for (const [key, stored] of found ?? []) if (!this.latest.has(key)) this.seen.set(key, stored);
    return found;
  }

  private async put(change: Change, handlers: ConflictHandlers, isRetry: boolean = false): Promise<boolean> {
    const [key, value] = editOf(change);
    this.latest.set(key, change);
    if (this.locked.get(key) === 'unread') this.fail(this.lastError);
    const mayDrop = isRetry ? !handlers.onReplaced : this.refused.get(key)?.onDropped !== undefined;
    const done = this.locked.has(key)
      ? undefined
      : await this.attempt(() => this.edit([key, value], mayDrop));
    const first = this.refused.get(key) ?? handlers;
    const isLatest = this.latest.get(key) === change;
    // Puts back a newer version's value. Checking before the write would be too slow for a closing page.
    if (done && isNewer(change.format, done.found)) {
      this.leaveToNewer(change.format, key);
      await this.apply([[key, done.found]]);
    } else if (done?.isDropped && !isLatest) {
      return false;
    } else if (done) {
      this.seen.set(key, done.isDropped ? done.found : value);
      this.unstored.delete(key);
      this.refused.delete(key);
      if (isLatest) this.latest.delete(key);
      if (done.isDropped) await handlers.onDropped?.();
      this.noteStored(change.format);
      await first.onReplaced?.(done.found, isRetry);
      return !done.isDropped;
    }
    if (change.format.needsStorage) return false;
    this.unstored.set(key, change);
    this.refused.set(key, first);
    // This change is later than whatever is stored now, and so may replace it.
    if (!isRetry && !handlers.onReplaced && !handlers.onDropped) await this.markSeen(key);
    this.retryLater(key, () => this.latest.get(key) === change && this.put(change, handlers, true));
    return false;
  }

  /** `found` is what the key held. With `mayDrop`, a value that this page has not seen stays as it is. */
  private async edit(edit: Edit, mayDrop: boolean): Promise<{ found?: unknown; isDropped?: boolean }> {
    const [key] = edit;
    if (!mayDrop) return { found: await this.connection.edit([edit], key) };
    let result = {};
    await this.connection.update(key, (found) => {
      const isDropped = found !== undefined && canonical(found) !== canonical(this.seen.get(key));
      result = { found, isDropped };
      return isDropped ? [] : [edit];
    });
    return result;
  }

  private async markSeen(key: string): Promise<void> {
    const found = await this.attempt(() => this.connection.read(IDBKeyRange.only(key)));
    if (found) this.seen.set(key, found.get(key));
  }

  /** Rejects if storage refuses, and gives nothing if the key must not be written. */
  private async transact<T>(
    format: Format<T>,
    id: string,
    change: Update<T>,
  ): Promise<{ data?: T } | undefined> {
    const key = keyOf(format, id);
    if (this.locked.has(key)) return undefined;
    let data: T | undefined;
    await this.connection.update(key, (stored) => {
      if (isNewer(format, stored)) this.leaveToNewer(format, key);
      data = change(stored === undefined ? undefined : unpack(format, stored));
      return [editOf({ format, id, data })];
    });
    this.unstored.delete(key);
    this.refusedUpdates.delete(key);
    this.noteStored(format);
    return { data };
  }

  private async retryUpdates(format: Format<unknown>, id: string, onStored?: () => void): Promise<void> {
    const key = keyOf(format, id);
    const refused = this.refusedUpdates.get(key);
    if (!refused) return;
    if (this.locked.get(key) === 'unread') this.fail(this.lastError);
    if (await this.attempt(() => this.transact(format, id, refused))) onStored?.();
    else this.retryLater(key, () => this.inTurn(() => this.retryUpdates(format, id, onStored)));
  }

  private retryLater(key: string, retry: () => unknown): void {
    if (!this.locked.has(key) && !this.connection.isOutdated) setTimeout(retry, RETRY_MS);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.updating.then(work);
    this.updating = result.catch(() => undefined);
    return result;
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
      if (error instanceof NewerFormatError) return void this.leaveToNewer(format, key);
      if (!(await this.apply([[asideKey(key, Date.now()), stored], [key]]))) this.locked.set(key, 'unread');
      this.report(
        `Could not open ${format.title}, because it is damaged. It has been set aside, not erased.`,
      );
      return undefined;
    }
  }

  private leaveToNewer(format: Format<unknown>, key: string): void {
    this.locked.set(key, 'newer');
    this.report(
      `A newer version of the game stored ${format.title}. This one leaves it as it is, and cannot save over it.`,
    );
  }

  private noteStored(format: Format<unknown>): void {
    this.watcher.stored?.(format, this.unstoredFormats.length === 0);
  }

  private async apply(edits: readonly Edit[]): Promise<boolean> {
    return (await this.attempt(() => this.connection.edit(edits).then(() => true))) ?? false;
  }

  private async attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      return void this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.lastError = error;
    const problem = `${causeOf(error)}, so your work is not being saved. It lasts only until this page closes.`;
    if (!this.connection.isOutdated) (this.watcher.failed ?? this.report)(problem);
  }
}

function editOf({ format, id, data }: Change): Edit {
  return data === undefined ? [keyOf(format, id)] : [keyOf(format, id), pack(format, data)];
}

function contentsOf(changes: readonly Change[]): Contents {
  return new Map(changes.map(editOf).map(([key, value]) => [key, value]));
}

function causeOf(error: unknown): string {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  return full ? "This browser's storage is full" : "This browser's storage is blocked or failing";
}
