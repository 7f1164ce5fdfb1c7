import { TANK_NAMES } from '../../index.ts';
import type { MatchState } from '../../recording/index.ts';
import { teamsOf } from './teams.ts';

/** For places up to 20. */
export function ordinal(place: number): string {
  return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}

/** A line for each team, or for each tank where there are no teams, best first. */
export function describePlaces({ board, scores }: Pick<MatchState, 'board' | 'scores'>): string[] {
  const teams = teamsOf(board.tanks);
  return [...scores.keys()]
    .filter((tank) => !teams || teams[tank].tanks[0] === tank)
    .sort((a, b) => scores[a].place - scores[b].place)
    .map((tank) => {
      const names = (teams?.[tank].tanks ?? [tank]).map((each) => TANK_NAMES[each]).join(', ');
      return `${ordinal(scores[tank].place)}: ${teams ? `Team ${teams[tank].letter} (${names})` : names}.`;
    });
}
