import { type Lesson, type LessonMap, lessonMapOf, type Trial, verdictOn } from '../../academy/index.ts';

/** What makes a match one layout of a lesson, which nobody wins and in which a program may simply end. */
export interface Exercise extends LessonMap {
  /** Shown in place of the match's own result. */
  readonly verdict: string;
}

export function exerciseOf(lesson: Lesson, layout: number, trial: Trial): Exercise {
  return {
    ...lessonMapOf(lesson.layouts[layout], lesson.name),
    verdict: verdictOn(lesson, layout, trial),
  };
}
