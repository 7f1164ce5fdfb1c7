import { beyond, DOOR, EVERY_TILE, OPEN, pointOf, ROCK, type Site, TILES } from './site.ts';

/** Floor that hangs together with no door in between: a room, or a run of corridors. */
export interface Chamber {
  readonly ward: number;
  readonly tiles: readonly number[];
  /** Each from the inside. */
  readonly doors: readonly number[];
}

export function chambersOf(site: Site): Chamber[] {
  const seen = new Uint8Array(TILES);
  const chambers: Chamber[] = [];
  for (const first of EVERY_TILE) {
    if (seen[first] || site.floor[first] === ROCK) continue;
    const [tiles, doors]: number[][] = [[first], []];
    seen[first] = 1;
    for (const tile of tiles) {
      for (let side = tile * 4; side < tile * 4 + 4; side++) {
        if (site.faces[side] === DOOR) doors.push(side);
        if (site.faces[side] !== OPEN || seen[beyond(side)]) continue;
        seen[beyond(side)] = 1;
        tiles.push(beyond(side));
      }
    }
    chambers.push({ ward: site.ward[first], tiles, doors });
  }
  return chambers;
}

/** Whether a chamber is small, has one door and nothing in it, so that it can be shut off at no cost. */
export function isCloset(site: Site, { tiles, doors }: Chamber): boolean {
  return (
    doors.length === 1 &&
    tiles.length >= 2 &&
    tiles.length <= 16 &&
    tiles.every((tile) => site.isFree(tile)) &&
    site.isFree(beyond(doors[0]))
  );
}

/** How many of a tile's faces have neither wall nor door. */
export function openness(site: Site, tile: number): number {
  let count = 0;
  for (let side = tile * 4; side < tile * 4 + 4; side++) if (site.faces[side] === OPEN) count++;
  return count;
}

/** The distance between two tiles if there were no walls. */
export function apart(a: number, b: number): number {
  const [from, to] = [pointOf(a), pointOf(b)];
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}
