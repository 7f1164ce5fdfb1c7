import { Connection } from './connection.ts';
import { layOver } from './contents.ts';
import { type Format, isNewer, NewerFormatError, pack, unpack } from './format.ts';
import { type Edit, Journal } from './journal.ts';
import { asideKey, type Contents, idOf, isOf, keyOf, rangeOf } from './keys.ts';

export interface Change {
  readonly format: Format<unknown>;
  readonly id: string;
  readonly data?: unknown;
}

export interface ShelfWatcher {
  /** Storage has refused something. Without this, `report` hears of it. */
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
export class Shelf {
  private readonly connection: Connection;
  private readonly journal: Journal;
  /** Keys that must not be written, because what they hold is newer, or could not be read or moved. */
  private readonly locked = new Map<string, 'newer' | 'unread'>();
  /** What storage has not taken. A removal has no value. */
  private readonly unkept = new Map<string, unknown>();
  private readonly gamesInPlay: (() => readonly Change[])[] = [];
  private hasCommitFailed = false;
  private lastError: unknown;

  constructor(
    private readonly report: (problem: string) => void,
    database: string = 'treads-and-tombs',
    private readonly watcher: ShelfWatcher = {},
  ) {
    this.connection = new Connection(database, () => watcher.outdated?.());
    this.journal = new Journal(`${database}/journal`);
  }

  /** Whether anything is only in memory, or the latest commit failed. */
  get hasUnkept(): boolean {
    return this.unkept.size > 0 || this.hasCommitFailed;
  }

  /** `revive` makes the value into what the game needs. If it throws, the value counts as damaged. */
  async read<T, R>(format: Format<T>, id: string, revive: (data: T) => R): Promise<R | undefined> {
    const key = keyOf(format, id);
    const found = await this.attempt(() => this.connection.read(IDBKeyRange.only(key)));
    if (!found) this.locked.set(key, 'unread');
    const stored = this.unkept.has(key) ? this.unkept.get(key) : found?.get(key);
    return stored === undefined ? undefined : this.open(format, key, stored, revive);
  }

  /** Every value of a format, or nothing at all if storage cannot be read and memory has none. */
  async readAll<T>(format: Format<T>): Promise<T[] | undefined> {
    const found = this.withUnkept(format, await this.attempt(() => this.connection.read(rangeOf(format))));
    const opening = found?.map(([key, stored]) => this.open(format, key, stored, (data) => data));
    return opening && (await Promise.all(opening)).filter((value) => value !== undefined);
  }

  /** The ids in a format, on the same terms. */
  async idsOf(format: Format<unknown>): Promise<string[] | undefined> {
    const keys = await this.attempt(() => this.connection.keys(rangeOf(format)));
    return this.withUnkept(format, keys && new Map(keys.map((key) => [key, true])))?.map(([key]) =>
      idOf(key),
    );
  }

  /** What storage has of a format by id, unopened, for a caller that deals with damage itself. */
  async rawEntries(format: Format<unknown>): Promise<[id: string, stored: unknown][]> {
    return [...(await this.connection.read(rangeOf(format)))].map(([key, stored]) => [idOf(key), stored]);
  }

  /** Resolves to whether the value is now stored. */
  async write<T>(format: Format<T>, id: string, data: T): Promise<boolean> {
    return (await this.put({ format, id, data })) !== undefined;
  }

  /** Writes a value, and resolves to the one that it replaced, which another tab may have written. */
  async swap<T>(format: Format<T>, id: string, data: T): Promise<T | undefined> {
    const done = await this.put({ format, id, data });
    try {
      return unpack(format, done?.replaced);
    } catch {
      return undefined;
    }
  }

  async remove(format: Format<unknown>, id: string): Promise<boolean> {
    return (await this.put({ format, id })) !== undefined;
  }

  /** For a value that must not be written yet, and still belongs in an export. */
  keepInMemory<T>(format: Format<T>, id: string, data: T): void {
    this.unkept.set(keyOf(format, id), pack(format, data));
  }

  /**
   * Makes all these changes or none, and none is kept in memory: see `includeInExports`. One with no `data`
   * removes a value. Resolves to whether they were made.
   */
  async commit(changes: readonly Change[]): Promise<boolean> {
    if (this.connection.isOutdated) return false;
    const edits = changes.map(editOf);
    const stored = await this.apply(edits).finally(this.journal.note(edits, this.connection.era));
    this.hasCommitFailed = !stored;
    if (stored) for (const { format } of changes) this.noteStored(format);
    return stored;
  }

  /** Makes the last `commit` of a page that closed too soon. Only one tab at a time may commit or call this. */
  async finishLastCommit(): Promise<void> {
    const { edits, era } = this.journal.unfinished();
    // Reaching storage is how the era is learnt.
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
    const inPlay = this.gamesInPlay.flatMap((unsaved) => unsaved().map(editOf));
    const unkept = new Map([...this.unkept, ...inPlay.map(([key, value]) => [key, value] as const)]);
    return { contents: layOver(stored ?? new Map(), unkept), isWhole: stored !== undefined };
  }

  /** Entirely or not at all. After it, no page that is open now can store anything, and that includes this one. */
  async replaceAll(plan: (old: Contents) => Contents): Promise<void> {
    try {
      await this.connection.replace(plan);
    } catch (error) {
      throw new Error(`${causeOf(error)}.`);
    }
    this.journal.clear();
  }

  private withUnkept(format: Format<unknown>, stored?: Contents): [string, unknown][] | undefined {
    const unkept = [...this.unkept].filter(([key]) => isOf(format, key));
    if (!stored && unkept.length === 0) return undefined;
    return [...new Map([...(stored ?? []), ...unkept])].filter(([, value]) => value !== undefined);
  }

  private async put(change: Change): Promise<{ replaced: unknown } | undefined> {
    const [key, value] = editOf(change);
    if (this.locked.get(key) === 'unread') this.fail(this.lastError);
    const done = this.locked.has(key)
      ? undefined
      : await this.attempt(async () => ({ replaced: await this.connection.edit([[key, value]], key) }));
    // A tab with a newer version has been here. Reading before writing would be too slow for a closing page.
    if (done && isNewer(change.format, done.replaced)) {
      this.leaveToNewer(change.format, key);
      await this.apply([[key, done.replaced]]);
    } else if (done) {
      this.unkept.delete(key);
      this.noteStored(change.format);
      return done;
    }
    if (!change.format.needsStorage) this.unkept.set(key, value);
    return undefined;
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
    this.watcher.stored?.(format, !this.hasUnkept);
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

function causeOf(error: unknown): string {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  return full ? "This browser's storage is full" : "This browser's storage is blocked or failing";
}
