import type { Ruleset } from '../../engine/index.ts';
import { assemblyFor, judgeProgram, type Lesson, type Trial } from '../academy/index.ts';
import { rulesOfLesson } from '../plugin.ts';
import { type Assembled, type Entry, MOST_ERRORS, whyRejected } from './entries.ts';

/** How a program did in a lesson. It is plain data, which a worker can send. */
export interface LessonResult {
  readonly passed: boolean;
  readonly size: number;
  readonly turns: number;
  readonly stars: number;
  readonly message: string;
  /** One for each layout, or none for a rejected entry. */
  readonly trials: readonly Trial[];
}

export interface Grade extends LessonResult {
  readonly entry: Entry;
}

/**
 * What the academy would tell the student. A rejected program fails, with its error as the message.
 * It is assembled afresh, as the lesson says. `core` holds it to the core even if the lesson does not.
 */
export function lessonResultOf(
  ruleset: Ruleset,
  lesson: Lesson,
  given: Assembled,
  core?: boolean,
): LessonResult {
  const rules = rulesOfLesson(ruleset, lesson);
  const terms = core ? { ...lesson, core } : lesson;
  // A file that could not be read has an error and no text.
  const isUnread = given.source === '' && !given.bytecode;
  const program = isUnread ? given : assemblyFor(rules, terms, given, MOST_ERRORS);
  const { bytecode } = program;
  if (bytecode) return judgeProgram(rules, terms, { ...program, bytecode }, given.source);
  return { passed: false, size: 0, turns: 0, stars: 0, message: whyRejected(program), trials: [] };
}

export function gradeOf(ruleset: Ruleset, lesson: Lesson, entry: Entry, core?: boolean): Grade {
  return { entry, ...lessonResultOf(ruleset, lesson, entry, core) };
}

export function summaryOf(lesson: Lesson, grades: readonly Grade[]): string {
  return `${grades.filter(({ passed }) => passed).length} of ${grades.length} passed "${lesson.title}".`;
}
