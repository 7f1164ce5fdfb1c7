import { describe, expect, test } from 'vitest';
import { assemble, InstructionSet } from '../../vm/index.ts';
import { ruleset } from '../testing/matches.ts';
import { judge, LESSONS } from './index.ts';

const lessons = ruleset.content(LESSONS);
const build = (source, core = false) => assemble(source, { set: InstructionSet.of(ruleset), core });

describe.each(lessons.map((lesson) => [lesson.name, lesson] as const))('%s', (_, lesson) => {
  const check = (source) => judge(ruleset, lesson, build(source, lesson.core).bytecode);

  test('the solution earns three stars, with no warning', () => {
    expect(build(lesson.solution, lesson.core).diagnostics).toEqual([]);
    const { stars, message } = check(lesson.solution);
    expect(stars, message).toBe(3);
  });

  test('the starter assembles but does not pass, and nor does an empty program', () => {
    expect(check(lesson.starter)).toMatchObject({ passed: false, stars: 0 });
    expect(check('')).toMatchObject({ passed: false, stars: 0 });
  });
});
