import { DEFAULT_STACK_SIZE } from '../../../vm/index.ts';
import { ERROR_HELP } from '../../index.ts';
import { type StandaloneResult, type StandaloneState, stepsAt } from '../../recording/index.ts';
import { stepCount } from '../state/commentary.ts';
import type { Wording } from '../state/wording.ts';

type Verdict = Wording<StandaloneState>['verdict'];

/** The speed of playback with no arena, where there is nothing to watch. */
export const AT_ONCE = Infinity;

/** They hold for C too. */
const FAULT_HELP = { DIV0: 'The program divided by 0.', ADDR: ERROR_HELP.ADDR };

export function inputCount(given: number, read: number): string {
  const count = given.toLocaleString('en');
  return read > 0
    ? `${read.toLocaleString('en')} of ${count} read`
    : `${count} ${given === 1 ? 'number' : 'numbers'}`;
}

function stackHelp({ mnemonic, stackSize, syntax }: StandaloneResult): string {
  if (mnemonic === 'RET' && syntax === 'c')
    return "A call's return address has been overwritten. Look for a write past the end of an array.";
  if (mnemonic === 'POP') return 'The stack is empty, so there is nothing to POP.';
  if (mnemonic === 'RET')
    return 'The top of the stack is not an address that RET can go back to. Pair each PUSH with a POP, and each CALL with a RET.';
  const size = `${stackSize.toLocaleString('en')} ${stackSize === 1 ? 'word' : 'words'}`;
  const more =
    stackSize === DEFAULT_STACK_SIZE ? ' If it needs more room, add a line such as .stack 500' : '';
  if (mnemonic === 'PUSH' || mnemonic === 'CALL' || mnemonic === 'SUB')
    return `The stack is full, at ${size}. Look for a recursion that never ends.${more}`;
  return `SP would have left the stack, which holds ${size}.${more}`;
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
        why: ending === 'STACK' ? stackHelp(result) : FAULT_HELP[ending],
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
