// Programs that never sense, and the random changes that a search makes to them.
import type { Dice } from '../../engine/index.ts';

export const MAX_INSTRUCTIONS = 12;

/** `text` is all but the last operand, which is `value` or the instruction whose index is `target`. */
export interface Line {
  readonly text: string;
  readonly value?: number;
  readonly target?: number;
}

export type BlindProgram = readonly Line[];

const ACTIONS = 'MOV_F MOV_F MOV_F MOV_B MOV_B ROT_L ROT_L ROT_R ROT_R FIRE FIRE FIRE FIRE NOP'.split(' ');
const JUMPS = ['JMP', 'JMP', 'JE', 'JNE', 'JL', 'JG'];

function thenFire(moves: readonly string[]): BlindProgram {
  return [...[...moves, 'FIRE'].map((text) => ({ text })), { text: 'JMP', target: moves.length }];
}

/** Two turrets that do well from the standard starts, and the starter with its look taken out. */
export const KNOWN_PROGRAMS: readonly BlindProgram[] = [
  thenFire(['MOV_F', 'MOV_F', 'MOV_F', 'ROT_R', 'MOV_B', 'MOV_B']),
  thenFire(['MOV_F', 'ROT_R']),
  thenFire([]),
];

export function sourceOf(program: BlindProgram): string {
  const lines = program.map(({ text, value, target }, index) => {
    const label = program.some((line) => line.target === index) ? `at${index}: ` : '';
    return `${label}${text} ${target === undefined ? (value ?? '') : `at${target}`}`.trimEnd();
  });
  return lines.join('\n');
}

/** Some moves, and then a loop that fires. */
export function randomProgram(dice: Dice): BlindProgram {
  let program: BlindProgram = [];
  for (const length = dice.below(9); program.length < length; )
    program = dice.chance(33) ? withLoop(program, program.length, dice) : [...program, action(dice)];
  const target = dice.chance(67) ? program.length : dice.below(program.length + 1);
  const rest = Array.from({ length: dice.below(2) * dice.below(6) }, () => action(dice));
  return trimmed([...program, { text: 'FIRE' }, ...rest, { text: 'JMP', target }], dice);
}

/** Makes one change, and sometimes more. */
export function mutated(program: BlindProgram, dice: Dice): BlindProgram {
  const next = trimmed(changed(program, dice), dice);
  return dice.chance(33) ? mutated(next, dice) : next;
}

function changed(program: BlindProgram, dice: Dice): BlindProgram {
  const { length } = program;
  const at = dice.below(length);
  const replaced = (line: Line): BlindProgram => program.map((old, index) => (index === at ? line : old));
  const { text, value, target } = program[at];
  if (target !== undefined && dice.chance(50)) return replaced({ text, target: dice.below(length) });
  if (value !== undefined && dice.chance(70))
    return replaced({ text, value: dice.chance(50) ? value + dice.between(-2, 2) : count(dice) });

  const roll = dice.below(9);
  if (roll < 3) return replaced(randomLine(length, dice));
  if (roll < 6) return inserted(program, at, [randomLine(length, dice)], dice);
  if (roll === 6) return withLoop(program, at, dice);
  if (roll === 7 && length > 2) return removed(program, at);
  const other = dice.below(length);
  return replaced(program[other]).map((line, index) => (index === other ? program[at] : line));
}

function action(dice: Dice): Line {
  return { text: dice.pick(ACTIONS) };
}

function count(dice: Dice): number {
  return dice.between(1, dice.pick([12, 12, 12, 12, 40, 40, 400]));
}

function randomLine(length: number, dice: Dice): Line {
  if (dice.chance(60)) return action(dice);
  const register = `R${dice.below(2)},`;
  return dice.pick<Line>([
    { text: `${dice.pick(['SET', 'SET', 'RAND', 'ADD'])} ${register}`, value: count(dice) },
    { text: `CMP ${register}`, value: dice.below(4) },
    { text: `DJNZ ${register}`, target: dice.below(length) },
    { text: dice.pick(JUMPS), target: dice.below(length) },
  ]);
}

function withLoop(program: BlindProgram, at: number, dice: Dice): BlindProgram {
  const register = `R${dice.below(2)},`;
  const setting = { text: `${dice.chance(80) ? 'SET' : 'RAND'} ${register}`, value: count(dice) };
  return inserted(program, at, [setting, action(dice), { text: `DJNZ ${register}`, target: at + 1 }], dice);
}

/** Chance decides whether a jump to `at` takes in the new lines. */
function inserted(program: BlindProgram, at: number, lines: BlindProgram, dice: Dice): BlindProgram {
  const first = at + dice.below(2);
  const moved = retargeted(program, (target) => (target >= first ? target + lines.length : target));
  return [...moved.slice(0, at), ...lines, ...moved.slice(at)];
}

function removed(program: BlindProgram, at: number): BlindProgram {
  const rest = program.filter((_, index) => index !== at);
  return retargeted(rest, (target) => Math.min(target > at ? target - 1 : target, rest.length - 1));
}

function trimmed(program: BlindProgram, dice: Dice): BlindProgram {
  if (program.length <= MAX_INSTRUCTIONS) return program;
  return trimmed(removed(program, dice.below(program.length)), dice);
}

function retargeted(program: BlindProgram, move: (target: number) => number): BlindProgram {
  return program.map((line) => (line.target === undefined ? line : { ...line, target: move(line.target) }));
}
