import { constant, defineComponent, int, ints } from '../../engine/index.ts';
import { type Bytecode, isBytecode, MAX_INSTRUCTIONS } from './bytecode.ts';
import { STORED_REGISTERS, WORD_MAX, WORD_MIN } from './registers.ts';

export const STACK_SIZE = 32;

/** What a turn can go wrong with, by the number that `Processor.error` holds. */
export const ERRORS = [null, 'WALL', 'TANK', 'AMMO', 'LOOP', 'STACK', 'DIV0'] as const;
export type TurnError = NonNullable<(typeof ERRORS)[number]>;
export const ERROR_CODES = Object.fromEntries(ERRORS.map((name, code) => [name, code])) as Readonly<
  Record<TurnError, number>
>;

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
  error: int(0, ERRORS.length - 1),
  /** The index of the latest instruction that ran, or -1. */
  latest: int(-1, MAX_INSTRUCTIONS, -1),
});
