export interface Register {
  readonly name: string;
  readonly summary: string;
  /** For a read-only register: how a program can change it. */
  readonly changedBy?: string;
}

/** In bytecode order. The CPU stores the first seven; the rest are sensors, which it reads from its host. */
export const REGISTERS: readonly Register[] = [
  { name: 'R0', summary: 'Holds any number.' },
  { name: 'R1', summary: 'Holds any number.' },
  { name: 'R2', summary: 'Holds any number.' },
  { name: 'R3', summary: 'Holds any number.' },
  {
    name: 'ACC',
    summary:
      'Holds any number, but SCAN puts the type here, and an overflow puts 1 (too high) or -1 (too low).',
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
  { name: 'PX', summary: 'Your column: 0 is the left edge.', changedBy: 'Use MOV_F or MOV_B to move.' },
  { name: 'PY', summary: 'Your row: 0 is the top.', changedBy: 'Use MOV_F or MOV_B to move.' },
  {
    name: 'DIR',
    summary: 'The way you face: EAST, SOUTH, WEST or NORTH.',
    changedBy: 'Use ROT_L or ROT_R to turn.',
  },
  { name: 'HP', summary: 'How many more hits you can take.', changedBy: 'Only a hit changes it.' },
  {
    name: 'AMMO',
    summary: '1 if you can fire, 0 while your bullet is in flight.',
    changedBy: 'It comes back when your bullet is gone.',
  },
];

export const ACC = 4;
export const PC = 5;
export const CMP = 6;
export const PX = 7;
export const PY = 8;
export const DIR = 9;
export const HP = 10;
export const AMMO = 11;

/** Registers below this number can be written by a program. */
export const WRITABLE_REGISTERS = 5;
export const STORED_REGISTERS = 7;

export const WORD_MIN = -32768;
export const WORD_MAX = 32767;

/** The signed 16-bit value that a number wraps to. */
export function wrap(value: number): number {
  return (value << 16) >> 16;
}

export const EMPTY = 0;
export const WALL = 1;
export const ENEMY = 2;
export const DOOR = 3;

export interface NamedValue {
  readonly name: string;
  readonly value: number;
  readonly summary: string;
}

export const NAMED_VALUES: readonly NamedValue[] = [
  { name: 'EMPTY', value: EMPTY, summary: 'SCAN saw nothing.' },
  { name: 'WALL', value: WALL, summary: 'SCAN saw a wall.' },
  { name: 'ENEMY', value: ENEMY, summary: 'SCAN saw the enemy.' },
  { name: 'DOOR', value: DOOR, summary: 'SCAN saw a door. Only a clockwork scout, in the Tombs, meets one.' },
  { name: 'EAST', value: 0, summary: 'DIR when you face right.' },
  { name: 'SOUTH', value: 1, summary: 'DIR when you face down.' },
  { name: 'WEST', value: 2, summary: 'DIR when you face left.' },
  { name: 'NORTH', value: 3, summary: 'DIR when you face up.' },
];
