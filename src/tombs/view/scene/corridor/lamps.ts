// Sconces, fires and glowing things, and the tiles that their light reaches.

import { DX, DY } from '../../../../grid/index.ts';
import type { Point, Prop, Surroundings } from '../../../rules/view.ts';
import { type Rgb, rgbOf } from '../../art/paint.ts';
import { addedPropsAt } from '../../extending/installed.ts';
import type { LevelTextures } from '../textures/level-textures.ts';
import { BURNING_FROM } from '../textures/surfaces.ts';
import type { Scenery } from './cached-scenery.ts';
import { cast } from './rays.ts';

/** In tiles. */
export const LAMP_REACH = 1.7;

export interface Lamp extends Point {
  readonly height: number;
  /** Its strength in each colour. */
  readonly colour: Rgb;
}

/** A lamp, and whether it reaches each corner of a tile: north-west, north-east, south-west and south-east. */
export interface LampOnTile extends Lamp {
  readonly corners: readonly number[];
}

const GLOWS: Partial<Record<Prop, readonly [colour: string, strength: number]>> = {
  entrance: ['#cfe4ff', 1.7],
  'stairs-up': ['#ffc070', 1.7],
  'stairs-down': ['#4f9cff', 2.6],
  elevator: ['#ffd070', 1.6],
  key: ['#ffd860', 1.6],
  chest: ['#ffc860', 1],
  lever: ['#ffd8b0', 0.9],
  lair: ['#ff3018', 1.4],
  boss: ['#ff2814', 3.4],
  guardian: ['#ff2814', 3],
  stray: ['#ffb060', 2],
  event: ['#8fd0ff', 1.6],
  remains: ['#9fc8ff', 1.2],
  camp: ['#ff8a30', 3],
  teleporter: ['#9a6bff', 3],
  spinner: ['#6fe0c0', 1.2],
  fountain: ['#58c8ff', 2],
  altar: ['#ffe6a0', 1.8],
  obelisk: ['#62d8ff', 1.8],
  brazier: ['#ff8a30', 3.4],
};

function lamp({ x, y }: Point, height: number, colour: string, strength: number): Lamp {
  const [red, green, blue] = rgbOf(colour).map((channel) => (channel / 255) * strength);
  return { x, y, height, colour: [red, green, blue] };
}

export function lampsIn(scenery: Scenery, textures: LevelTextures, tile: Point): Lamp[] {
  if (scenery.isDark(tile)) return [];
  const prop = scenery.prop(tile);
  const glow = prop && GLOWS[prop];
  const lamps = glow ? [lamp(tile, 0.36, ...glow)] : [];
  const addedProps = addedPropsAt(scenery.addedProps ?? [], tile);
  for (const { kind } of addedProps) lamps.push(lamp(tile, 0.4, kind.glow, 1.2));
  for (let direction = 0; direction < 4; direction++) {
    if (addedProps.some((addedProp) => addedProp.direction === direction)) continue;
    const wall = scenery.face(tile, direction) === 'wall' && textures.variant({ ...tile, direction }, false);
    const spot = { x: tile.x + DX[direction] * 0.36, y: tile.y + DY[direction] * 0.36 };
    if (wall === 'sconce') lamps.push(lamp(spot, 0.52, textures.stonework.flame, 2.3));
    if (wall === 'decayed' && textures.depth >= BURNING_FROM) lamps.push(lamp(spot, 0.12, '#ff4814', 1.5));
  }
  return lamps;
}

/** The lamps that reach any part of a tile. Walls and doors cast shadows. */
export function lampsReaching(
  scenery: Pick<Surroundings, 'face' | 'isDark'>,
  lamps: readonly Lamp[],
  tile: Point,
): LampOnTile[] {
  return lamps.flatMap((lamp) => {
    if (Math.max(Math.abs(lamp.x - tile.x), Math.abs(lamp.y - tile.y)) > LAMP_REACH + 0.5) return [];
    const corners = [0, 1, 2, 3].map((corner) => {
      // Just inside the tile, so that a wall along its edge is in the way.
      const ray = {
        x: tile.x + (corner & 1 ? 0.49 : -0.49) - lamp.x,
        y: tile.y + (corner & 2 ? 0.48 : -0.48) - lamp.y,
      };
      return Number(cast(scenery, lamp, ray, 1).depth >= 1);
    });
    return corners.includes(1)
      ? [{ x: lamp.x, y: lamp.y, height: lamp.height, colour: lamp.colour, corners }]
      : [];
  });
}
