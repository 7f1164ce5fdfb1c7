import { beyond, EVERY_TILE, ROCK, reverse, type Site, TILES, WALL } from './site.ts';

export const UNREACHED = -1;

/** Steps from a tile to each other. Unless `passes` says otherwise, every door lets the walker through. */
export function stepsFrom(site: Site, start: number, passes?: (side: number) => boolean): number[] {
  const steps: number[] = new Array(TILES).fill(UNREACHED);
  const queue = [start];
  steps[start] = 0;
  for (const tile of queue) {
    for (let side = tile * 4; side < tile * 4 + 4; side++) {
      if (site.faces[side] === WALL || steps[beyond(side)] !== UNREACHED || (passes && !passes(side)))
        continue;
      steps[beyond(side)] = steps[tile] + 1;
      queue.push(beyond(side));
    }
  }
  return steps;
}

/**
 * Whether each of a ward's tiles can be walked to from each other, without leaving the ward, crossing a tile that
 * is set aside or passing a barred side. While this holds for every ward, the level is as sound as its plan.
 */
export function holdsTogether(site: Site, ward: number): boolean {
  const counts = (tile: number): boolean =>
    site.ward[tile] === ward && site.floor[tile] !== ROCK && !site.aside[tile];
  const tiles = EVERY_TILE.filter(counts);
  if (tiles.length === 0) return false;
  const out = stepsFrom(site, tiles[0], (side) => !site.barred[side] && counts(beyond(side)));
  const back = stepsFrom(site, tiles[0], (side) => !site.barred[reverse(side)] && counts(beyond(side)));
  return tiles.every((tile) => out[tile] !== UNREACHED && back[tile] !== UNREACHED);
}

/** Sets aside the first of these tiles that every route can do without, and returns it. */
export function setAside(site: Site, candidates: readonly number[]): number | undefined {
  return candidates.find((tile) => {
    const neighbours = [0, 1, 2, 3]
      .map((direction) => tile * 4 + direction)
      .filter((side) => site.faces[side] !== WALL)
      .map(beyond);
    // Side by side, one such tile could hide another.
    if (!site.isFree(tile) || neighbours.some((neighbour) => site.aside[neighbour])) return false;
    site.aside[tile] = 1;
    if (holdsTogether(site, site.ward[tile])) return true;
    site.aside[tile] = 0;
    return false;
  });
}
