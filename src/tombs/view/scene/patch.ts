import { EAST, NORTH, SOUTH, WEST } from '../../../grid/index.ts';
import type { Point } from '../../rules/maps.ts';
import type { Surroundings } from '../../rules/sights.ts';
import { GRID } from '../art/paint.ts';
import type { Quarry } from './stone/quarry.ts';
import type { Texture } from './stone/texture.ts';

/** One tile's floor and ceiling. */
export interface Patch {
  readonly floor: Texture;
  readonly ceiling: Texture;
  /** How much light reaches each texel, from west to east and from north to south. Walls hide some. */
  readonly shadesX: Float32Array;
  readonly shadesY: Float32Array;
}

function besideWall(texels: number): number {
  return 1 - 0.58 * Math.max(0, 1 - texels / (GRID * 0.26)) ** 2;
}

/** With no wall, one at the start, one at the end, and both. */
const SHADES = [0, 1, 2, 3].map((walls) =>
  new Float32Array(GRID).map(
    (_, at) => (walls & 1 ? besideWall(at) : 1) * (walls & 2 ? besideWall(GRID - at) : 1),
  ),
);

export function patchOf(sights: Surroundings, quarry: Quarry, point: Point): Patch {
  const walled = (direction: number): number => Number(sights.face(point, direction) !== 'open');
  return {
    floor: quarry.floor(sights.prop(point)),
    ceiling: quarry.ceiling(),
    shadesX: SHADES[walled(WEST) + walled(EAST) * 2],
    shadesY: SHADES[walled(NORTH) + walled(SOUTH) * 2],
  };
}
