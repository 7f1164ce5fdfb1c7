import type { Area } from '../../academy/index.ts';
import { COLUMNS, type Point, ROWS } from '../../index.ts';

/** The field and its rulers, in tiles, where tile (0, 0) has its centre at 0, 0. */
export const BOUNDS = { left: -1.5, right: COLUMNS, top: -1.4, bottom: ROWS } as const;

const WIDTH = BOUNDS.right - BOUNDS.left;
const HEIGHT = BOUNDS.bottom - BOUNDS.top;

export interface ZoomLimits {
  /** Close up, at least this many tiles are in view across. */
  readonly closest: number;
  /** Tiles kept in view around what is followed. */
  readonly margin: number;
}

export const MATCH_ZOOM: ZoomLimits = { closest: 15, margin: 7 };
/** Beyond a lesson's map there is only wall. */
export const LESSON_ZOOM: ZoomLimits = { closest: 10, margin: 4 };

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Framing extends Point {
  /** Pixels to a tile. */
  readonly scale: number;
}

export function widestScale({ width, height }: Size): number {
  return Math.min(width / WIDTH, height / HEIGHT);
}

export function closestScale(screen: Size, { closest }: ZoomLimits): number {
  return (widestScale(screen) * WIDTH) / closest;
}

export function cornersOf({ x, y, width, height }: Area): Point[] {
  return [
    { x, y },
    { x: x + width - 1, y: y + height - 1 },
  ];
}

/** The view that holds these points, or the whole field if there are none. It never strays off the field. */
export function frameAround(points: readonly Point[], screen: Size, zoomLimits: ZoomLimits): Framing {
  const span = (axis: 'x' | 'y'): { middle: number; size: number } => {
    const values = points.map((point) => point[axis]);
    const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [-WIDTH, WIDTH];
    return { middle: (low + high) / 2, size: high - low + zoomLimits.margin };
  };
  const [across, down] = [span('x'), span('y')];
  const fitted = Math.min(
    screen.width / across.size,
    screen.height / down.size,
    closestScale(screen, zoomLimits),
  );
  const scale = Math.max(widestScale(screen), fitted);
  return {
    x: keepWithin(across.middle, screen.width / scale, BOUNDS.left, BOUNDS.right),
    y: keepWithin(down.middle, screen.height / scale, BOUNDS.top, BOUNDS.bottom),
    scale,
  };
}

function keepWithin(middle: number, size: number, low: number, high: number): number {
  return size >= high - low ? (low + high) / 2 : Math.max(low + size / 2, Math.min(high - size / 2, middle));
}
