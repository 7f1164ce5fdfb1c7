import { API_VERSION, type Plugin, Ruleset } from '../../engine/index.ts';
import { LESSONS, type Lesson } from './lesson.ts';

/** The same rules, with these lessons after all that it has. Call it once for a ruleset. */
export function withLessons(tanks: Ruleset, lessons: readonly Lesson[]): Ruleset {
  // A mod was checked without these lessons, so it keeps any name that it shares with one.
  const taken = tanks.content(LESSONS).map(({ name }) => name);
  const plugin: Plugin = {
    id: 'tanks:later-lessons',
    version: '1',
    apiVersion: API_VERSION,
    requires: tanks.plugins.map(({ id }) => id),
    content: { [LESSONS]: lessons.filter(({ name }) => !taken.includes(name)) },
  };
  return new Ruleset([...tanks.plugins, plugin]);
}
