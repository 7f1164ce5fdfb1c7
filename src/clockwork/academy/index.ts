import type { Ruleset } from '../../engine/index.ts';
import { type Lesson, type LessonRunner, withLessons } from '../../tanks/academy/index.ts';
import { MACHINE_LESSONS, TEAM_LESSONS } from '../../tanks/academy/machine-lessons/index.ts';
import { SCOUT_LESSONS } from './lessons.ts';
import { MAZE_RUNNER } from './maze-runner.ts';
import { SCOUT_MEMORY_LESSONS } from './memory-lesson.ts';

/** The tanks' rules, with the rest of the course after every other lesson. A screen gives a `runner` for the scout that it can show. */
export function withScoutLessons(tanks: Ruleset, runner: LessonRunner = MAZE_RUNNER): Ruleset {
  const inMaze = (lesson: Lesson): Lesson => ({ ...lesson, runner });
  return withLessons(tanks, [
    ...SCOUT_LESSONS.map(inMaze),
    ...MACHINE_LESSONS,
    ...SCOUT_MEMORY_LESSONS.map(inMaze),
    ...TEAM_LESSONS,
  ]);
}
