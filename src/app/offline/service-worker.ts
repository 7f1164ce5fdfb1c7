// Built into sw.js by .ci/offline-site.mjs.
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { Accepted, type Version } from './accepted.ts';

type WorkerEvent = MessageEvent & {
  readonly source?: { id: string };
  waitUntil(work: Promise<unknown>): void;
};

/** This version and its every file, which the build fills in. */
declare const VERSION: string;
declare const FILES: PrecacheEntry[];
/** TypeScript's own types for a service worker cannot share a project with those of the DOM. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: object): Promise<{ id: string; url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'message', listener: (event: WorkerEvent) => void): void;
};

const { registration } = self;
const { scope } = registration;
const cacheName = `treads-and-tombs ${scope}`;
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(FILES);

const accepted = new Accepted(`${cacheName} accepted`);
const own: Version = {
  version: VERSION,
  page: precache.getCacheKeyForURL('index.html') as string,
  files: [...precache.getURLsToCacheKeys().values()],
};

/** The tab that accepted this version, and so needs no old file. */
let acceptingTab: string | undefined;

self.addEventListener('install', (event) => precache.install(event));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('message', (event) => {
  event.waitUntil(hear(event).finally(() => event.ports[0].postMessage(VERSION)));
});

async function takeOver(): Promise<void> {
  if (!(await accepted.get())) await accepted.set(own);
  await deleteOldFiles();
  await self.clients.claim();
}

/** A page sends its version, or that the player has accepted this one. A page that already runs it counts as accepting. */
async function hear({ data, source }: WorkerEvent): Promise<void> {
  await accepted.hasStarted();
  if (data !== 'update' && data !== VERSION) return;
  acceptingTab = source?.id;
  if ((await accepted.get())?.version !== VERSION) {
    await accepted.set(own);
    await deleteOldFiles();
  }
  void self.skipWaiting();
}

/** Where another tab or another worker may need any, it is left to the next update. */
async function deleteOldFiles(): Promise<void> {
  const cache = await caches.open(cacheName);
  const needed = new Set([...own.files, ...((await accepted.get())?.files ?? [])]);
  const old = (await cache.keys()).filter(({ url }) => !needed.has(url));
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.some(({ id, url }) => url.startsWith(scope) && id !== acceptingTab)) return;
  if (!registration.installing && !registration.waiting)
    await Promise.all(old.map((file) => cache.delete(file)));
}

/** The page of the accepted version, if that is another one, is still stored whole, and starts. */
async function heldPage(): Promise<Response | undefined> {
  const held = await accepted.get();
  if (!held || held.version === VERSION) return undefined;
  const cache = await caches.open(cacheName);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const isSound = held.files.every((file) => stored.has(file)) && (await accepted.mayStart());
  return isSound ? cache.match(held.page, { ignoreVary: true }) : undefined;
}

const ownPage = precache.createHandlerBoundToURL('index.html');

// Classroom sites and mail programs add queries of their own to a link.
registerRoute(
  ({ url }) => [scope, `${scope}index.html`].includes(url.origin + url.pathname),
  async (asked) => (await heldPage().catch(() => undefined)) ?? ownPage(asked),
);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

// A tab that is on an older version asks for that version's files, whose names are its own.
registerRoute(
  ({ url }) => url.href.startsWith(scope),
  async ({ request }) => (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request),
);
