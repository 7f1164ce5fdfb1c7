import { type ReadonlySignal, signal } from '@preact/signals';
import { VERSION } from '../../ui/index.ts';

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
    registration = await navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' });
    watch(registration);
  } catch {
    // Plain HTTP has no service workers, and blocked storage refuses them. The game plays from its server.
  }
}

async function lookForUpdate(): Promise<void> {
  await registration?.update().catch(() => undefined);
}

/** Puts the newer version in charge, unless another tab has already, and reloads this tab alone. */
export function reloadIntoUpdate(): void {
  const waiting = registration?.waiting;
  if (!waiting) return void location.reload();
  waiting.addEventListener('statechange', () => waiting.state === 'activating' || location.reload());
  waiting.postMessage('update');
}

function watch(found: ServiceWorkerRegistration): void {
  function follow(worker: ServiceWorker | null): void {
    const replacesAnother = found.active !== null && found.active !== worker;
    const note = (): void => {
      if (worker?.state === 'installed' && replacesAnother) newer.value = true;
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
