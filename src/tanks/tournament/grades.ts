import type { Ruleset } from '../../engine/index.ts';
import { judge, type Lesson, type Trial } from '../academy/index.ts';
import { canPlay, type Entry, whyRejected } from './entries.ts';

export interface Grade {
  readonly entry: Entry;
  readonly passed: boolean;
  readonly size: number;
  readonly turns: number;
  readonly stars: number;
  readonly message: string;
  /** One for each layout, or none for a rejected entry. */
  readonly trials: readonly Trial[];
}

/** What the academy would tell the student. A rejected entry fails, with its error as the message. */
export function gradeOf(ruleset: Ruleset, lesson: Lesson, entry: Entry): Grade {
  if (canPlay(entry)) return { entry, ...judge(ruleset, lesson, entry.bytecode, entry.lines) };
  return { entry, passed: false, size: 0, turns: 0, stars: 0, message: whyRejected(entry), trials: [] };
}

export function summaryOf(lesson: Lesson, grades: readonly Grade[]): string {
  return `${grades.filter(({ passed }) => passed).length} of ${grades.length} passed "${lesson.title}".`;
}
