import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { shelf, tell, warn } from '../../../ui/index.ts';
import type { Arena } from '../../index.ts';
import { ArenaLibrary } from './arena-library.ts';

export const arenaLibrary = new ArenaLibrary(shelf);

/** An arena on its way to the tanks screen, which may not have loaded yet. */
export const arenaToPlay = signal<Arena | undefined>(undefined);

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

export function playOn(arena: Arena): void {
  arenaToPlay.value = arena;
  location.hash = '#/tanks';
}

export function tellSaved(name: string, where: string, stored: boolean): void {
  if (stored) tell(`Saved "${name}" in ${where}.`);
  else warn(`"${name}" could not be stored. Download it to keep it.`);
}
