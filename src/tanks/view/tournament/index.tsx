import type { JSX } from 'preact';
import type { Ruleset } from '../../../engine/index.ts';
import { beforeReload, storage, VERSION } from '../../../ui/index.ts';
import { arenaLibrary } from '../arena-editor/index.ts';
import { ClassStore } from './state/class-store.ts';
import { Classroom } from './state/classroom.ts';
import type { ModText } from './state/workers.ts';
import { TournamentScreen } from './tournament-screen.tsx';

export type { TournamentWorker } from './state/workers.ts';

/** Call it once: the results last as long as what it returns. */
export async function loadTournamentScreen(
  ruleset: Ruleset,
  mods: readonly ModText[],
): Promise<() => JSX.Element> {
  const store = new ClassStore(storage);
  await Promise.all([store.load(), arenaLibrary.refresh()]);
  const classroom = new Classroom(ruleset, mods, store, arenaLibrary.saved, VERSION);
  void classroom.classEntries.start();
  beforeReload((isUpdate) => {
    const { played, isTooLargeToKeep } = classroom.tournament;
    // Results are kept only for the version that played them.
    const isLost = classroom.graded.value || (isUpdate ? played.value : isTooLargeToKeep);
    return isLost ? "the tournament's results" : undefined;
  });
  return () => <TournamentScreen classroom={classroom} />;
}
