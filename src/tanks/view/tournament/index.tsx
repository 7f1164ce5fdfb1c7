import type { JSX } from 'preact';
import type { Ruleset } from '../../../engine/index.ts';
import { beforeReload, shelf } from '../../../ui/index.ts';
import { ClassKeeper } from './state/class-keeper.ts';
import { Classroom } from './state/classroom.ts';
import type { ModText } from './state/workers.ts';
import { TournamentScreen } from './tournament-screen.tsx';

export type { Staff } from './state/workers.ts';

/** Call it once: the results last as long as what it returns. */
export async function loadTournamentScreen(
  ruleset: Ruleset,
  mods: readonly ModText[],
): Promise<() => JSX.Element> {
  const classroom = new Classroom(ruleset, mods);
  const keeper = new ClassKeeper(classroom, shelf);
  await keeper.start();
  beforeReload(() => {
    if (keeper.isTooLarge) return "the tournament's entries and results";
    return classroom.played.value || classroom.graded.value ? "the tournament's results" : undefined;
  });
  addEventListener('beforeunload', (event) => {
    if (keeper.isTooLarge) event.preventDefault();
  });
  return () => <TournamentScreen classroom={classroom} />;
}
