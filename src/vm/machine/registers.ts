// These come first so that the bundler inlines them. They are places in `CPU_REGISTERS`.
export const ACC = 8;
export const SP = 9;
export const PC = 10;
export const CMP = 11;

/** Registers below this number can be written by any instruction. */
export const WRITABLE_REGISTERS = 9;
export const STORED_REGISTERS = 12;

export interface Register {
  readonly name: string;
  readonly summary: string;
  /** It is outside the core, and is shown only where a program uses it. */
  readonly extended?: true;
  /** For a read-only register: how a program can change it. */
  readonly changedBy?: string;
  /** It counts quarter turns clockwise from east, and a debugger shows it with an arrow. */
  readonly isDirection?: true;
}

/** Those that the CPU stores, in bytecode order. Its host's sensors are numbered after them. */
export const CPU_REGISTERS: readonly Register[] = [
  { name: 'R0', summary: 'Holds any number.' },
  { name: 'R1', summary: 'Holds any number.' },
  { name: 'R2', summary: 'Holds any number.' },
  { name: 'R3', summary: 'Holds any number.' },
  { name: 'R4', summary: 'Holds any number.', extended: true },
  { name: 'R5', summary: 'Holds any number.', extended: true },
  { name: 'R6', summary: 'Holds any number.', extended: true },
  { name: 'R7', summary: 'Holds any number.', extended: true },
  {
    name: 'ACC',
    summary:
      'Holds any number, but some instructions put a result here, and an overflow puts 1 (too high) or -1 (too low).',
  },
  {
    name: 'SP',
    summary: 'The stack pointer: the address of the top of the stack. 4096 means that the stack is empty.',
    extended: true,
    changedBy: 'Use SET, ADD or SUB to move it.',
  },
  {
    name: 'PC',
    summary: 'Which instruction is being run, counted from 0.',
    changedBy: 'Use JMP to change it.',
  },
  {
    name: 'CMP',
    summary: 'The last comparison: -1 below, 0 equal, 1 above.',
    changedBy: 'Only the CMP instruction changes it.',
  },
];

export type RegisterName = `R${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7}` | 'ACC' | 'SP' | 'PC' | 'CMP';
export type Registers = Readonly<Record<RegisterName, number>>;

export const WORD_MIN = -32768;
export const WORD_MAX = 32767;

/** The signed 16-bit value that a number wraps to. */
export function wrap(value: number): number {
  return (value << 16) >> 16;
}

/** A word that stands for a number. */
export interface NamedValue {
  readonly name: string;
  readonly value: number;
  readonly summary: string;
  /** A word that beginners write for it, for the assembler's advice. */
  readonly mistakenFor?: string;
}
