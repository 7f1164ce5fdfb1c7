import { Dice } from '../../engine/index.ts';
import { DEPTHS, type Style } from '../rules/maps/maps.ts';
import { Area } from './area.ts';
import { type Chamber, chambersOf } from './chambers.ts';
import { ranked } from './choosing.ts';
import { blockFirstSpare, isConnected, stepsFrom } from './distances.ts';
import { connectWards, joinWards } from './joining.ts';
import { CELL, LevelGrid } from './level-grid.ts';
import { placeLair, placeLocks } from './locks.ts';
import type { Lock } from './names.ts';
import { ARRIVAL, GOAL, type Plan, planLevel, WARDS } from './plan.ts';
import { hideHoard, hidePassages } from './secrets.ts';
import { bossHall } from './styles/boss-hall.ts';
import { BUILDERS } from './styles/index.ts';

/** The fewest steps from the way in to the way down, even with every door open and every secret known. */
export const LEAST_STEPS = 40;

export interface LevelSpec {
  readonly seed: string;
  readonly depth: number;
  readonly style: Style;
  readonly gate: Lock;
  readonly vault: Lock;
}

/** A level with its plan carried out, but with no ways to other levels, hazards or furniture. */
export interface Level extends LevelSpec {
  readonly grid: LevelGrid;
  readonly plan: Plan;
  readonly dice: Dice;
  readonly wayIn: number;
  /** The stairs down, or the boss. */
  readonly goal: number;
  readonly landmark: number;
  readonly chambers: readonly Chamber[];
  /** Steps to each tile, through any door. */
  readonly fromWayIn: Int16Array;
  readonly fromGoal: Int16Array;
}

/** A layout that has no room for its plan is thrown away. Most have, so this ends soon. */
export function buildLevel(spec: LevelSpec): Level {
  for (let attempt = 0; ; attempt++) {
    const level = tryLevel(spec, Dice.for(spec.seed, 'level', spec.depth, attempt));
    if (level) return level;
  }
}

function tryLevel(spec: LevelSpec, dice: Dice): Level | undefined {
  const plan = planLevel(dice);
  const grid = new LevelGrid();
  const { wards, landmark, landmarks } = BUILDERS[spec.style](new Area(grid).reflectedAtRandom(dice), dice);
  const boss = spec.depth === DEPTHS ? bossHall(wards[GOAL]) : undefined;
  connectWards(grid, dice);
  if (!grid.isFree(landmark)) return undefined;
  grid.put(landmark, { kind: 'landmark', name: dice.pick(landmarks) });

  const gate = joinWards(grid, plan, spec.gate.opens, dice);
  if (gate === undefined || !WARDS.every((ward) => isConnected(grid, ward))) return undefined;
  grid.mirror = undefined;
  hidePassages(grid, plan, dice);

  const goal = blockFirstSpare(
    grid,
    boss === undefined ? stairPlaces(grid, GOAL, landmark, 0, dice) : [boss],
  );
  if (goal === undefined) return undefined;
  const wayIn = blockFirstSpare(grid, stairPlaces(grid, ARRIVAL, goal, LEAST_STEPS, dice));
  if (wayIn === undefined) return undefined;

  const [fromWayIn, fromGoal] = [stepsFrom(grid, wayIn), stepsFrom(grid, goal)];
  const chambers = chambersOf(grid);
  const level = { ...spec, grid, plan, dice, wayIn, goal, landmark, chambers, fromWayIn, fromGoal };
  const lair = placeLair(level);
  return lair && placeLocks(level, gate, lair) && hideHoard(grid, chambers, dice) ? level : undefined;
}

/** Places for stairs in a ward, at least `least` steps from a tile. Far nooks come first. */
function stairPlaces(grid: LevelGrid, ward: number, from: number, least: number, dice: Dice): number[] {
  const steps = stepsFrom(grid, from);
  const tiles = grid.freeTiles(ward).filter((tile) => steps[tile] >= least);
  return ranked(
    tiles,
    dice,
    (tile) => steps[tile] - 3 * grid.exits(tile) - (grid.floor[tile] === CELL ? 12 : 0),
  );
}
