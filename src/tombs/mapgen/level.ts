import { Dice } from '../../engine/index.ts';
import { DEPTHS, type Style } from '../rules/maps/maps.ts';
import { type Chamber, chambersOf } from './chambers.ts';
import { ranked } from './choosing.ts';
import { joinWards, knit } from './joining.ts';
import type { Lock } from './names.ts';
import { ARRIVAL, GOAL, type Plan, planLevel, WARDS } from './plan.ts';
import { Plot } from './plot.ts';
import { placeLair, placeLocks } from './quest.ts';
import { hideHoard, hidePassages } from './secrets.ts';
import { CELL, Site } from './site.ts';
import { bossHall } from './styles/boss-hall.ts';
import { BUILDERS } from './styles/index.ts';
import { holdsTogether, setAside, stepsFrom } from './walking.ts';

/** The fewest steps from the way in to the way down, even with every door open and every secret known. */
export const LEAST_STEPS = 40;

export interface Brief {
  readonly seed: string;
  readonly depth: number;
  readonly style: Style;
  readonly gate: Lock;
  readonly vault: Lock;
}

/** A level with its plan carried out, but with no ways to other levels, hazards or furniture. */
export interface Level extends Brief {
  readonly site: Site;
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
export function buildLevel(brief: Brief): Level {
  for (let attempt = 0; ; attempt++) {
    const level = tryLevel(brief, Dice.for(brief.seed, 'level', brief.depth, attempt));
    if (level) return level;
  }
}

function tryLevel(brief: Brief, dice: Dice): Level | undefined {
  const plan = planLevel(dice);
  const site = new Site();
  const { wards, landmark, landmarks } = BUILDERS[brief.style](new Plot(site).tossed(dice), dice);
  const boss = brief.depth === DEPTHS ? bossHall(wards[GOAL]) : undefined;
  knit(site, dice);
  if (!site.isFree(landmark)) return undefined;
  site.put(landmark, { kind: 'landmark', name: dice.pick(landmarks) });

  const gate = joinWards(site, plan, brief.gate.opens, dice);
  if (gate === undefined || !WARDS.every((ward) => holdsTogether(site, ward))) return undefined;
  site.mirror = undefined;
  hidePassages(site, plan, dice);

  const goal = setAside(site, boss === undefined ? stairwells(site, GOAL, landmark, 0, dice) : [boss]);
  if (goal === undefined) return undefined;
  const wayIn = setAside(site, stairwells(site, ARRIVAL, goal, LEAST_STEPS, dice));
  if (wayIn === undefined) return undefined;

  const [fromWayIn, fromGoal] = [stepsFrom(site, wayIn), stepsFrom(site, goal)];
  const chambers = chambersOf(site);
  const level = { ...brief, site, plan, dice, wayIn, goal, landmark, chambers, fromWayIn, fromGoal };
  const lair = placeLair(level);
  return lair && placeLocks(level, gate, lair) && hideHoard(site, chambers, dice) ? level : undefined;
}

/** Places for stairs in a ward, at least `least` steps from a tile. Far nooks come first. */
function stairwells(site: Site, ward: number, from: number, least: number, dice: Dice): number[] {
  const steps = stepsFrom(site, from);
  const tiles = site.freeTiles(ward).filter((tile) => steps[tile] >= least);
  return ranked(
    tiles,
    dice,
    (tile) => steps[tile] - 3 * site.exits(tile) - (site.floor[tile] === CELL ? 12 : 0),
  );
}
