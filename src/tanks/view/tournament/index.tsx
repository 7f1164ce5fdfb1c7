import type { JSX } from 'preact';
import { beforeReload } from '../../../ui/index.ts';
import { tournamentRuleset } from '../../tournament/index.ts';
import { Classroom } from './state/classroom.ts';
import { TournamentScreen } from './tournament-screen.tsx';

/** Call it once: the class and its results last as long as what it returns. */
export function loadTournamentScreen(): () => JSX.Element {
  const classroom = new Classroom(tournamentRuleset());
  beforeReload(() =>
    classroom.roll.entries.value.length > 0 ? "the tournament's entries and results" : undefined,
  );
  return () => <TournamentScreen classroom={classroom} />;
}
