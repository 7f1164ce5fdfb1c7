import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { withScoutLessons } from '../../clockwork/academy/index.ts';
import { TANK_H, translate } from '../../compiler/index.ts';
import { InstructionSet, mnemonicAt } from '../../vm/index.ts';
import { Match } from '../index.ts';
import { ruleset as tanks } from '../testing/matches.ts';
import { hasArena, judge, LESSONS, lessonMatchOf } from './index.ts';
import { expectedOf, numbersOf } from './layout.ts';
import { fastLimitOf } from './lesson.ts';
import { languageOf } from './limits.ts';
import { MACHINE_LESSONS, withMachineLessons } from './machine-lessons/index.ts';

const ruleset = withScoutLessons(tanks);
const lessons = ruleset.content(LESSONS);
const set = InstructionSet.of(ruleset);
const build = (source, lesson) => translate(source, languageOf(ruleset, lesson));
const check = (lesson, source) => judge(ruleset, lesson, source, lesson.syntax);

/** Lessons in which every layout has the same answer. */
const NOT_ABOUT_SENSING = [
  ...['first-steps', 'turning', 'reversing', 'firing', 'reloading'],
  ...['registers', 'counting', 'nested-loops', 'arguments'],
];

/** The solution's actions on the first layout, and the registers that it should leave, with no thinking at all. */
function memorised(lesson) {
  const { sources, ...terms } = lessonMatchOf(
    lesson,
    0,
    lesson.solution,
    check(lesson, lesson.solution).trials[0].turn,
  );
  const programs = sources.map(
    ({ source }, tank) => translate(source, { set, syntax: tank === 0 ? lesson.syntax : 'asm' }).bytecode,
  );
  const match = new Match(ruleset).start({ ...terms, programs });
  const lines = [];
  while (!match.outcome) {
    match.step();
    const { name, operands } = set.find(mnemonicAt(programs[0], match.detail(0).latest));
    if (!match.board().tanks[0].halted) lines.push(operands.length > 0 ? `${name} R2, R3` : name);
  }
  const answers = Object.entries(lesson.layouts[0].registers ?? {}).map(
    ([name, value]) => `SET ${name}, ${value}`,
  );
  // A teammate that runs the same program keeps out of it.
  const guard = terms.teams.lastIndexOf(0) > 0 ? ['CMP ID, 0', 'JNE end'] : [];
  return [...guard, ...lines, ...answers, 'end:'].join('\n');
}

/** With no arena: all that the first test expects, written out. */
function memorisedAnswer({ layouts: [layout] }) {
  const { registers = {}, memory = {}, output = '' } = expectedOf(layout);
  const labels = Object.keys({ ...layout.given?.memory, ...memory }).filter((place) => !/^\d/.test(place));
  return [
    ...labels.map((label) => `${label}: .zero 40`),
    layout.call ? `${layout.call.routine}:` : '',
    ...Object.entries(registers).map(([name, value]) => `SET ${name}, ${value}`),
    ...Object.entries(memory).flatMap(([place, words]) =>
      numbersOf(words).map((word, i) => `STORE [${place} + ${i}], ${word}`),
    ),
    ...[...output].map((character) => `OUTC ${character.charCodeAt(0)}`),
    layout.call ? 'RET' : '',
  ].join('\n');
}

const isProse = (text) => typeof text === 'string' && !text.includes('\n');

describe.each(lessons.map((lesson) => [lesson.name, lesson] as const))('%s', (name, lesson) => {
  test('the solution earns three stars, with no warning', () => {
    expect(build(lesson.solution, lesson).diagnostics).toEqual([]);
    const { stars, message } = check(lesson, lesson.solution);
    expect(stars, message).toBe(3);
  });

  test('the starter is free of errors and warnings, but fails a layout, and so does an empty program', () => {
    expect(build(lesson.starter, lesson).diagnostics).toEqual([]);
    for (const source of [lesson.starter, lesson.syntax === 'c' ? 'int main(void) {}' : ''])
      expect(check({ ...lesson, fixed: undefined }, source)).toMatchObject({
        passed: false,
        stars: 0,
        message: expect.stringMatching(hasArena(lesson) ? /^Layout/ : /^Test/),
      });
  });

  test('it has several layouts, hints in steps, and examples that assemble', () => {
    expect(
      new Set(lesson.layouts.map(({ map, given, call }) => map ?? JSON.stringify([given, call]))).size,
    ).toBeGreaterThan(1);
    expect(lesson.hints.length).toBeGreaterThan(1);
    for (const example of lesson.text.filter((text) => !isProse(text))) {
      const [source, syntax] = example.c ? [example.c, 'c'] : [example, 'asm'];
      expect(build(source, { ...lesson, syntax }).bytecode, source).toBeDefined();
    }
  });

  // A lesson with a runner of its own has this test beside it.
  if (!NOT_ABOUT_SENSING.includes(name) && !lesson.runner) {
    test('a memorised answer passes the first layout and fails another', () => {
      // The answers alone must tell it from a solution, with no help from the count of calls.
      const layouts = lesson.layouts.map((layout) => ({
        ...layout,
        expect: { ...layout.expect, calls: undefined },
      }));
      const source = hasArena(lesson) ? memorised(lesson) : memorisedAnswer(lesson);
      const [first, ...others] = check({ ...lesson, layouts, syntax: 'asm' }, source).trials;
      expect(first.fault).toBe('');
      expect(others.some(({ passed }) => !passed)).toBe(true);
    });
  }
});

test('no instruction, register, directive, named value or function of tank.h is used before a lesson has explained it', () => {
  const directives = ['.word', '.zero', '.string', '.equ', '.stack'];
  const functions = TANK_H.filter(({ needsArena, name }) => needsArena || name === 'random').map(
    ({ name }) => name,
  );
  const word = new RegExp(
    `\\b([A-Z][A-Z_]+|R\\d)\\b|\\.(${directives.map((name) => name.slice(1)).join('|')})\\b|\\b(${functions.join('|')})\\(`,
    'g',
  );
  const wordsIn = (texts) =>
    texts
      .map((text) => text.c ?? text)
      .join(' ')
      .match(word) ?? [];
  const explained = new Set();
  for (const { name, text, picture, task, hints, starter, solution } of lessons) {
    for (const word of wordsIn(text.filter(isProse))) explained.add(word);
    const early = wordsIn([...text, JSON.stringify(picture ?? ''), task, ...hints, starter, solution]).filter(
      (word) => !explained.has(word),
    );
    expect(early, name).toEqual([]);
  }
  const all = [
    ...set.instructions.map(({ name, aliases = [] }) => [name, ...aliases]),
    ...[...set.registers, ...set.events].map(({ name }) => [name]),
    ...directives.map((name) => [name]),
  ];
  expect(all.filter((spellings) => !spellings.some((word) => explained.has(word)))).toEqual([]);
});

test.each(lessons.slice(41).map((lesson) => [lesson.name, lesson] as const))(
  '%s has a picture, and targets near its solution',
  (_, lesson) => {
    const { size, turns } = check(lesson, lesson.solution);
    expect(lesson.picture.parts.length).toBeGreaterThan(0);
    expect(lesson.par.size / size).toBeLessThan(1.2);
    expect(fastLimitOf(lesson) / turns).toBeLessThan(1.35);
  },
);

test('without Clockwork, the course lacks only the scout’s lessons', () => {
  expect(withMachineLessons(tanks).content(LESSONS)).toEqual(lessons.filter(({ runner }) => !runner));
  expect(lessons.indexOf(MACHINE_LESSONS[0]) + 1).toBe(42);
});

test('the manual lists every id in order, since teachers’ scripts rely on them', () => {
  const listed = [...readFileSync('docs/academy.md', 'utf8').matchAll(/^\| \d+ +\| `([a-z-]+)`/gm)].map(
    ([, id]) => id,
  );
  expect(listed).toEqual(lessons.map(({ name }) => name));
  expect(listed).toHaveLength(63);
});
