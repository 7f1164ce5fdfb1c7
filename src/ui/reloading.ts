import { SETTINGS } from '../storage/index.ts';
import { hasUnstoredWork, isOutdated, storage } from './storage.ts';

/** Saves a screen's work, and names whatever of it a reload would still lose. An update is a reload into a new version. */
type Saver = (isUpdate: boolean) => string | undefined | Promise<string | undefined>;

const savers: Saver[] = [];
let isReloadAgreed = false;

export function beforeReload(saver: Saver): void {
  savers.push(saver);
}

/** Saves every screen's work. Resolves, once it is stored, to the names of what could not be. */
export async function prepareToReload(isUpdate: boolean = false): Promise<string[]> {
  const unsaved = await Promise.all(savers.map((save) => save(isUpdate)));
  // A read waits for every write that was begun before it.
  if (!(await storage.idsOf(SETTINGS))) return ['all that you have done since this page opened'];
  if (storage.unstoredFormats.length > 0) unsaved.push('the work that this browser could not store');
  return unsaved.filter((work) => work !== undefined);
}

/** Reloads without the browser's question, for when ours has been answered or nothing is at stake. */
export function reloadNow(): void {
  isReloadAgreed = true;
  location.reload();
}

/** Has the browser ask before the page closes or reloads, for as long as any work is only in memory. */
export function askBeforeLosingWork(): void {
  addEventListener('beforeunload', (event) => {
    if (isReloadAgreed || isOutdated.peek() || !hasUnstoredWork()) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  });
}
