import { EAST, NORTH, SOUTH, WEST } from '../../../../grid/index.ts';
import type { Point, SeenFace, Surroundings } from '../../../rules/view.ts';

/** Where a ray ends: at a face of the tile (x, y). An `open` face means that it ended in darkness. */
export interface Hit extends Point {
  readonly direction: number;
  readonly face: SeenFace;
  /** In lengths of the ray. */
  readonly depth: number;
  /** From 0 at the face's left edge to 1 at its right. */
  readonly along: number;
}

/** Follows a ray to the first face that stops it, leaving out those no deeper than `after`. */
export function cast(
  scenery: Pick<Surroundings, 'face' | 'isDark'>,
  eye: Point,
  ray: Point,
  reach: number,
  after = -1,
): Hit {
  const tile = { x: Math.round(eye.x), y: Math.round(eye.y) };
  const [stepX, stepY] = [ray.x < 0 ? -1 : 1, ray.y < 0 ? -1 : 1];
  const inDark = scenery.isDark(tile);
  for (;;) {
    const toX = ray.x === 0 ? Infinity : (tile.x + stepX / 2 - eye.x) / ray.x;
    const toY = ray.y === 0 ? Infinity : (tile.y + stepY / 2 - eye.y) / ray.y;
    const crossesX = toX < toY;
    const depth = Math.abs(Math.min(toX, toY));
    const direction = crossesX ? (stepX > 0 ? EAST : WEST) : stepY > 0 ? SOUTH : NORTH;
    const face = depth > after ? scenery.face(tile, direction) : 'open';
    const { x, y } = tile;
    if (crossesX) tile.x += stepX;
    else tile.y += stepY;

    if (face !== 'open' || depth > reach || (!inDark && depth > after && scenery.isDark(tile))) {
      const offset = crossesX ? (eye.y + ray.y * depth - y) * stepX : (x - eye.x - ray.x * depth) * stepY;
      return { x, y, direction, face, depth, along: 0.5 + offset };
    }
  }
}

/** The runs of columns from `left` to `right` in which something at `depth` is in front of the walls. */
export function openSpans(depths: Float32Array, left: number, right: number, depth: number): number[][] {
  const spans: number[][] = [];
  for (let column = Math.max(0, Math.floor(left)); column < Math.min(depths.length, right); column++) {
    if (depths[column] <= depth) continue;
    const last = spans.at(-1);
    if (last?.[1] === column) last[1]++;
    else spans.push([column, column + 1]);
  }
  return spans;
}
