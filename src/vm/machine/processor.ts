import { constant, defineComponent, int, ints } from '../../engine/index.ts';
import { type Bytecode, isBytecode, MAX_INSTRUCTIONS } from './bytecode.ts';
import { STORED_REGISTERS, WORD_MAX, WORD_MIN } from './registers.ts';

export const STACK_SIZE = 32;

/** The CPU's own values of `Processor.error`. 0 is none, and 1 to 3 are its host's. */
export const CPU_ERROR_CODES = { LOOP: 4, STACK: 5, DIV0: 6 } as const;

/** Why a CPU has stopped for good, by the number that `Processor.halt` holds. `END` is the end of the program. */
export const HALTS = [null, 'END', 'STACK', 'DIV0'] as const;
export type Halt = NonNullable<(typeof HALTS)[number]>;

const word = int(WORD_MIN, WORD_MAX);

/** A CPU's whole state. */
export const Processor = defineComponent('Processor', {
  program: constant<Bytecode>({ words: [], mnemonics: {} }, isBytecode),
  registers: ints(STORED_REGISTERS, word),
  stack: ints(STACK_SIZE, word),
  depth: int(0, STACK_SIZE),
  random: int(),
  halt: int(0, HALTS.length - 1),
  /** This turn's error. The game's own systems set it too. */
  error: int(0, CPU_ERROR_CODES.DIV0),
  /** The index of the latest instruction that ran, or -1. */
  latest: int(-1, MAX_INSTRUCTIONS, -1),
});
