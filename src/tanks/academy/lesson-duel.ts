import type { Duel } from '../rules/duel.ts';
import { groundOf } from './ground.ts';
import { enemyOf, type Lesson } from './lesson.ts';

/** The match that a program plays on one layout, as far as `lastTurn`: the turn that settled its trial. */
export function duelOf(lesson: Lesson, index: number, source: string, lastTurn: number): Duel {
  const layout = lesson.layouts[index];
  return {
    names: { blue: 'You', red: 'Enemy' },
    sources: { blue: source, red: enemyOf(layout) },
    arena: groundOf(layout, lesson.name).arena,
    seed: layout.seed ?? 0,
    turnLimit: lastTurn,
    // A core lesson limits the student, and not its enemy.
    core: false,
  };
}
