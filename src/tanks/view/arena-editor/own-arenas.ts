import { useEffect } from 'preact/hooks';
import { chooseFiles, readUpTo, storage } from '../../../ui/index.ts';
import { type Arena, MAX_ARENA_BYTES, readArenaFile } from '../../index.ts';
import { ArenaLibrary } from './arena-library.ts';

const otherTabs = new BroadcastChannel('treads-and-tombs/arenas');

export const arenaLibrary = new ArenaLibrary(storage, () => otherTabs.postMessage('changed'));
otherTabs.onmessage = (): void => void arenaLibrary.refresh();

/** The student's own arenas, by name. It catches up with other tabs whenever this one is returned to. */
export function useOwnArenas(): readonly Arena[] {
  useEffect(() => {
    const refresh = (): void => void arenaLibrary.refresh();
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  return arenaLibrary.saved.value.map(({ arena }) => arena);
}

/** Asks for an arena file. Cancelling gives neither an arena nor a problem. */
export async function chooseArenaFile(): Promise<{ arena?: Arena; problem?: string }> {
  const [file] = await chooseFiles('.json,.txt,application/json');
  if (!file) return {};
  try {
    return { arena: readArenaFile(await readUpTo(file, MAX_ARENA_BYTES)) };
  } catch (error) {
    return { problem: `${file.name} was not opened. ${(error as Error).message}` };
  }
}
