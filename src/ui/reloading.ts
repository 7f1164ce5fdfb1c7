import { SETTINGS } from '../storage/index.ts';
import { shelf } from './shelf.ts';

/** Saves a screen's work, and names whatever of it a reload would still lose. */
type Saver = () => string | undefined | Promise<string | undefined>;

const savers: Saver[] = [];

export function beforeReload(saver: Saver): void {
  savers.push(saver);
}

/** Saves every screen's work. Resolves, once it is stored, to the names of what could not be. */
export async function prepareToReload(): Promise<string[]> {
  const unsaved = await Promise.all(savers.map((save) => save()));
  // A read waits for every write that was begun before it.
  if (!(await shelf.idsOf(SETTINGS))) return ['all that you have done since this page opened'];
  if (shelf.hasUnkept) unsaved.push('the work that this browser could not store');
  return unsaved.filter((work) => work !== undefined);
}
