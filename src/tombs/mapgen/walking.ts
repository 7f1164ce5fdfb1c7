import { behind, beyond, DIRECTIONS, ROCK, reverse, type Site, sideOf, TILES, WALL } from './site.ts';

export const UNREACHED = -1;

/** Spreads from a tile, nearest first, and returns the tiles that it came to. `steps` gets the distance of each. */
function flood(site: Site, start: number, steps: Int16Array, passes?: (side: number) => boolean): number[] {
  const { faces } = site;
  const tiles = [start];
  steps.fill(UNREACHED)[start] = 0;
  for (let next = 0; next < tiles.length; next++) {
    const tile = tiles[next];
    for (let side = tile * 4; side < tile * 4 + 4; side++) {
      if (faces[side] === WALL) continue;
      const neighbour = beyond(side);
      if (steps[neighbour] !== UNREACHED || (passes && !passes(side))) continue;
      steps[neighbour] = steps[tile] + 1;
      tiles.push(neighbour);
    }
  }
  return tiles;
}

/** Steps from a tile to each other. Unless `passes` says otherwise, every door lets the walker through. */
export function stepsFrom(site: Site, start: number, passes?: (side: number) => boolean): Int16Array {
  const steps = new Int16Array(TILES);
  flood(site, start, steps, passes);
  return steps;
}

/** For floods whose distances are not kept. A dungeon needs about a thousand. */
const scratch = new Int16Array(TILES);

/** Whether it is fewer than `steps` from one tile to another, through any door. */
export function isWithin(site: Site, from: number, to: number, steps: number): boolean {
  return flood(site, from, scratch, (side) => scratch[behind(side)] + 1 < steps).includes(to);
}

/**
 * Whether each of a ward's tiles can be walked to from each other, without leaving the ward, crossing a tile that
 * is set aside or passing a barred side. While this holds for every ward, the level is as sound as its plan.
 */
export function holdsTogether(site: Site, ward: number): boolean {
  const { aside, barred, floor } = site;
  const tiles = site.tilesOf(ward).filter((tile) => floor[tile] !== ROCK && !aside[tile]);
  const stays = (side: number): boolean => site.ward[beyond(side)] === ward && !aside[beyond(side)];
  const spans = (passes: (side: number) => boolean): boolean =>
    flood(site, tiles[0], scratch, passes).length === tiles.length;
  return (
    tiles.length > 0 &&
    spans((side) => !barred[side] && stays(side)) &&
    spans((side) => !barred[reverse(side)] && stays(side))
  );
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
