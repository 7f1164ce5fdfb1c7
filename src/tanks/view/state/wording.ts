import type { Meanings } from '../../../ui/editor/index.ts';
import type { TurnError } from '../../../vm/index.ts';
import { ERROR_HELP, otherSide, SIDE_NAMES, type Side, verdictOf } from '../../index.ts';
import type { BySide, Incident, MatchScene, Scene } from '../../recording/index.ts';
import { type Exercise, sidesIn } from './exercise.ts';

/** The debugger's wording for one kind of run. */
export interface Wording<S extends Scene = Scene> {
  /** The seats to show. */
  readonly sides: readonly Side[];
  readonly names: BySide<string>;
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
  verdict(result: NonNullable<S['result']>): { readonly headline: string; readonly why?: string };
}

export function matchWording(exercise?: Exercise): Wording<MatchScene> {
  return {
    sides: sidesIn(exercise),
    names: SIDE_NAMES,
    noun: 'match',
    mayEnd: exercise !== undefined,
    wrecked: 'DESTROYED',
    errors: ERROR_HELP,
    hitMark: "'s bullet hits",
    hit: ({ side, what }) =>
      what === 'hit'
        ? `hits ${SIDE_NAMES[otherSide(side)]}.`
        : 'is hit by its own bullet. The arena wraps, so a miss can come round.',
    causeOfHit({ side, what, turn, causeTurn }, instruction): string {
      const target = what === 'hit' ? SIDE_NAMES[otherSide(side)] : `${SIDE_NAMES[side]} itself`;
      return `${instruction}, in turn ${causeTurn}, hit ${target}${turn > causeTurn ? ` in turn ${turn}` : ''}.`;
    },
    verdict(result): { headline: string; why?: string } {
      if (exercise) return { headline: exercise.verdict };
      const { headline, why } = verdictOf(result);
      return { headline: `${headline}.`, why };
    },
  };
}
