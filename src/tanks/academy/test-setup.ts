import {
  type CallFrame,
  DEFAULT_STACK_SIZE,
  MEMORY_WORDS,
  type StandaloneSetup,
  WORDS,
} from '../../vm/index.ts';
import { counted } from './faults.ts';
import { type Layout, numbersOf } from './layout.ts';
import { addressOf, routineAt } from './places.ts';
import type { TrialProgram } from './trial.ts';

/** What the caller of a routine has in the registers that must be put back. With 0s, a spoilt one could pass. */
export const CALLERS_REGISTERS = { R4: 404, R5: 505, R6: 606, R7: 707 } as const;

/** How the machine starts for a test, or why the program cannot take it. The debugger starts from the same. */
export function testSetupOf(
  { given = {}, call, seed }: Layout,
  program: TrialProgram,
): (StandaloneSetup & { readonly startsIn?: CallFrame }) | string {
  const { bytecode } = program;
  const memory: Record<number, readonly number[]> = {};
  for (const [place, words] of Object.entries(given.memory ?? {})) {
    const numbers = numbersOf(words);
    const address = addressOf(program, place, numbers.length);
    if (typeof address === 'string') return address;
    memory[address] = numbers;
  }
  const setup = { bytecode, seed, input: given.input, registers: given.registers, memory };
  if (!call) return setup;

  const PC = routineAt(program, call.routine);
  if (typeof PC === 'string') return PC;
  // The return address is the end of the program, where it halts.
  const frame = [bytecode.words.length / WORDS, ...(call.args ?? [])];
  if (frame.length > (bytecode.stackSize ?? DEFAULT_STACK_SIZE))
    return `Your stack is too small: the call of ${call.routine} alone takes ${counted(frame.length, 'word')}.`;
  const SP = MEMORY_WORDS - frame.length;
  return {
    ...setup,
    registers: { ...CALLERS_REGISTERS, ...given.registers, PC, SP },
    memory: { ...memory, [SP]: frame },
    // No instruction made this call.
    startsIn: { event: undefined, from: -1, target: PC, slot: SP, returnsTo: frame[0] },
  };
}
