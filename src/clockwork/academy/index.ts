import { API_VERSION, type Plugin, Ruleset } from '../../engine/index.ts';
import { LESSONS, type LessonRunner, MACHINE_LESSONS } from '../../tanks/academy/index.ts';
import { SCOUT_LESSONS } from './lessons.ts';
import { MAZE_RUNNER } from './maze-runner.ts';

/** The tanks' rules, with the rest of the course after every other lesson. A screen gives a `runner` for the scout that it can show. */
export function withScoutLessons(tanks: Ruleset, runner: LessonRunner = MAZE_RUNNER): Ruleset {
  // A mod was checked without these lessons, so it keeps any name that it shares with one.
  const taken = tanks.content(LESSONS).map(({ name }) => name);
  const lessons = [...SCOUT_LESSONS.map((lesson) => ({ ...lesson, runner })), ...MACHINE_LESSONS].filter(
    ({ name }) => !taken.includes(name),
  );
  const plugin: Plugin = {
    id: 'clockwork:lessons',
    version: '1',
    apiVersion: API_VERSION,
    requires: tanks.plugins.map(({ id }) => id),
    content: { [LESSONS]: lessons },
  };
  return new Ruleset([...tanks.plugins, plugin]);
}
