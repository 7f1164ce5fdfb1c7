import { ERROR_HELP, faultHelp } from '../../index.ts';
import { type StandaloneResult, type StandaloneState, stepsAt } from '../../recording/index.ts';
import { stepCount } from '../state/commentary.ts';
import type { Wording } from '../state/wording.ts';

type Verdict = Wording<StandaloneState>['verdict'];

/** The speed of playback with no arena, where there is nothing to watch. */
export const AT_ONCE = Infinity;

export function inputCount(given: number, read: number): string {
  const count = given.toLocaleString('en');
  return read > 0
    ? `${read.toLocaleString('en')} of ${count} read`
    : `${count} ${given === 1 ? 'number' : 'numbers'}`;
}

/** Why a run with no arena is over. */
export function standaloneVerdict(result: StandaloneResult): ReturnType<Verdict> {
  const { ending, steps } = result;
  const after = `after ${stepCount(steps)}`;
  switch (ending) {
    case 'end':
    case 'halt':
      return { headline: `Finished in ${stepCount(steps)}.` };
    case 'input':
      return {
        headline: `The input ran out ${after}.`,
        why: 'The program asked for another number, so it ended.',
      };
    case 'limit':
      return {
        headline: `Still running ${after}, which is the limit.`,
        why: 'Look for a loop that never ends.',
      };
    default:
      return {
        headline: `ERR: ${ending} ${after}.`,
        why: faultHelp(ending, result),
      };
  }
}

/** The debugger's words for a program with no arena. */
export function standaloneWording(verdict: Verdict = standaloneVerdict): Wording<StandaloneState> {
  return {
    names: ['The program'],
    noun: 'run',
    mayEnd: true,
    errors: ERROR_HELP,
    stepsAt,
    verdict,
    // Nothing can hit it.
    wrecked: '',
    hitMark: '',
    hit: () => '',
    causeOfHit: () => '',
  };
}
