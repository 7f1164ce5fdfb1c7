// Built into sw.js by .ci/offline-site.mjs.
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

type WorkerEvent = Event & { readonly source?: { id: string }; waitUntil(work: Promise<unknown>): void };

/** Every file of this version, which the build fills in. */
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

const { scope } = self.registration;
const cacheName = `treads-and-tombs ${scope}`;
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(FILES);

/** The tab whose player chose to update. It is about to reload, so it needs no old file. */
let updatingTab: string | undefined;

self.addEventListener('install', (event) => precache.install(event));

// A page's only message is the player's word.
self.addEventListener('message', (event) => {
  updatingTab = event.source?.id;
  event.waitUntil(self.skipWaiting());
});

self.addEventListener('activate', (event) => event.waitUntil(takeOver(event)));

async function takeOver(event: WorkerEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const oldTabs = tabs.filter(({ id, url }) => url.startsWith(scope) && id !== updatingTab);
  // Workbox deletes every file that is not this version's, so where any may be needed, the next update does it.
  if (oldTabs.length === 0 && !self.registration.installing) await precache.activate(event);
  await self.clients.claim();
}

// Classroom sites and mail programs add queries of their own to a link.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

// A tab that is still on an older version asks for that version's files, whose names are its own.
registerRoute(
  ({ url }) => url.href.startsWith(scope),
  async ({ request }) => (await caches.match(request, { cacheName })) ?? fetch(request),
);
