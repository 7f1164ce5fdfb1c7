import { BreadthFirstSearch } from '../../grid/index.ts';
import { beyond, DOOR, EVERY_TILE, type LevelGrid, OPEN, pointOf, ROCK, TILES } from './level-grid.ts';

/** Connected floor with no door in between: a room, or a run of corridors. */
export interface Chamber {
  readonly ward: number;
  readonly tiles: readonly number[];
  /** Each from the inside. */
  readonly doors: readonly number[];
}

export function chambersOf(grid: LevelGrid): Chamber[] {
  const search = new BreadthFirstSearch(TILES);
  const seen = new Uint8Array(TILES);
  const chambers: Chamber[] = [];
  for (const first of EVERY_TILE) {
    if (seen[first] || grid.floor[first] === ROCK) continue;
    const doors: number[] = [];
    search.run(first, (tile) => {
      seen[tile] = 1;
      for (let side = tile * 4; side < tile * 4 + 4; side++) {
        if (grid.faces[side] === DOOR) doors.push(side);
        if (grid.faces[side] === OPEN && !seen[beyond(side)]) search.reach(beyond(side), tile);
      }
    });
    chambers.push({ ward: grid.ward[first], tiles: search.reached(), doors });
  }
  return chambers;
}

/** Whether a chamber is small, has one door and nothing in it, so that it can be shut off at no cost. */
export function isCloset(grid: LevelGrid, { tiles, doors }: Chamber): boolean {
  return (
    doors.length === 1 &&
    tiles.length >= 2 &&
    tiles.length <= 16 &&
    tiles.every((tile) => grid.isFree(tile)) &&
    grid.isFree(beyond(doors[0]))
  );
}

/** How many of a tile's faces have neither wall nor door. */
export function openness(grid: LevelGrid, tile: number): number {
  let count = 0;
  for (let side = tile * 4; side < tile * 4 + 4; side++) if (grid.faces[side] === OPEN) count++;
  return count;
}

/** The distance between two tiles if there were no walls. */
export function distanceBetween(a: number, b: number): number {
  const [from, to] = [pointOf(a), pointOf(b)];
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}
