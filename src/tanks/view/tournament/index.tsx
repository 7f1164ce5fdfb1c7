import type { JSX } from 'preact';
import type { Ruleset } from '../../../engine/index.ts';
import { beforeReload } from '../../../ui/index.ts';
import { Classroom } from './state/classroom.ts';
import type { ModText } from './state/workers.ts';
import { TournamentScreen } from './tournament-screen.tsx';

export type { HireUmpire } from './state/workers.ts';

/** Call it once: the class and its results last as long as what it returns. */
export function loadTournamentScreen(ruleset: Ruleset, mods: readonly ModText[]): () => JSX.Element {
  const classroom = new Classroom(ruleset, mods);
  beforeReload(() =>
    classroom.roll.entries.value.length > 0 ? "the tournament's entries and results" : undefined,
  );
  return () => <TournamentScreen classroom={classroom} />;
}
