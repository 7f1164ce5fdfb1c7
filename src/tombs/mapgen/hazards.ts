import { ANTI_MAGIC, DARK } from '../rules/maps/maps.ts';
import { apart, openness } from './chambers.ts';
import { best, ranked } from './choosing.ts';
import type { Level } from './level.ts';
import { ARRIVAL, WARDS } from './plan.ts';
import { SAFE_STEPS } from './quest.ts';
import { buildChute, farFromStairs, landings, placeAt } from './shafts.ts';
import { behind, beyond, DOOR, HALLWAY, INNER_SIDES, pointOf, reverse } from './site.ts';
import { holdsTogether, isWithin, setAside, stepsFrom, UNREACHED } from './walking.ts';

interface Hazard {
  /** The first level to have it. Each comes in by itself, so that a player can learn it. */
  readonly from: number;
  /** There is one more for each so many levels below that. */
  readonly every: number;
  readonly add: (level: Level, below?: Level) => void;
}

const HAZARDS: readonly Hazard[] = [
  { from: 2, every: 4, add: (level) => addZone(level, DARK, 4) },
  { from: 2, every: 2, add: addPit },
  { from: 3, every: 3, add: addSpinner },
  { from: 3, every: 2, add: addOneWayDoor },
  { from: 4, every: 3, add: (level, below) => below && buildChute(level, below) },
  { from: 5, every: 3, add: addTeleporter },
  { from: 6, every: 3, add: (level) => addZone(level, ANTI_MAGIC, 3) },
];

/** A chamber with more tiles than this is a hall or a run of corridors. */
const LARGEST_ROOM = 40;
/** A one-way door means nothing with another door beside it. */
const LEAST_WAY_ROUND = 7;

export function addHazards(level: Level, below?: Level): void {
  for (const { from, every, add } of HAZARDS) {
    for (let depth = from; depth <= level.depth; depth += every) add(level, below);
  }
}

function trapSpots({ site, fromWayIn }: Level): number[] {
  return site.freeTiles().filter((tile) => site.floor[tile] === HALLWAY && fromWayIn[tile] > SAFE_STEPS);
}

/** A zone is a square within one ward, but takes a room whole or not at all. Stairs and landmark stay clear. */
function addZone({ site, dice, goal, landmark, chambers }: Level, zone: number, reach: number): void {
  const ward = dice.pick(
    WARDS.filter((each) => ![ARRIVAL, site.ward[landmark], site.ward[goal]].includes(each)),
  );
  const source = best(site.freeTiles(ward), dice, (tile) => site.exits(tile) - 4 * site.zones[tile]);
  if (source === undefined) return;
  const { x, y } = pointOf(source);
  const isNear = (tile: number): boolean =>
    Math.max(Math.abs(pointOf(tile).x - x), Math.abs(pointOf(tile).y - y)) <= reach;
  for (const { tiles } of chambers.filter((chamber) => chamber.ward === ward)) {
    const near = tiles.filter(isNear);
    const whole = tiles.includes(source) || 2 * near.length >= tiles.length ? tiles : [];
    for (const tile of tiles.length <= LARGEST_ROOM ? whole : near) site.zones[tile] |= zone;
  }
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

/** A one-way door leads onward, so it lengthens the way home and never the way to the gate. */
function addOneWayDoor({ site, dice, wayIn, fromWayIn }: Level): void {
  const keyless = stepsFrom(site, wayIn, 'plain');
  const suits = (tile: number): boolean => site.isFree(tile) && site.exits(tile) > 1;
  const doors = INNER_SIDES.filter(
    (side) => site.faces[side] === DOOR && suits(behind(side)) && suits(beyond(side)),
  );
  for (const door of ranked(doors, dice, (side) => -site.floor[behind(side)] - site.floor[beyond(side)])) {
    const steps = keyless[behind(door)] === UNREACHED ? fromWayIn : keyless;
    const side = steps[behind(door)] < steps[beyond(door)] ? door : reverse(door);
    site.barred[reverse(side)] = 1;
    const isBypassed = isWithin(site, beyond(side), behind(side), LEAST_WAY_ROUND, 'plain');
    if (!isBypassed && holdsTogether(site, site.ward[behind(side)])) {
      site.hang(side, { oneWay: true });
      return;
    }
    site.barred[reverse(side)] = 0;
  }
}

function addTeleporter(level: Level): void {
  const { site, dice } = level;
  const [landing] = dice.shuffled(landings(level));
  if (landing === undefined) return;
  const spots = farFromStairs(level).filter(
    (tile) => site.floor[tile] === HALLWAY && apart(tile, landing) >= 10,
  );
  const teleporter = setAside(site, dice.shuffled(spots));
  if (teleporter === undefined) return;
  site.put(teleporter, { kind: 'teleporter', to: [placeAt(level, landing)] });
  site.taken[landing] = 1;
}
