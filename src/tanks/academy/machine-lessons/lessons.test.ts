// The tests of the whole course, in course.test.ts, cover these lessons too.
import { expect, test } from 'vitest';
import { translate } from '../../../compiler/index.ts';
import { assemble, InstructionSet } from '../../../vm/index.ts';
import { LADDER } from '../../index.ts';
import { challenge } from '../../ladder/challenge.ts';
import { ruleset } from '../../testing/matches.ts';
import { judge } from '../index.ts';
import { MACHINE_LESSONS, TEAM_LESSONS } from './index.ts';

const set = InstructionSet.of(ruleset);
const lessonOf = (id) => [...MACHINE_LESSONS, ...TEAM_LESSONS].find(({ name }) => name === id);

/** Judges the solution with one change. In the new text, " / " stands for a new line. */
function changed(id, from, to) {
  const lesson = lessonOf(id);
  const source = lesson.solution.replace(from, to.replaceAll(' / ', '\n'));
  expect(source).not.toBe(lesson.solution);
  return judge(ruleset, lesson, source, lesson.syntax);
}

const ALL = /^[\s\S]*$/;

test.each([
  ['input-output', 'not stopping at the 0', 'JE closed', 'JE next', /^Test 3/],
  ['input-output', 'stopping when the total is 0', 'OUT R1', 'CMP R1, 0 / JE closed / OUT R1', /^Test 2/],
  ['variables', 'forgetting the potions it had', 'ADD R0, R2', 'SET R0, R2', /^Test 1/],
  ['arrays', 'measuring the yard', 'LOAD R0, [stairs + R2]', 'SCAN R0, R1 / SUB R0, 1', /^Layout 1/],
  ['arrays', 'repeating one length', 'LOAD R0, [stairs + R2]', 'LOAD R0, [stairs]', /^Layout 1/],
  ['pointers', 'waiting for the pointers to be equal', 'JGE', 'JE', /^Test 2/],
  ['strings', 'changing all from "a" up', 'JG print', '', /^Test 3/],
  ['strings', 'leaving out "a"', 'JL print', 'JLE print', /^Test 2/],
  ['strings', 'leaving out "z"', 'JG print', 'JGE print', /^Test 3/],
  ['sorting', 'one pass', 'JMP pass', '', /^Test 1/],
  ['sorting', 'one pass too few', 'CMP pairs, 0', 'CMP pairs, 1', /^Test 1/],
  ['sorting', 'one pair too many', 'JL pair', 'JLE pair', /^Test 1/],
  ['shifts', 'keeping the sign', 'SHR R1, 10', 'SAR R1, 10', /^Test 2/],
  ['shifts', 'no mask', 'AND R1, 0b11111', '', /^Test 1/],
  ['shifts', 'dividing', 'SHR R0, 3', 'DIV R0, 8', /without DIV/],
  [
    'jump-tables',
    'comparing',
    ALL,
    'a: CMP DIR, NORTH / JE b / ROT_L / JMP a / b: MOV_F / MOV_F',
    /without CMP/,
  ],
  ['frames', 'spoiling R4', /R1/g, 'R4', /must put back R4/],
  [
    'recursion',
    'a loop',
    /binary:[\s\S]*/,
    "binary: LOAD R0, [SP + 1] / SET R1, 0 / a: PUSH R0 / ADD R1, 1 / SHR R0, 1 / CMP R0, 0 / JNE a / b: POP R0 / AND R0, 1 / ADD R0, '0' / OUTC R0 / DJNZ R1, b / RET",
    /should CALL binary/,
  ],
  ['smashing', 'a fifth letter', /^.*/, 'name: .string "Bobby"', /found 121 .* return address overwritten/],
  ['smashing', 'opening the door', 'JE vault', 'JMP vault', /must stay as it is/],
  ['smashing', 'a jump of its own', /^.*/, 'name: .word 0 / JMP vault', /only data/],
  [
    'smashing',
    'allowing itself',
    /^.*([\s\S]*)allowed: .word 0/,
    'name: .word 0$1allowed: .word 1',
    /must stay as it is/,
  ],
  ['interrupts', 'spoiling the count', /R2/g, 'R0', /^Layout 1/],
  ['interrupts', 'always turning right', 'JNE .open', 'JMP .open', /^Layout 1/],
  ['spotting', 'dodging only bullets that fly west', 'CMP R0, 0\n  JE', 'CMP R1, WEST / JNE', /^Layout 2/],
  ['spotting', 'stopping early', 'TURN, 50', 'TURN, 20', /^Layout 1/],
  ['compiling', 'testing only after a lap', 'JMP test', '', /^Test 4/],
  ['compiling-calls', 'keeping a square in R1', /(SET|SUB) (R0, )?R4/g, '$1 $2R1', /^Test 1/],
  ['compiling-calls', 'not saving R4', /PUSH R4([\s\S]*)POP R4/, 'PUSH 0$1ADD SP, 1', /must put back R4/],
  ['c-duel', 'never chasing', /if \(x > px[^}]*/, '', /^Layout/],
  [
    'c-duel',
    'a turret',
    ALL,
    'int main(void) { int far; while (1) if (scan(&far) == ENEMY) fire(); else turn_right(); }',
    /^Layout/,
  ],
  ['friend-or-foe', 'firing at any tank', 'JE look', 'JE shoot', /^Layout 1: Your bullet hit a teammate/],
  ['friend-or-foe', 'taking a friend for a wall', 'JE look', '', /^Layout \d: After \d+ turns/],
  ['friend-or-foe', 'driving on at a friend', 'JE look', 'JE drive', /drove into another/],
  ['radio', 'both tanks driving', 'JNE end', '', /hit a wall.*whose ID is 1/],
  ['radio', 'listening too soon', 'WAIT', '', /^Layout 1/],
  ['radio', 'listening to itself', 'RECV R0, 1', 'RECV R0, 0', /^Layout 1/],
  ['radio', 'measuring its own road', 'RECV R0, 1', 'RECV R1, 1 / SUB R0, 1', /^Layout 1/],
  ['melee', 'only hiding', ALL, 'MOV_F / a: WAIT / JMP a', /^Layout 1: After .* still alive/],
  ['melee', 'fighting in the crossfire', ALL, 'ROT_L / a: FIRE / JMP a', /^Layout 1: .* an enemy's bullet/],
  ['melee', 'only one PING', /hunt:\s+PING R0, R1/, 'PING R0, R1 / hunt:', /^Layout/],
  ['melee', 'stopping after one enemy', /ROT_R\s+JMP hunt/, 'HALT', /^Layout \d: Your program ended while/],
])('%s is not passed by %s', (id, _, from, to, why) => {
  expect(changed(id, from, to)).toMatchObject({ stars: 0, message: expect.stringMatching(why) });
});

test.each([
  [
    'interrupts',
    'pushing the count',
    /bend:([\s\S]*?)R2, R3\s+CMP R2([\s\S]*)IRET/,
    'bend: PUSH R0$1R0, R1 / CMP R0$2POP R0 / IRET',
  ],
  [
    'c-duel',
    'chasing the row first',
    /if \(x > px[^}]*/,
    'if (y > py()) face(SOUTH); else if (y < py()) face(NORTH); else if (x > px()) face(EAST); else face(WEST);',
  ],
])('%s is also passed by %s', (id, _, from, to) => {
  expect(changed(id, from, to).message).toMatch(/^Solved/);
});

test('the numbers in the lesson on encoding are the machine’s own', () => {
  const { text, picture, starter, solution } = lessonOf('encoding');
  const wordsOf = (source) => assemble(source, { set, standalone: true }).bytecode.words;
  expect(starter.match(/(?<=;.*)\d+/g).map(Number)).toEqual(wordsOf(solution));
  for (const { title, cells } of picture.parts) expect(cells).toEqual(wordsOf(title));
  const opcodes = [...text.join(' ').matchAll(/`([A-Z]+)` is (\d+)/g)];
  expect(opcodes).toHaveLength(6);
  for (const [, name, opcode] of opcodes) expect(set.opcodeOf(set.find(name))).toBe(Number(opcode));
});

test('the lessons on compiling say what the compiler does', () => {
  const assemblyOf = (id) =>
    translate(lessonOf(id).text.find(({ c }) => c).c, { set, syntax: 'c' }).compiled.assembly.replace(
      /;.*/g,
      '',
    );
  expect(assemblyOf('compiling')).toMatch(/IN R\d\s+JMP[\s\S]*CMP R\d, 4\s+JE[\s\S]*CMP R\d, 0\s+JG/);
  expect(assemblyOf('compiling-calls')).toMatch(/both:\s+PUSH R4\s+LOAD R\d, \[SP \+ 2\][\s\S]*POP R4\s+RET/);
});

test('the hunter in C beats the ladder’s third rung, at any of five seeds', () => {
  const hunter = { name: 'hunter', source: lessonOf('c-duel').solution, syntax: 'c' };
  for (let seed = 0; seed < 5; seed++) expect(challenge(ruleset, hunter, LADDER[2], seed).beaten).toBe(true);
});
