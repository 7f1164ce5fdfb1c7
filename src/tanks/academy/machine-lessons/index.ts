// Not in the academy's index, so that only the screens with lessons download these.
import type { Ruleset } from '../../../engine/index.ts';
import type { Lesson } from '../lesson.ts';
import { withLessons } from '../with-lessons.ts';
import { ARRAYS } from './arrays.ts';
import { CODES } from './codes.ts';
import { COMPILING } from './compiling.ts';
import { FRAMES } from './frames.ts';
import { INTERRUPTS } from './interrupts.ts';
import { MEMORY } from './memory.ts';
import { TANK_C } from './tank-c.ts';
import { TEAMS } from './teams.ts';

/** These follow Clockwork's chapter and any mod's lessons, whose numbers are in teachers' scripts. */
export const MACHINE_LESSONS: readonly Lesson[] = [
  MEMORY,
  ARRAYS,
  CODES,
  FRAMES,
  INTERRUPTS,
  COMPILING,
  TANK_C,
]
  .flat()
  .map((lesson) => ({ ...lesson, part: 'The whole machine' }));

/** These end the course, after Clockwork's second chapter. */
export const TEAM_LESSONS: readonly Lesson[] = TEAMS.map((lesson) => ({
  ...lesson,
  part: 'More than two tanks',
}));

/** The whole course, while Clockwork is switched off. */
export function withMachineLessons(tanks: Ruleset): Ruleset {
  return withLessons(tanks, [...MACHINE_LESSONS, ...TEAM_LESSONS]);
}
