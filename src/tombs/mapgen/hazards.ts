import { ANTI_MAGIC, DARK } from '../rules/maps.ts';
import { apart, openness } from './chambers.ts';
import { best, ranked } from './choosing.ts';
import type { Level } from './level.ts';
import { ARRIVAL, HEART, WARDS } from './plan.ts';
import { SAFE_STEPS } from './quest.ts';
import { buildChute, landings, placeAt } from './shafts.ts';
import { behind, beyond, DOOR, EVERY_TILE, HALLWAY, INNER_SIDES, reverse } from './site.ts';
import { holdsTogether, setAside, stepsFrom, UNREACHED } from './walking.ts';

interface Hazard {
  /** The first level to have it. Each comes in by itself, so that a player can learn it. */
  readonly from: number;
  /** There is one more for each so many levels below that. */
  readonly every: number;
  readonly add: (level: Level, below?: Level) => void;
}

const HAZARDS: readonly Hazard[] = [
  { from: 2, every: 4, add: (level) => addZone(level, DARK, 7) },
  { from: 2, every: 2, add: addPit },
  { from: 3, every: 3, add: addSpinner },
  { from: 3, every: 2, add: addOneWayDoor },
  { from: 4, every: 3, add: (level, below) => below && buildChute(level, below) },
  { from: 5, every: 3, add: addTeleporter },
  { from: 6, every: 3, add: (level) => addZone(level, ANTI_MAGIC, 5) },
];

export function addHazards(level: Level, below?: Level): void {
  for (const { from, every, add } of HAZARDS) {
    for (let depth = from; depth <= level.depth; depth += every) add(level, below);
  }
}

function trapSpots({ site, fromWayIn }: Level): number[] {
  return site.freeTiles().filter((tile) => site.floor[tile] === HALLWAY && fromWayIn[tile] > SAFE_STEPS);
}

/** A zone spreads along the floor, so that its edges are walls and doorways. Stairs and landmark stay clear. */
function addZone({ site, dice, goal }: Level, zone: number, reach: number): void {
  const ward = dice.pick(WARDS.filter((each) => ![ARRIVAL, HEART, site.ward[goal]].includes(each)));
  const source = best(
    site.freeTiles(ward),
    dice,
    (tile) => (site.floor[tile] === HALLWAY ? 1 : 0) - site.zones[tile],
  );
  if (source === undefined) return;
  const steps = stepsFrom(site, source, (side) => site.isWithinWard(side));
  for (const tile of EVERY_TILE)
    if (steps[tile] !== UNREACHED && steps[tile] <= reach) site.zones[tile] |= zone;
}

/** A pit is on a way that people take, but there is always another. */
function addPit(level: Level): void {
  const { site, dice } = level;
  const pit = setAside(site, dice.shuffled(trapSpots(level).filter((tile) => site.exits(tile) > 1)));
  if (pit !== undefined) site.put(pit, { kind: 'pit' });
}

/** A spinner misleads only where the ways out look alike, and best of all in the dark. */
function addSpinner(level: Level): void {
  const { site, dice } = level;
  const spinner = best(
    trapSpots(level),
    dice,
    (tile) => Math.min(openness(site, tile), 3) * 2 + (site.zones[tile] & DARK),
  );
  if (spinner !== undefined) site.put(spinner, { kind: 'spinner' });
}

function addOneWayDoor({ site, dice }: Level): void {
  const suits = (tile: number): boolean => site.isFree(tile) && site.exits(tile) > 1;
  const doors = INNER_SIDES.filter(
    (side) => site.faces[side] === DOOR && suits(behind(side)) && suits(beyond(side)),
  );
  for (const door of ranked(doors, dice, (side) => -site.floor[behind(side)] - site.floor[beyond(side)])) {
    const side = dice.chance(50) ? door : reverse(door);
    site.barred[reverse(side)] = 1;
    if (holdsTogether(site, site.ward[behind(side)])) {
      site.hang(side, { oneWay: true });
      return;
    }
    site.barred[reverse(side)] = 0;
  }
}

/** A teleporter sends the party well away, and never nearer to the goal. */
function addTeleporter(level: Level): void {
  const { site, dice, fromGoal } = level;
  const landing = best(landings(level), dice, (tile) => (fromGoal[tile] >= 30 ? 1 : 0));
  if (landing === undefined) return;
  const spots = trapSpots(level).filter(
    (tile) => fromGoal[tile] <= fromGoal[landing] && apart(tile, landing) >= 10,
  );
  const teleporter = setAside(site, dice.shuffled(spots));
  if (teleporter === undefined) return;
  site.put(teleporter, { kind: 'teleporter', to: [placeAt(level, landing)] });
  site.taken[landing] = 1;
}
