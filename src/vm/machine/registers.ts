// These come first so that the bundler inlines them. They are places in `CPU_REGISTERS`.
export const ACC = 4;
export const PC = 5;
export const CMP = 6;

/** Registers below this number can be written by a program. */
export const WRITABLE_REGISTERS = 5;
export const STORED_REGISTERS = 7;

export interface Register {
  readonly name: string;
  readonly summary: string;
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
  {
    name: 'ACC',
    summary:
      'Holds any number, but some instructions put a result here, and an overflow puts 1 (too high) or -1 (too low).',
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
