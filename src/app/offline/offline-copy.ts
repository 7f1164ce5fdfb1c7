import { type ReadonlySignal, signal } from '@preact/signals';
import { reloadNow, VERSION } from '../../ui/index.ts';

export type CopyState = 'unavailable' | 'storing' | 'stored' | 'failed';

/** An installed game may stay open for weeks, and a browser looks for a new version only as a page loads. */
const LOOK_EVERY_MS = 60 * 60 * 1000;

const state = signal<CopyState>('unavailable');
const newer = signal(false);
let registration: ServiceWorkerRegistration | undefined;

export const copyState: ReadonlySignal<CopyState> = state;
/** Whether a newer version than this page's is stored whole. */
export const updateReady: ReadonlySignal<boolean> = newer;

/** Has the service worker store the game, and watches for new versions. */
export async function keepOffline(): Promise<void> {
  if (!VERSION) return;
  try {
    const { controller } = navigator.serviceWorker;
    if (controller) void offerIfNewer(controller);
    registration = await navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' });
    // A forced reload goes round the worker, whose version may then be the older one.
    if (!controller && registration.active) void send(registration.active, VERSION);
    watch(registration);
  } catch {
    // Plain HTTP has no service workers, and blocked storage refuses them. The game plays from its server.
  }
}

/** Resolves to the worker's version, once it has acted on the message. */
function send(worker: ServiceWorker, message?: string): Promise<string> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }): void => resolve(data);
  });
}

async function offerIfNewer(worker: ServiceWorker): Promise<void> {
  if ((await send(worker, VERSION)) !== VERSION) newer.value = true;
}

async function lookForUpdate(): Promise<void> {
  await registration?.update().catch(() => undefined);
}

/** Puts the newer version in charge, unless another tab has already, and reloads this tab alone. */
export function reloadIntoUpdate(): void {
  const worker = registration?.waiting ?? navigator.serviceWorker.controller;
  if (!worker) return void reloadNow();
  const reloadIfSettled = (): void => {
    if (worker.state === 'activated' || worker.state === 'redundant') reloadNow();
  };
  worker.addEventListener('statechange', reloadIfSettled);
  if (worker.state === 'activated') void send(worker, 'update').then(reloadIfSettled);
  else void send(worker, 'update');
}

function watch(found: ServiceWorkerRegistration): void {
  function follow(worker: ServiceWorker | null): void {
    const note = (): void => {
      if (worker?.state === 'installed') void offerIfNewer(worker);
      if (found.active) state.value = 'stored';
      else state.value = worker?.state === 'redundant' ? 'failed' : 'storing';
    };
    worker?.addEventListener('statechange', note);
    note();
  }
  follow(found.waiting);
  follow(found.installing);
  found.addEventListener('updatefound', () => follow(found.installing));

  setInterval(lookForUpdate, LOOK_EVERY_MS);
  addEventListener('online', lookForUpdate);
}
