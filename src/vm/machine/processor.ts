import { constant, defineComponent, type Entity, int, ints, type World } from '../../engine/index.ts';
import { type Bytecode, isBytecode, MAX_INSTRUCTIONS } from './bytecode.ts';
import { MEMORY_FIELD } from './memory-field.ts';
import { CPU_REGISTERS, type Registers, STORED_REGISTERS, WORD_MAX, WORD_MIN, wrap } from './registers.ts';

/** In UTF-16 units. */
export const MAX_OUTPUT = 65_536;
export const MAX_INPUT = 100_000;
/** How many kinds of interrupt a host may have. */
export const MAX_EVENTS = 2;
export const NO_HANDLER = -1;

/** The CPU's own values of `Processor.error`. 0 is none, and 1 to 3 are its host's. */
export const CPU_ERROR_CODES = { LOOP: 4, STACK: 5, DIV0: 6, ADDR: 7 } as const;

/** Why a CPU has stopped for good, by the number that `Processor.halt` holds. All but `END` are faults. */
export const HALTS = [null, 'END', 'STACK', 'DIV0', 'ADDR'] as const;
export type Halt = NonNullable<(typeof HALTS)[number]>;

/** A CPU's whole state. */
export const Processor = defineComponent('Processor', {
  program: constant<Bytecode>({ words: [], mnemonics: {} }, isBytecode),
  registers: ints(STORED_REGISTERS, int(WORD_MIN, WORD_MAX)),
  memory: MEMORY_FIELD,
  random: int(),
  halt: int(0, HALTS.length - 1),
  /** This turn's error. The game's own systems set it too. */
  error: int(0, CPU_ERROR_CODES.ADDR),
  /** The index of the latest instruction that ran, or -1. */
  latest: int(-1, MAX_INSTRUCTIONS, -1),

  /** By event, the index at which its handler starts. */
  handlers: ints(MAX_EVENTS, int(NO_HANDLER, MAX_INSTRUCTIONS, NO_HANDLER)),
  /** A bit for each event that has yet to be taken. */
  waiting: int(0, 2 ** MAX_EVENTS - 1),
  inHandler: int(0, 1),

  input: constant<readonly number[]>(
    [],
    (values) =>
      Array.isArray(values) && values.length <= MAX_INPUT && values.every((value) => value === wrap(value)),
  ),
  inputsRead: int(0, MAX_INPUT),
  output: constant('', (text) => typeof text === 'string' && text.length <= MAX_OUTPUT),
  /** 1 once there has been more output than is kept. */
  outputDropped: int(0, 1),
});

export function registersOf(world: World, entity: Entity): Registers {
  const { registers } = world.store(Processor);
  return Object.fromEntries(
    CPU_REGISTERS.map(({ name }, at) => [name, registers[entity * STORED_REGISTERS + at]]),
  ) as Registers;
}
