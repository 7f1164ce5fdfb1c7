import { DIRECTIONS } from '../../grid/index.ts';
import { beyond, ROCK, reverse, type Site, sideOf, TILES, WALL } from './site.ts';

export const UNREACHED = -1;

/** How a walker treats barred sides: passes them, is stopped by them, or is stopped when walking backwards. */
export type Doors = 'any' | 'plain' | 'backwards';

const ANY_WARD = -1;

// A dungeon takes several hundred floods, so they share their memory and take no callback.
const queue = new Int16Array(TILES);
const steps = new Int16Array(TILES);

/** Fills `steps`, and returns how many tiles it came to. Within a ward, it keeps off what is set aside. */
function flood(site: Site, start: number, doors: Doors, ward = ANY_WARD, limit = TILES): number {
  const { faces, barred, aside, ward: wards } = site;
  const [forwards, backwards] = [doors === 'plain', doors === 'backwards'];
  steps.fill(UNREACHED)[start] = 0;
  queue[0] = start;
  let count = 1;
  for (let next = 0; next < count && steps[queue[next]] < limit; next++) {
    const tile = queue[next];
    for (let side = tile * 4; side < tile * 4 + 4; side++) {
      if (faces[side] === WALL) continue;
      const neighbour = beyond(side);
      if (steps[neighbour] !== UNREACHED) continue;
      if ((forwards && barred[side]) || (backwards && barred[reverse(side)])) continue;
      if (ward !== ANY_WARD && (wards[neighbour] !== ward || aside[neighbour])) continue;
      steps[neighbour] = steps[tile] + 1;
      queue[count++] = neighbour;
    }
  }
  return count;
}

/** Steps from a tile to each other. */
export function stepsFrom(site: Site, start: number, doors: Doors = 'any'): Int16Array {
  flood(site, start, doors);
  return steps.slice();
}

/** Whether it is fewer than `limit` steps from one tile to another. */
export function isWithin(site: Site, from: number, to: number, limit: number, doors: Doors = 'any'): boolean {
  flood(site, from, doors, ANY_WARD, limit - 1);
  return steps[to] !== UNREACHED;
}

/**
 * Whether each of a ward's tiles can be walked to from each other, without leaving the ward, crossing a tile that
 * is set aside or passing a barred side. While this holds for every ward, the level is as sound as its plan.
 */
export function holdsTogether(site: Site, ward: number): boolean {
  let [count, start] = [0, 0];
  for (const tile of site.tilesOf(ward)) {
    if (site.floor[tile] === ROCK || site.aside[tile]) continue;
    count++;
    start = tile;
  }
  return flood(site, start, 'plain', ward) === count && flood(site, start, 'backwards', ward) === count;
}

/** Sets aside the first of these tiles that every route can do without, and returns it. */
export function setAside(site: Site, candidates: readonly number[]): number | undefined {
  return candidates.find((tile) => {
    const ways = DIRECTIONS.map((direction) => sideOf(tile, direction)).filter(
      (side) => site.faces[side] !== WALL,
    );
    // Side by side, one such tile could hide another.
    if (!site.isFree(tile) || ways.some((side) => site.aside[beyond(side)])) return false;
    site.aside[tile] = 1;
    if (holdsTogether(site, site.ward[tile])) return true;
    site.aside[tile] = 0;
    return false;
  });
}
