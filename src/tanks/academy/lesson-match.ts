import { textOf } from '../../vm/index.ts';
import type { MatchSpec } from '../rules/duel.ts';
import { givenProgramsOf } from './layout.ts';
import type { Lesson } from './lesson.ts';
import { lessonMapOf } from './lesson-map.ts';

/** The match that a program plays on one layout, as far as `lastTurn`: the turn that settled its trial. */
export function lessonMatchOf(lesson: Lesson, index: number, source: string, lastTurn: number): MatchSpec {
  const layout = lesson.layouts[index];
  const { arena, starts, teams } = lessonMapOf(layout, lesson.name);
  return {
    sources: givenProgramsOf(layout, teams).map((given) =>
      given === undefined ? textOf({ source, syntax: lesson.syntax }) : { source: given },
    ),
    arena,
    starts,
    teams,
    seed: layout.seed ?? 0,
    turnLimit: lastTurn,
    // A core lesson limits the student, and not its enemy.
    core: false,
  };
}
