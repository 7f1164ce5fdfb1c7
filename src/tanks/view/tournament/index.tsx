import type { JSX } from 'preact';
import { tournamentRuleset } from '../../tournament/index.ts';
import { Classroom } from './state/classroom.ts';
import { TournamentScreen } from './tournament-screen.tsx';

/** Call it once: the class and its results last as long as what it returns. */
export function loadTournamentScreen(): () => JSX.Element {
  const classroom = new Classroom(tournamentRuleset());
  return () => <TournamentScreen classroom={classroom} />;
}
