import { signal } from '@preact/signals';
import { DEBUGGER, type Format, SETTINGS, Storage, TANK_OPTIONS } from '../storage/index.ts';
import { warn } from './notices.tsx';

/** These are not worth a question to the player, about persistence or about leaving the page. */
const PREFERENCES: readonly Format<unknown>[] = [SETTINGS, TANK_OPTIONS, DEBUGGER];

/** Why work is not being kept, for as long as any is not. */
export const storageTrouble = signal<string | undefined>(undefined);
/** Whether everything stored has been replaced since this page opened. */
export const isOutdated = signal(false);

const writes = signal(0);
const reported = new Set<string>();
let hasAsked = false;

/** Asks the browser not to clear storage by itself. Over plain HTTP there is no storage manager. */
export async function askToPersist(): Promise<boolean> {
  hasAsked = true;
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** Whether closing the page would lose anything but preferences. */
export function hasUnstoredWork(): boolean {
  return storage.unstoredFormats.some((format) => !PREFERENCES.includes(format));
}

/** Whether a value is only in memory. As with a signal, whatever asks is told when it has been stored. */
export function isUnstored(format: Format<unknown>, id: string): boolean {
  void writes.value;
  return storage.isUnstored(format, id);
}

/** Each problem is shown once, not again at every key. */
function report(problem: string): void {
  if (!reported.has(problem)) warn(problem);
  reported.add(problem);
}

/** The page's one connection to storage. */
export const storage = new Storage(report, undefined, {
  failed(problem: string): void {
    storageTrouble.value = problem;
  },
  stored(format: Format<unknown>, isAll: boolean): void {
    writes.value = writes.peek() + 1;
    if (isAll) storageTrouble.value = undefined;
    if (!hasAsked && !PREFERENCES.includes(format)) void askToPersist();
  },
  outdated(): void {
    isOutdated.value = true;
  },
});
