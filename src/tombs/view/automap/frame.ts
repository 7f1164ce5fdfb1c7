import { type Point, SIZE } from '../../rules/view.ts';

/** Which tiles a square canvas shows, and where. Lengths are whole pixels of the display, so lines are crisp. */
export interface MapViewport {
  /** The tile at the top left. */
  readonly first: Point;
  readonly tiles: number;
  readonly tile: number;
  readonly margin: number;
}

/** The whole level with room for its rulers, or the tiles within `radius` of `centre`. */
export function frameOf(pixels: number, centre?: Point, radius?: number): MapViewport {
  const isClose = centre !== undefined && radius !== undefined;
  const tiles = isClose ? radius * 2 + 1 : SIZE;
  const tile = Math.max(1, isClose ? Math.ceil(pixels / tiles) : Math.floor(pixels / (tiles + 1.8)));
  const first = isClose ? { x: centre.x - radius, y: centre.y - radius } : { x: 0, y: 0 };
  return { first, tiles, tile, margin: Math.floor((pixels - tiles * tile) / 2) };
}

/** The pixel at a tile's top left corner. */
export function cornerOf({ first, tile, margin }: MapViewport, { x, y }: Point): Point {
  return { x: margin + (x - first.x) * tile, y: margin + (y - first.y) * tile };
}

/** The tile of the level that is nearest to a pixel. */
export function tileAt(frame: MapViewport, { x, y }: Point): Point {
  const { first, tile, margin } = frame;
  return within(frame, {
    x: first.x + Math.floor((x - margin) / tile),
    y: first.y + Math.floor((y - margin) / tile),
  });
}

/** The nearest tile that is both in the frame and on the level. */
export function within({ first, tiles }: MapViewport, { x, y }: Point): Point {
  const nearest = (at: number, from: number): number =>
    Math.max(0, from, Math.min(at, SIZE - 1, from + tiles - 1));
  return { x: nearest(x, first.x), y: nearest(y, first.y) };
}
