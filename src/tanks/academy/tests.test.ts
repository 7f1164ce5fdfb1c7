// Lessons with no arena, and the limits that any lesson can set.
import { describe, expect, test } from 'vitest';
import { lastPlaceAfter, Recording, StandaloneRun } from '../recording/index.ts';
import { ruleset } from '../testing/matches.ts';
import { assembleSubmission } from '../tournament/entries.ts';
import { lessonResultOf } from '../tournament/index.ts';
import { assemblyFor, judge, LESSONS, languageOf, pairsOf, testSetupOf, usesFullMachine } from './index.ts';

/** In a program, " / " stands for a new line. */
const text = (program) => program.replaceAll(' / ', '\n');
const lessonOf = (layout, more = {}) => ({
  name: 'mine',
  layouts: [layout],
  par: { size: 2, steps: 2 },
  ...more,
});
const check = (layout, program, more = {}) =>
  judge(ruleset, lessonOf(layout, more), text(program), more.syntax);
const faultOf = (layout, program) => check(layout, program).trials[0].fault;

const COPY = { given: { memory: { from: [4, 5] } }, expect: { memory: { to: [4, 5] } } };
const DATA = 'from: .word 1, 1 / to: .zero 2';
const prints = (output, input = []) => ({ given: { input }, expect: { output } });

describe('a test', () => {
  test.each([
    [
      { given: { registers: { R5: 3 }, memory: { 100: [7, 8] } }, expect: { registers: { R0: 8 } } },
      'LOAD R0, [R5 + 98]',
    ],
    [COPY, `${DATA} / LOAD R0, [from] / STORE [to], R0 / LOAD R0, [FROM + 1] / STORE [to + 1], R0`],
    [{ expect: { memory: { Word: 'hi' } } }, 'word: .string "hi"'],
    [prints('3 \n4\n\n', [3, 4]), 'a: IN R0 / OUT R0 / JMP a'],
    [{ ...prints('1'), steps: 2 }, 'OUT 1'],
  ])('%j is passed by “%s”', (layout, program) => {
    expect(faultOf(layout, program)).toBe('');
  });

  test.each([
    [
      { expect: { registers: { R2: 15 } } },
      'SET R2, 9',
      'When your program ended, R2 was 9 and should be 15.',
    ],
    [COPY, `${DATA} / STORE [to], 4`, 'When your program ended, the word at [to + 1] was 0 and should be 5.'],
    [
      COPY,
      DATA,
      'When your program ended, the word at [to] was 0 and should be 4. In all, 2 of the 2 words are wrong.',
    ],
    [
      { expect: { memory: { 100: [0, 3] } } },
      '',
      'When your program ended, the word at [101] was 0 and should be 3.',
    ],
    [
      { expect: { memory: { s: 'ho' } } },
      's: .string "hi"',
      "When your program ended, the word at [s + 1] was 105 ('i') and should be 111 ('o').",
    ],
    [
      COPY,
      'from: .word 0 / to: .zero 2',
      'When your program ended, the word at [to] was 5 and should be 4. In all, 2 of the 2 words are wrong. This test puts 2 words at from, and they run over your to.',
    ],
    [COPY, 'to: .zero 2', 'Your program needs data with the label from, and has no such label.'],
    [COPY, 'from: .zero 2', 'Your program needs data with the label to, and has no such label.'],
    [
      COPY,
      'from: HALT',
      'The label from must be on data, such as a .word, and in your program it is on an instruction.',
    ],
    [
      { given: { memory: { end: [1, 2, 3] } } },
      '.stack 1 / .zero 4094 / end: .word 0',
      'There is no room in memory for 3 words at end.',
    ],
    [prints('1\n2'), '', 'Your program printed nothing. It should start with "1".'],
    [prints('1\n2'), 'OUT 1', 'Your program printed only 1 line. The next should be "2".'],
    [prints('1\n2'), 'OUT 1 / OUT 3', 'Line 2 of your output was "3" and should be "2".'],
    [prints('1'), 'OUT 1 / OUT 3', 'Your program should print only 1 line, but went on with "3".'],
    [prints(''), 'OUT 1', 'Your program should print nothing, but went on with "1".'],
    [
      prints('3', [3]),
      'IN R0 / IN R1 / OUT R0',
      'Your program printed nothing. It should start with "3". It ended at line 2, where IN found no input left.',
    ],
    [
      prints('1'),
      'OUT 1 / ; next / LOAD R0, [R0 - 1]',
      'Your program used an address outside memory at line 3. Addresses go from 0 to 4095. Did a loop carry on past the end of its words?',
    ],
    [prints('1'), 'OUT 1 / DIV R0, R0', 'Your program divided by 0 at line 2.'],
    [
      prints('1'),
      'OUT 1 / ADD SP, 1',
      'Your program moved SP outside the stack at line 2. It may remove only as many words as it has put there, and the stack has only so much room.',
    ],
    [
      prints('1'),
      'OUT 1 / a: JMP a',
      'After 100,000 steps, your program had still not finished: it was at line 2. Does one of its loops have no way out?',
    ],
    [
      { ...prints('1'), steps: 1 },
      'OUT 1',
      'After 1 step, your program had still not finished: it was at line 1. Does one of its loops have no way out?',
    ],
  ])('%j tells “%s” what went wrong', (layout, program, fault) => {
    expect(check(layout, program)).toMatchObject({ passed: false, stars: 0, message: `Test 1: ${fault}` });
  });

  test('starts afresh, whatever the one before left', () => {
    const layout = { expect: { registers: { R1: 1 }, memory: { 9: [1] }, output: '1' } };
    const program = 'ADD R1, 1 / LOAD R0, [9] / ADD R0, 1 / STORE [9], R0 / OUT R0';
    expect(check(layout, program, { layouts: [layout, layout] }).passed).toBe(true);
  });

  test('keeps what was got, but not a flood of output', () => {
    const { got } = check({ expect: { registers: { R0: 1 }, output: '1' } }, 'SET R0, 2 / a: OUT 9 / JMP a')
      .trials[0];
    expect([got.registers, got.output.length]).toEqual([{ R0: 2 }, 201]);
  });

  test('gives the fast star for steps, exactly at the target', () => {
    expect(check(prints('1'), 'NOP / OUT 1')).toMatchObject({
      stars: 3,
      message: 'Solved with 2 instructions in 2 steps.',
    });
    expect(check(prints('1'), 'NOP / NOP / OUT 1', { par: { size: 3, steps: 2 } })).toMatchObject({
      short: true,
      fast: false,
    });
  });

  test('refuses what needs an arena', () => {
    expect(check(prints('1'), 'OUT 1 / MOV_F')).toMatchObject({
      trials: [],
      message: expect.stringMatching(/^Line 2: .*MOV_F/),
    });
  });
});

describe('a test that calls a routine', () => {
  const minus = { call: { routine: 'minus', args: [9, 2] }, expect: { registers: { R0: 7 } } };
  const BODY = 'HALT / minus: LOAD R0, [SP + 1] / LOAD R1, [SP + 2] / SUB R0, R1';

  test.each([
    [`${BODY} / RET`, /^$/],
    [`${BODY} / PUSH R4 / SET R4, 0 / POP R4 / RET`, /^$/],
    [`${BODY} / SET R6, 0 / RET`, /^minus returned with 0 in R6, where its caller had 606\./],
    [BODY, /^minus never went back to its caller/],
    [`${BODY} / POP R1 / HALT`, /^minus never went back/],
    [`${BODY} / POP R1 / POP R2 / PUSH R1 / RET`, /^minus returned with 1 word too few on the stack/],
    [`${BODY} / LOAD R1, [SP] / PUSH R1 / RET`, /^minus returned with 1 word too many/],
    ['SET R0, 7', /^Your program needs a routine with the label minus/],
    ['minus: .word 7', /^The label minus must be on an instruction/],
    [`.stack 2 / ${BODY} / RET`, /^Your stack is too small/],
  ])('“%s” is told %s', (program, fault) => {
    expect(faultOf(minus, program)).toMatch(fault);
  });

  test('is a frame in the debugger until it returns', () => {
    const source = text(`${BODY} / RET`);
    const setup = testSetupOf(minus, assemblyFor(ruleset, lessonOf(minus), { source }));
    const recording = new Recording(new StandaloneRun(ruleset, { ...setup, source }));
    const framesAfter = (steps) => recording.frameAt(lastPlaceAfter(recording, steps)).cpus[0].frames;
    expect([0, 3, 4].map(framesAfter)).toMatchObject([[{ target: 1, slot: 4093 }], [{ target: 1 }], []]);
  });

  test('can demand recursion, which neither a loop nor a jump to itself is', () => {
    const sum = { call: { routine: 'sum', args: [3] }, expect: { registers: { R0: 6 }, calls: { sum: 3 } } };
    const recursive =
      'sum: LOAD R0, [SP + 1] / CMP R0, 0 / JE .end / SUB R0, 1 / PUSH R0 / CALL sum / ADD SP, 1 / LOAD R1, [SP + 1] / ADD R0, R1 / .end: RET';
    const looping =
      'sum: LOAD R1, [SP + 1] / ADD R0, R1 / SUB R1, 1 / STORE [SP + 1], R1 / CMP R1, 0 / JGE sum / RET';
    expect([recursive, looping].map((program) => faultOf(sum, program))).toEqual([
      '',
      'The answer is right, but your program should CALL sum at least 3 times here, and never did.',
    ]);
  });
});

describe('a lesson’s limits', () => {
  test('a forbidden instruction fails it, even one that never runs', () => {
    expect(check(prints('1'), 'OUT 1 / HALT / MUL R0, 2', { forbids: ['MUL'] }).message).toBe(
      'This lesson is to be solved without MUL, which line 3 uses.',
    );
  });

  test('a needed instruction must run', () => {
    const passes = (program) => check(prints('1'), program, { needs: ['SHL'] }).passed;
    expect([passes('SHL R0, 1 / OUT 1'), passes('OUT 1 / HALT / SHL R0, 1')]).toEqual([true, false]);
  });

  test.each([
    ['n: .word 1 / go: LOAD R0, [n + 0] / OUT R0', /^Solved/],
    ['n: .word 1 / GO: /   load r0,[n+0] ; mine / out r0', /^Solved/],
    ['n: .word 1 / go: LOAD R0, [n + 0] / OUT 1', /Yours differs at "OUT R0"/],
    ['n: .word 1 / go: LOAD R0, [n - 0] / OUT R0', /Yours differs at "go: LOAD/],
    ['n: .word 0 / go: LOAD R0, [n + 0] / NOT R1 / OUT R0', /must stay as it is/],
    ['n: .word 1 / ; go: LOAD R0, [n + 0] / ; OUT R0', /must stay as it is/],
    ['n: .word 0 / STORE [n], 1 / go: LOAD R0, [n + 0] / OUT R0', /only data, and line 2 is an instruction/],
  ])('with fixed code and only data, “%s” is told %s', (program, message) => {
    expect(
      check(prints('1'), program, { fixed: text('go: LOAD R0, [n + 0] / OUT R0'), onlyData: true }).message,
    ).toMatch(message);
  });

  test.each([
    'SET R4, 1',
    'SET R0, SP',
    'SET R0, TURN',
    '.equ N, 1',
    'n: .word 1',
    'JMP R0',
    "SET R0, 'A'",
    'a: SET R0, a',
  ])('a core lesson refuses “%s”, which another takes', (line) => {
    const [lesson] = ruleset.content(LESSONS);
    const tried = (core) =>
      judge(ruleset, { ...lesson, core }, `${lesson.solution}\n${line}`).trials.length > 0;
    expect([tried(true), tried(false)]).toEqual([false, true]);
  });

  test('none of the first lessons offers the full machine', () => {
    expect(ruleset.content(LESSONS).filter((lesson) => usesFullMachine(ruleset, lesson))).toEqual([]);
    expect(usesFullMachine(ruleset, lessonOf({ map: '>' }, { solution: 'SET R4, 1' }))).toBe(true);
  });
});

test('an arena’s layout can expect memory and output', () => {
  const layout = { map: '>*', expect: { memory: { seen: [20] }, output: '1' } };
  const faults = ['STORE [seen], PX / OUT 1', 'OUT 1', 'STORE [seen], PX'].map((rest) =>
    faultOf(layout, `seen: .word 0 / MOV_F / ${rest}`),
  );
  expect(faults).toEqual([
    '',
    expect.stringContaining('[seen] was 0 and should be 20'),
    expect.stringContaining('printed nothing'),
  ]);
});

describe('C', () => {
  const C =
    'int total;\nint twice(int n) {\n  return n + n;\n}\nint main(void) {\n  total = twice(input());\n  return 0;\n}\n';

  test('is tested by the names of its globals and functions, and a fault has its C line', () => {
    const layouts = [
      { given: { input: [4] }, expect: { memory: { total: [8] } } },
      { call: { routine: 'twice', args: [21] }, expect: { registers: { R0: 42 } } },
    ];
    expect(check({}, C, { syntax: 'c', layouts }).message).toMatch(/^Solved/);
    expect(check(layouts[0], C.replace('n + n', '8/(n - 4)'), { syntax: 'c' }).message).toBe(
      'Test 1: Your program divided by 0 at line 3.',
    );
    expect(check(layouts[1], C.replace('twice(input())', '1'), { syntax: 'c' }).message).toBe(
      'Test 1: Your program needs a function called twice, and main must use it.',
    );
  });

  test.each([
    ['asm', 'a.c', C, /^This program is C, and this lesson is about writing the assembly/],
    ['asm', 'a.asm', C, /^This program is C, and/],
    ['c', 'a.asm', 'IN R0\nOUT R0', /^This program is assembly, and this lesson is to be written in C/],
    ['c', 'a.txt', C, /name ends in \.c/],
    ['c', 'a.c', C, /^Solved/],
  ])('in grading, a lesson in %s given %s', (syntax, path, source, message) => {
    const lesson = lessonOf({ given: { input: [4] }, expect: { memory: { total: [8] } } }, { syntax });
    const entry = assembleSubmission(
      { path: [path], bytes: new TextEncoder().encode(source) },
      { set: languageOf(ruleset, lesson).set },
    );
    expect(lessonResultOf(ruleset, lesson, entry).message).toMatch(message);
  });

  test('in a lesson’s text is paired with its instructions, line by line', () => {
    const { set } = languageOf(ruleset, lessonOf({}));
    const pairs = pairsOf({ c: C, only: 'twice' }, set);
    const words = pairs.flatMap(({ assembly }) => assembly).map((line) => line.trim());
    expect([words[0], words.at(-1)]).toEqual(['twice:', 'RET']);
    expect(pairs.find(({ assembly }) => assembly.join().includes('ADD')).line).toBe(3);
    expect(pairsOf({ c: C }, set).find(({ assembly }) => assembly.join().includes('CALL twice')).line).toBe(
      6,
    );
    expect(pairsOf({ c: C, only: 'thrice' }, set)).toBe('The C has no function called thrice.');
  });
});

test('grading can hold a lesson to the core', () => {
  const lesson = ruleset.content(LESSONS).find(({ core }) => !core);
  const entry = { source: `SET R4, 1\n${lesson.solution}` };
  expect([true, false].map((core) => lessonResultOf(ruleset, lesson, entry, core).passed)).toEqual([
    false,
    true,
  ]);
});
