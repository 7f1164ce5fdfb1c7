// A run through a generated level, as `treads scout` makes it.
import { frozen, type Ruleset } from '../engine/index.ts';
import { DIRECTIONS, turned } from '../grid/index.ts';
import { countTiles, type DungeonMap, isPlainWay, type LevelMap, type Point } from '../tombs/rules/index.ts';
import type { Halt } from '../vm/index.ts';
import { PracticeWorld } from './practice-world.ts';
import { trailOf } from './rules/runs.ts';
import type { Ending, ScoutProgram } from './rules/state.ts';

export const LEVEL_RUN_TURNS = 1000;

export interface LevelRun {
  readonly turns: number;
  /** The entrance, and then a tile for each step. */
  readonly path: readonly Point[];
  /** How many tiles it saw. */
  readonly seen: number;
  readonly ending: Ending;
  readonly haltReason: Halt | null;
}

/** With its right hand on a wall, where there is one: in the open, a wall follower would only go round in a ring. */
export function facingAtEntrance(level: LevelMap): number {
  const entrance = level.features.find(({ kind }) => kind === 'entrance') as Point;
  const ways = DIRECTIONS.filter((direction) => isPlainWay(level, entrance, direction));
  return ways.find((way) => !isPlainWay(level, entrance, turned(way, 1))) ?? ways.at(0) ?? 0;
}

/** There are no monsters, and nobody picks the scout up as it passes the entrance. */
export function runLevel(
  ruleset: Ruleset,
  map: DungeonMap,
  program: ScoutProgram,
  spring: number = LEVEL_RUN_TURNS,
): LevelRun {
  const levels = map.levels.map((level) => ({
    ...level,
    features: level.features.filter(({ kind }) => kind !== 'patrol'),
  }));
  const ground = new PracticeWorld(ruleset).start({
    ...{ ...program, map: frozen({ ...map, levels }), seed: map.seed },
    ...{ spring, facing: facingAtEntrance(levels[0]), awaited: false },
  });
  const haltReason = ground.play(spring).find((event) => event.type === 'scoutHalted')?.why ?? null;
  const path = trailOf(ground.scout);
  const { turn, seen, ending } = ground.scout;
  return { turns: turn, path, seen: countTiles(seen), ending: ending as Ending, haltReason };
}
