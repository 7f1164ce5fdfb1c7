import { UNREACHED } from '../../grid/index.ts';
import { ANTI_MAGIC, DARK } from '../rules/maps/maps.ts';
import { distanceBetween, openness } from './chambers.ts';
import { best, ranked } from './choosing.ts';
import { blockFirstSpare, isConnected, isWithin, stepsFrom } from './distances.ts';
import type { Level } from './level.ts';
import { behind, beyond, DOOR, HALLWAY, INNER_SIDES, pointOf, reverse } from './level-grid.ts';
import { SAFE_STEPS } from './locks.ts';
import { ARRIVAL, WARDS } from './plan.ts';
import { buildChute, farFromStairs, landings, placeAt } from './shafts.ts';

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

function trapSpots({ grid, fromWayIn }: Level): number[] {
  return grid.freeTiles().filter((tile) => grid.floor[tile] === HALLWAY && fromWayIn[tile] > SAFE_STEPS);
}

/** A zone is a square within one ward, but takes a room whole or not at all. Stairs and landmark stay clear. */
function addZone({ grid, dice, goal, landmark, chambers }: Level, zone: number, reach: number): void {
  const ward = dice.pick(
    WARDS.filter((each) => ![ARRIVAL, grid.ward[landmark], grid.ward[goal]].includes(each)),
  );
  const source = best(grid.freeTiles(ward), dice, (tile) => grid.exits(tile) - 4 * grid.zones[tile]);
  if (source === undefined) return;
  const { x, y } = pointOf(source);
  const isNear = (tile: number): boolean =>
    Math.max(Math.abs(pointOf(tile).x - x), Math.abs(pointOf(tile).y - y)) <= reach;
  for (const { tiles } of chambers.filter((chamber) => chamber.ward === ward)) {
    const near = tiles.filter(isNear);
    const whole = tiles.includes(source) || 2 * near.length >= tiles.length ? tiles : [];
    for (const tile of tiles.length <= LARGEST_ROOM ? whole : near) grid.zones[tile] |= zone;
  }
}

/** A pit is on a way that people take, but there is always another. */
function addPit(level: Level): void {
  const { grid, dice } = level;
  const pit = blockFirstSpare(grid, dice.shuffled(trapSpots(level).filter((tile) => grid.exits(tile) > 1)));
  if (pit !== undefined) grid.put(pit, { kind: 'pit' });
}

/** A spinner misleads only where the ways out look alike, and best of all in the dark. */
function addSpinner(level: Level): void {
  const { grid, dice } = level;
  const spinner = best(
    trapSpots(level),
    dice,
    (tile) => Math.min(openness(grid, tile), 3) * 2 + (grid.zones[tile] & DARK),
  );
  if (spinner !== undefined) grid.put(spinner, { kind: 'spinner' });
}

/** A one-way door leads onward, so it lengthens the way home and never the way to the gate. */
function addOneWayDoor({ grid, dice, wayIn, fromWayIn }: Level): void {
  const keyless = stepsFrom(grid, wayIn, 'plain');
  const suits = (tile: number): boolean => grid.isFree(tile) && grid.exits(tile) > 1;
  const doors = INNER_SIDES.filter(
    (side) => grid.faces[side] === DOOR && suits(behind(side)) && suits(beyond(side)),
  );
  for (const door of ranked(doors, dice, (side) => -grid.floor[behind(side)] - grid.floor[beyond(side)])) {
    const steps = keyless[behind(door)] === UNREACHED ? fromWayIn : keyless;
    const side = steps[behind(door)] < steps[beyond(door)] ? door : reverse(door);
    grid.barred[reverse(side)] = 1;
    const isBypassed = isWithin(grid, beyond(side), behind(side), LEAST_WAY_ROUND, 'plain');
    if (!isBypassed && isConnected(grid, grid.ward[behind(side)])) {
      grid.addSpecialDoor(side, { oneWay: true });
      return;
    }
    grid.barred[reverse(side)] = 0;
  }
}

function addTeleporter(level: Level): void {
  const { grid, dice } = level;
  const [landing] = dice.shuffled(landings(level));
  if (landing === undefined) return;
  const spots = farFromStairs(level).filter(
    (tile) => grid.floor[tile] === HALLWAY && distanceBetween(tile, landing) >= 10,
  );
  const teleporter = blockFirstSpare(grid, dice.shuffled(spots));
  if (teleporter === undefined) return;
  grid.put(teleporter, { kind: 'teleporter', to: [placeAt(level, landing)] });
  grid.taken[landing] = 1;
}
