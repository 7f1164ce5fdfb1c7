import type { Meanings } from '../../../ui/editor/index.ts';
import { ERROR_HELP } from '../../index.ts';
import { type StandaloneResult, type StandaloneState, stepsAt } from '../../recording/index.ts';
import { stepCount } from '../state/commentary.ts';
import type { Wording } from '../state/wording.ts';

type Verdict = Wording<StandaloneState>['verdict'];

export const STANDALONE_MEANINGS: Meanings = {
  NOP: 'Do nothing, for one step.',
  IN: 'Read the next number of the input. With none left, the program halts.',
};

/** Why a run with no arena is over. */
export function standaloneVerdict({ ending, steps }: StandaloneResult): ReturnType<Verdict> {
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
      return { headline: `ERR: ${ending} ${after}.`, why: ERROR_HELP[ending] };
  }
}

/** The debugger's words for a program with no arena. */
export function standaloneWording(verdict: Verdict = standaloneVerdict): Wording<StandaloneState> {
  return {
    names: ['The program'],
    noun: 'run',
    mayEnd: true,
    errors: ERROR_HELP,
    meanings: STANDALONE_MEANINGS,
    stepsAt,
    verdict,
    // Nothing can hit it.
    wrecked: '',
    hitMark: '',
    hit: () => '',
    causeOfHit: () => '',
  };
}
