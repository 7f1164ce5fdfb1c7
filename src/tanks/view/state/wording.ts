import type { Meanings } from '../../../ui/editor/index.ts';
import type { TurnError } from '../../index.ts';
import { ERROR_HELP, TANK_NAMES, verdictOf } from '../../index.ts';
import type { Frame, Incident, MatchState, RunState } from '../../recording/index.ts';
import type { Exercise } from './exercise.ts';
import { describePlaces } from './places.ts';

/** The debugger's wording for one kind of run. */
export interface Wording<S extends RunState = RunState> {
  /** One for each tank, by number. */
  readonly names: readonly string[];
  /** What the whole is called, such as "match". */
  readonly noun: string;
  /** Whether it is no mistake for a program to reach its end. */
  readonly mayEnd: boolean;
  /** The debug line of a machine with no HP left. */
  readonly wrecked: string;
  readonly errors: Readonly<Record<TurnError, string>>;
  readonly meanings?: Meanings;
  /** What follows a machine's name to tell of a mark of the kind `hit` on the timeline. */
  readonly hitMark: string;
  /** What follows a machine's name in the console, for an incident of that kind. */
  hit(incident: Incident): string;
  /** A sentence that traces such an incident to its `instruction`, which is like "Blue's FIRE on line 7". */
  causeOfHit(incident: Incident, instruction: string): string;
  /** Only for a run with no turns. Its places are told by how many steps have completed. */
  stepsAt?(frame: Frame<S>): number;
  /** `end` is the run's last frame. */
  verdict(result: NonNullable<S['result']>, end: S): { readonly headline: string; readonly why?: string };
}

/** `tanks` is how many there are, or where that changes, the function that tells. */
export function matchWording(tanks: number | (() => number), exercise?: Exercise): Wording<MatchState> {
  const count = typeof tanks === 'number' ? (): number => tanks : tanks;
  return {
    get names(): readonly string[] {
      return TANK_NAMES.slice(0, count());
    },
    noun: 'match',
    mayEnd: exercise !== undefined,
    wrecked: 'DESTROYED',
    errors: ERROR_HELP,
    hitMark: "'s bullet hits",
    hit({ target = 0, what, destroys }): string {
      // In a duel, the verdict follows at once and says so.
      const isFall = destroys && count() > 2;
      if (what === 'hit') return `${isFall ? 'destroys' : 'hits'} ${TANK_NAMES[target]}.`;
      return `is ${isFall ? 'destroyed' : 'hit'} by its own bullet. The arena wraps, so a miss can come round.`;
    },
    causeOfHit({ target = 0, what, turn, causeTurn }, instruction): string {
      const whom = `${TANK_NAMES[target]}${what === 'hit' ? '' : ' itself'}`;
      return `${instruction}, in turn ${causeTurn}, hit ${whom}${turn > causeTurn ? ` in turn ${turn}` : ''}.`;
    },
    verdict(result, end): { headline: string; why?: string } {
      if (exercise) return { headline: exercise.verdict };
      const { headline, why } = verdictOf(result);
      return { headline: `${headline}.`, why: [why, ...(count() > 2 ? describePlaces(end) : [])].join(' ') };
    },
  };
}
