// The world is measured in tiles, with whole numbers at their centres.
import type { Point } from '../../../rules/view.ts';

export const WALL_HEIGHT = 0.8;
const EYE_HEIGHT = 0.42;
/** The eye's height in a battle. From lower down the floor is wider, and the monsters look taller. */
const CROUCHED_HEIGHT = 0.24;
/** The eye stands near the back of its tile, so that the walls on either side of the party can be seen. */
export const SET_BACK = 0.42;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Pose extends Point {
  /** In quarter turns clockwise from east. It is not wrapped, so that a turn can be interpolated. */
  readonly heading: number;
}

export interface Camera extends Point, Size {
  readonly aheadX: number;
  readonly aheadY: number;
  /** How many pixels a tile spans, one tile away. */
  readonly focal: number;
  readonly horizon: number;
  /** How high the eye is. */
  readonly eye: number;
}

/** `crouch` runs from 0 for walking to 1 for a battle. */
export function cameraAt({ x, y, heading }: Pose, { width, height }: Size, crouch = 0): Camera {
  const aheadX = Math.cos((heading * Math.PI) / 2);
  const aheadY = Math.sin((heading * Math.PI) / 2);
  return {
    x: x - aheadX * SET_BACK,
    y: y - aheadY * SET_BACK,
    aheadX,
    aheadY,
    width,
    height,
    focal: Math.min(height * 0.86, width * 0.6),
    horizon: height * (0.46 + crouch * 0.04),
    eye: EYE_HEIGHT + (CROUCHED_HEIGHT - EYE_HEIGHT) * crouch,
  };
}

/** How far a point is in front of the eye, and how far to its right. */
export function relative(camera: Camera, point: Point): { depth: number; across: number } {
  const [x, y] = [point.x - camera.x, point.y - camera.y];
  return { depth: x * camera.aheadX + y * camera.aheadY, across: y * camera.aheadX - x * camera.aheadY };
}

/** The way through a column of pixels. It is as long as it takes to gain one tile of depth. */
export function rayThrough(camera: Camera, column: number): Point {
  const across = (column + 0.5 - camera.width / 2) / camera.focal;
  return { x: camera.aheadX - camera.aheadY * across, y: camera.aheadY + camera.aheadX * across };
}

/** How far from the eye a light of some tiles gives out. */
export function reachOf(light: number): number {
  return 1.8 + light * 0.98;
}

/** How well lit something is at a distance from the eye. 1 shows its own colour. */
export function brightness(light: number, distance: number): number {
  const share = Math.min(1, distance / reachOf(light));
  return ((0.95 + 0.6 * Math.min(1, light / 4)) * (1 - share ** 3)) / (1 + 8 * share ** 2);
}
