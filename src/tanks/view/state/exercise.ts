import { type Ground, groundOf, type Lesson, type Trial, verdictOn } from '../../academy/index.ts';
import { SIDES, type Side } from '../../index.ts';

/** What makes a match one layout of a lesson, which nobody wins and in which a program may simply end. */
export interface Exercise extends Ground {
  /** Shown in place of the match's own result. */
  readonly verdict: string;
}

export function exerciseOf(lesson: Lesson, layout: number, trial: Trial): Exercise {
  return {
    ...groundOf(lesson.layouts[layout], lesson.name),
    verdict: verdictOn(layout, trial),
  };
}

/** The tanks to show. A lesson with no enemy still has a red tank, which takes no part. */
export function sidesIn(exercise?: Exercise): readonly Side[] {
  return exercise?.hasEnemy === false ? ['blue'] : SIDES;
}
