import { BreadthFirstSearch, DIRECTIONS, UNREACHED } from '../../grid/index.ts';
import { beyond, type LevelGrid, ROCK, reverse, sideOf, TILES, WALL } from './level-grid.ts';

/** How a walker treats barred sides: passes them, is stopped by them, or is stopped when walking backwards. */
export type Doors = 'any' | 'plain' | 'backwards';

const ANY_WARD = -1;

const search = new BreadthFirstSearch(TILES);
const { steps } = search;

/** Fills `steps`, and returns how many tiles it came to. Within a ward, it keeps off blocked tiles. */
function flood(grid: LevelGrid, start: number, doors: Doors, ward = ANY_WARD, limit = TILES): number {
  const { faces, barred, blocked, ward: wards } = grid;
  const [forwards, backwards] = [doors === 'plain', doors === 'backwards'];
  search.run(start, (tile) => {
    if (steps[tile] >= limit) return;
    for (let side = tile * 4; side < tile * 4 + 4; side++) {
      if (faces[side] === WALL) continue;
      const neighbour = beyond(side);
      if (steps[neighbour] !== UNREACHED) continue;
      if ((forwards && barred[side]) || (backwards && barred[reverse(side)])) continue;
      if (ward !== ANY_WARD && (wards[neighbour] !== ward || blocked[neighbour])) continue;
      search.reach(neighbour, tile);
    }
  });
  return search.count;
}

/** Steps from a tile to each other. */
export function stepsFrom(grid: LevelGrid, start: number, doors: Doors = 'any'): Int16Array {
  flood(grid, start, doors);
  return steps.slice();
}

/** Whether it is fewer than `limit` steps from one tile to another. */
export function isWithin(
  grid: LevelGrid,
  from: number,
  to: number,
  limit: number,
  doors: Doors = 'any',
): boolean {
  flood(grid, from, doors, ANY_WARD, limit - 1);
  return steps[to] !== UNREACHED;
}

/**
 * Whether each of a ward's tiles can be walked to from each other, without leaving the ward, crossing a tile that
 * is blocked or passing a barred side. While this holds for every ward, every route in the plan exists.
 */
export function isConnected(grid: LevelGrid, ward: number): boolean {
  let [count, start] = [0, 0];
  for (const tile of grid.tilesOf(ward)) {
    if (grid.floor[tile] === ROCK || grid.blocked[tile]) continue;
    count++;
    start = tile;
  }
  return flood(grid, start, 'plain', ward) === count && flood(grid, start, 'backwards', ward) === count;
}

/** Blocks the first of these tiles that every route can do without, and returns it. */
export function blockFirstSpare(grid: LevelGrid, candidates: readonly number[]): number | undefined {
  return candidates.find((tile) => {
    const ways = DIRECTIONS.map((direction) => sideOf(tile, direction)).filter(
      (side) => grid.faces[side] !== WALL,
    );
    // Side by side, one such tile could hide another.
    if (!grid.isFree(tile) || ways.some((side) => grid.blocked[beyond(side)])) return false;
    grid.blocked[tile] = 1;
    if (isConnected(grid, grid.ward[tile])) return true;
    grid.blocked[tile] = 0;
    return false;
  });
}
