import { API_VERSION, type Plugin, Ruleset } from '../engine/index.ts';
import { Body, Position } from '../grid/index.ts';
import { BUILT_IN_LESSONS, hasArena, LESSONS, type Lesson, lessonMapOf } from './academy/index.ts';
import { BUILT_IN_ARENAS } from './content/arenas.ts';
import { BOTS, BUILT_IN_BOTS, TEAM_BOTS } from './content/bots.ts';
import { LADDER } from './content/ladder.ts';
import { tankCpuPlugin } from './rules/actions.ts';
import { ARENAS } from './rules/arena.ts';
import { play, start } from './rules/commands.ts';
import { Bullet, MatchProgress, ModDice, Tank, Walls } from './rules/state.ts';
import { SYSTEMS, TURN } from './rules/turn.ts';

export const tanksPlugin: Plugin = {
  id: 'tanks',
  version: '1',
  apiVersion: API_VERSION,
  requires: [tankCpuPlugin.id],
  components: [Position, Body, Tank, Bullet],
  resources: [MatchProgress, Walls, ModDice],
  schedules: { begin: ['begin'], turn: TURN },
  systems: SYSTEMS,
  content: {
    [ARENAS]: BUILT_IN_ARENAS,
    [BOTS]: [...BUILT_IN_BOTS, ...TEAM_BOTS, ...LADDER],
    [LESSONS]: BUILT_IN_LESSONS,
  },
  commands: { start, play },
};

export function tanksRuleset(mods: readonly Plugin[] = []): Ruleset {
  return new Ruleset([tankCpuPlugin, tanksPlugin, ...mods]);
}

/** The same rules with only these mods, and those that they require. */
export function withOnlyMods({ plugins, mods }: Ruleset, ids: readonly string[]): Ruleset {
  const kept = new Set(ids);
  // Each comes after those that it requires.
  for (const { id, requires = [] } of mods.toReversed())
    if (kept.has(id)) for (const other of requires) kept.add(other);
  const gone = mods.map(({ id }) => id).filter((id) => !kept.has(id));
  return new Ruleset(
    plugins
      .filter(({ id }) => !gone.includes(id))
      .map((plugin) => ({ ...plugin, requires: plugin.requires?.filter((id) => !gone.includes(id)) })),
  );
}

const plainRules = new WeakMap<Ruleset, Ruleset>();

/** What the ladder is judged by: a mod can neither spoil a rung nor win it. */
export function withoutMods(ruleset: Ruleset): Ruleset {
  if (ruleset.mods.length === 0) return ruleset;
  const plain = plainRules.get(ruleset) ?? tanksRuleset();
  plainRules.set(ruleset, plain);
  return plain;
}

const lessonRules = new WeakMap<Ruleset, Map<Lesson, Ruleset>>();

/** Only a mod's own lesson is judged with the mods. Where it has one tank, unrelated mods bring only their content. */
export function rulesOfLesson(ruleset: Ruleset, lesson: Lesson): Ruleset {
  const mod = ruleset.mods.find(({ content }) => content?.[LESSONS]?.includes(lesson));
  if (!mod) return withoutMods(ruleset);
  const known = lessonRules.get(ruleset) ?? new Map<Lesson, Ruleset>();
  lessonRules.set(ruleset, known);
  if (
    !known.has(lesson) &&
    hasArena(lesson) &&
    lesson.layouts.some((layout) => lessonMapOf(layout, lesson.name).starts.length < 2)
  ) {
    // Their systems may count on a duel.
    const related = withOnlyMods(ruleset, [mod.id]).plugins.map(({ id }) => id);
    const idle = { systems: [], disables: [], views: [] };
    known.set(
      lesson,
      new Ruleset(ruleset.plugins.map((each) => (related.includes(each.id) ? each : { ...each, ...idle }))),
    );
  }
  return known.get(lesson) ?? ruleset;
}
