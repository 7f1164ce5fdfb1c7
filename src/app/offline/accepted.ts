// The version that the player last accepted. A browser starts a waiting service worker unasked once every tab
// is closed, so that worker goes on serving this version's page, whose files have names of their own.

export interface Version {
  readonly version: string;
  /** The keys in the cache of its page, and of all its files. */
  readonly page: string;
  readonly files: readonly string[];
}

/** A version that cannot start cannot offer its successor, so after this many tries the newer one is served. */
const MOST_SILENT_STARTS = 3;

export class Accepted {
  constructor(private readonly cacheName: string) {}

  get(): Promise<Version | undefined> {
    return this.read('version');
  }

  set(version: Version): Promise<void> {
    return this.write('version', version);
  }

  /** Counts a start, and resolves to whether it may go ahead. */
  async mayStart(): Promise<boolean> {
    const silent = (await this.read<number>('silent-starts')) ?? 0;
    await this.write('silent-starts', silent + 1);
    return silent < MOST_SILENT_STARTS;
  }

  hasStarted(): Promise<void> {
    return this.write('silent-starts', 0);
  }

  private async read<T>(key: string): Promise<T | undefined> {
    const stored = await caches.match(key, { cacheName: this.cacheName }).catch(() => undefined);
    return stored?.json().catch(() => undefined);
  }

  /** With storage full, no note is better than a stale one: each worker then serves its own version. */
  private async write(key: string, value: unknown): Promise<void> {
    try {
      await (await caches.open(this.cacheName)).put(key, new Response(JSON.stringify(value)));
    } catch {
      await caches.delete(this.cacheName).catch(() => undefined);
    }
  }
}
