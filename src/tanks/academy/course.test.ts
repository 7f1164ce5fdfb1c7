import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { withScoutLessons } from '../../clockwork/academy/index.ts';
import { assemble, InstructionSet, mnemonicAt } from '../../vm/index.ts';
import { Match } from '../index.ts';
import { ruleset as tanks } from '../testing/matches.ts';
import { judge, LESSONS, lessonMatchOf } from './index.ts';

const ruleset = withScoutLessons(tanks);
const lessons = ruleset.content(LESSONS);
const set = InstructionSet.of(ruleset);
const build = (source, core = false) => assemble(source, { set, core });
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
  const blue = build(sources[0].source).bytecode;
  const match = new Match(ruleset).start({
    ...terms,
    programs: sources.map(({ source }) => build(source).bytecode),
  });
  const lines = [];
  while (!match.outcome) {
    match.step();
    const { name, operands } = set.find(mnemonicAt(blue, match.detail(0).latest));
    if (!match.board().tanks[0].halted) lines.push(operands.length > 0 ? `${name} R2, R3` : name);
  }
  const answers = Object.entries(lesson.layouts[0].registers ?? {}).map(
    ([name, value]) => `SET ${name}, ${value}`,
  );
  return [...lines, ...answers].join('\n');
}

describe.each(lessons.map((lesson) => [lesson.name, lesson] as const))('%s', (name, lesson) => {
  test('the solution earns three stars, with no warning', () => {
    expect(build(lesson.solution, lesson.core).diagnostics).toEqual([]);
    const { stars, message } = check(lesson, lesson.solution);
    expect(stars, message).toBe(3);
  });

  test('the starter is free of errors and warnings, but fails a layout, and so does an empty program', () => {
    expect(build(lesson.starter, lesson.core).diagnostics).toEqual([]);
    for (const source of [lesson.starter, ''])
      expect(check(lesson, source)).toMatchObject({
        passed: false,
        stars: 0,
        message: expect.stringMatching(/^Layout/),
      });
  });

  test('it has several layouts, hints in steps, and examples that assemble', () => {
    expect(new Set(lesson.layouts.map(({ map }) => map)).size).toBeGreaterThan(1);
    expect(lesson.hints.length).toBeGreaterThan(1);
    for (const example of lesson.text.filter((text) => text.includes('\n')))
      expect(build(example, lesson.core).bytecode, example).toBeDefined();
  });

  // A lesson with a runner of its own has this test beside it.
  if (!NOT_ABOUT_SENSING.includes(name) && !lesson.runner) {
    test('a memorised answer passes the first layout and fails another', () => {
      const [first, ...others] = check(lesson, memorised(lesson)).trials;
      expect(first.fault).toBe('');
      expect(others.some(({ passed }) => !passed)).toBe(true);
    });
  }
});

test('no instruction, sensor or named value is used before a lesson has explained it', () => {
  const wordsIn = (texts) => texts.join(' ').match(/\b[A-Z][A-Z_]+\b/g) ?? [];
  const explained = new Set();
  for (const { name, text, task, hints, starter, solution } of lessons) {
    for (const word of wordsIn(text.filter((paragraph) => !paragraph.includes('\n')))) explained.add(word);
    const early = wordsIn([...text, task, ...hints, starter, solution]).filter(
      (word) => !explained.has(word),
    );
    expect(early, name).toEqual([]);
  }
  expect(
    set.instructions.filter(
      ({ name, aliases = [], extended }) =>
        !extended && ![name, ...aliases].some((word) => explained.has(word)),
    ),
  ).toEqual([]);
});

test('the manual lists every id in order, since teachers’ scripts rely on them', () => {
  const listed = [...readFileSync('docs/academy.md', 'utf8').matchAll(/^\| \d+ +\| `([a-z-]+)`/gm)].map(
    ([, id]) => id,
  );
  expect(listed).toEqual(lessons.map(({ name }) => name));
  expect(listed.length).toBeGreaterThanOrEqual(26);
});
