// The functions that every program has, whether or not it includes tank.h and stdio.h.
import { CHAR, type FunctionType, INT, pointerTo, spellType, type Type, VOID } from './checking/types.ts';

export interface BuiltIn {
  readonly name: string;
  /** As a header would declare it: `int scan(int *distance)`. */
  readonly signature: string;
  /** One line, for the editor's help. */
  readonly summary: string;
  readonly type: FunctionType;
  /** The instruction that a call becomes. */
  readonly instruction?: string;
  /** Or the register that it reads. */
  readonly sensor?: string;
  /** The instruction's operands: `result` is written, `&` is written through the next argument, `v` is that argument. */
  readonly operands: readonly Slot[];
  readonly needsArena: boolean;
}

type Slot = 'result' | '&' | 'v';

const INT_POINTER = pointerTo(INT);
const TEXT = pointerTo({ ...CHAR, isConst: true });

function define(
  result: Type,
  name: string,
  parameters: Record<string, Type>,
  summary: string,
  rest: Partial<BuiltIn> = {},
): BuiltIn {
  const isVariadic = name === 'printf';
  const list = Object.entries(parameters).map(([parameter, type]) => spellType(type, parameter));
  const signature = spellType(
    result,
    `${name}(${[...list, ...(isVariadic ? ['...'] : [])].join(', ') || 'void'})`,
  );
  const type = { kind: 'function', result, parameters: Object.values(parameters), isVariadic } as const;
  return { name, signature, summary, type, operands: [], needsArena: false, ...rest };
}

const anywhere = (instruction: string, ...operands: Slot[]): Partial<BuiltIn> => ({ instruction, operands });
const inArena = (instruction: string, ...operands: Slot[]): Partial<BuiltIn> => ({
  ...anywhere(instruction, ...operands),
  needsArena: true,
});
const sensor = (name: string, register: string, summary: string): BuiltIn =>
  define(INT, name, {}, summary, { sensor: register, needsArena: true });

export const TANK_H: readonly BuiltIn[] = [
  define(VOID, 'forward', {}, 'Drives one tile forward.', inArena('MOV_F')),
  define(VOID, 'backward', {}, 'Reverses one tile.', inArena('MOV_B')),
  define(VOID, 'turn_left', {}, 'Turns 90° to the left.', inArena('ROT_L')),
  define(VOID, 'turn_right', {}, 'Turns 90° to the right.', inArena('ROT_R')),
  define(VOID, 'fire', {}, 'Fires a bullet.', inArena('FIRE')),
  define(VOID, 'wait', {}, 'Does nothing for a turn.', anywhere('NOP')),
  define(
    INT,
    'scan',
    { distance: INT_POINTER },
    'Looks ahead. Gives what is there, such as WALL or ENEMY, and stores how far away it is.',
    inArena('SCAN', '&', 'result'),
  ),
  define(
    VOID,
    'ping',
    { x: INT_POINTER, y: INT_POINTER },
    "Stores the enemy's x and y.",
    inArena('PING', '&', '&'),
  ),
  define(
    INT,
    'spot',
    { facing: INT_POINTER },
    'Gives the distance of the nearest bullet that is flying at you, or 0, and stores the way it flies.',
    inArena('SPOT', 'result', '&'),
  ),
  sensor('px', 'PX', 'Your column: 0 is the left edge.'),
  sensor('py', 'PY', 'Your row: 0 is the top.'),
  sensor('dir', 'DIR', 'The way you face: EAST, SOUTH, WEST or NORTH.'),
  sensor('hp', 'HP', 'How many more hits you can take.'),
  sensor('ammo', 'AMMO', '1 if you can fire, 0 while your bullet is in flight.'),
  sensor('turn_number', 'TURN', 'The turn being played, from 1.'),
  sensor('edir', 'EDIR', 'The way the enemy faced at the last ping.'),
  sensor('id', 'ID', 'Your number within your team, from 0.'),
  define(VOID, 'send', { word: INT }, 'Sets your radio word.', inArena('SEND', 'v')),
  define(INT, 'receive', { id: INT }, "Gives a teammate's radio word.", inArena('RECV', 'result', 'v')),
  define(
    INT,
    'random',
    { n: INT },
    'Gives a random number from 0 to n - 1.',
    anywhere('RAND', 'result', 'v'),
  ),
  define(
    INT,
    'input',
    {},
    'Gives the next input value. With none left, the program halts.',
    anywhere('IN', 'result'),
  ),
  define(INT, 'putchar', { c: INT }, 'Prints a character, and gives it back.', anywhere('OUTC', 'v')),
  define(INT, 'puts', { text: TEXT }, 'Prints a string and a newline, and gives their length.'),
  define(
    INT,
    'printf',
    { format: TEXT },
    'Prints the format, with a value for each %d, %c, %s or %x. Gives the length.',
  ),
];
