import { EAST, NORTH, SOUTH, WEST } from '../../../../grid/index.ts';
import { clamp, type Rgb } from '../../art/paint.ts';
import type { LevelTextures } from '../textures/level-textures.ts';
import { brightness, type Camera, reachOf, WALL_HEIGHT } from './camera.ts';
import { LAMP_REACH } from './lamps.ts';
import type { TileSurfaces } from './tile-surfaces.ts';

const FLAME: Rgb = [1.3, 1.02, 0.72];
/** The haze of the lowest level, which each level comes nearer to. */
const PIT: Rgb = [26, 6, 6];
const STEPS_PER_TILE = 64;
const FARTHEST = 16;
/** How far from a corner its shadow spreads, in tiles. */
const CORNER = 0.2;
const FULL = 0.8;

/** What a surface faces: one of the four directions for a wall seen that way, or one of these. */
export const FLOOR = 4;
export const CEILING = 5;
const NORMAL_X = [-1, 0, 1, 0, 0, 0];
const NORMAL_Y = [0, -1, 0, 1, 0, 0];
const NORMAL_Z = [0, 0, 0, 0, 1, -1];

function cornerShade(gap: number): number {
  const near = 1 - gap / CORNER;
  return near > 0 ? 1 - 0.62 * near * near : 1;
}

/** The light of one frame. `measure` returns its results in the fields, since a frame calls it 20,000 times. */
export class Torchlight {
  /** In 65,536ths. */
  red = 0;
  green = 0;
  blue = 0;
  /** How well things that shine by themselves carry to the eye, in 256ths. */
  carry = 0;
  /** The air's own colour, as the bytes of a pixel. */
  haze = 0;

  /** By distance: the torch's red, green and blue, and how well other lights carry. */
  private readonly table = new Float32Array(FARTHEST * STEPS_PER_TILE * 4);
  private readonly hazes = new Int32Array(FARTHEST * STEPS_PER_TILE);

  constructor(
    private readonly camera: Camera,
    light: number,
    { stonework, depth }: LevelTextures,
  ) {
    const reach = Math.min(FARTHEST - 1, reachOf(light));
    const deep = (depth - 1) / 8;
    const air = stonework.haze.map(
      (own, channel) => (own + (PIT[channel] - own) * deep ** 2 * 0.7) * Math.min(1, light),
    );
    for (let step = 0; step < this.hazes.length; step++) {
      const distance = step / STEPS_PER_TILE;
      const share = Math.min(1, distance / reach);
      const cold = clamp(share * (2 + deep) - 0.25 + Math.max(0, 1 - light));
      const strength = brightness(light, distance) * (1 - deep * 0.22);
      const thickness = share * (2 - share) * share ** 0.5;
      for (let channel = 0; channel < 3; channel++) {
        this.table[step * 4 + channel] =
          strength * (FLAME[channel] * (1 - cold) + stonework.dimLight[channel] * cold);
        this.hazes[step] |= (air[channel] * thickness) << (channel * 8);
      }
      this.table[step * 4 + 3] = (1 - share ** 4) * Math.min(1, light);
    }
  }

  /** Computes the light on a point of a tile, dimmed to `shade`. */
  measure(tile: TileSurfaces, surface: number, x: number, y: number, z: number, shade: number): void {
    const { camera, table } = this;
    const normalX = NORMAL_X[surface];
    const normalY = NORMAL_Y[surface];
    const normalZ = NORMAL_Z[surface];
    const toX = camera.x - x;
    const toY = camera.y - y;
    const toZ = camera.eye - z;
    const distance = Math.sqrt(toX * toX + toY * toY + toZ * toZ);
    const step = Math.min(this.hazes.length - 1, (distance * STEPS_PER_TILE) | 0);
    const slant = (toX * normalX + toY * normalY + toZ * normalZ) / distance;
    const torch = (0.5 + 0.5 * slant) * (surface === CEILING ? 0.75 : surface === FLOOR ? 1.15 : 1);
    const carry = table[step * 4 + 3];
    let red = table[step * 4] * torch;
    let green = table[step * 4 + 1] * torch;
    let blue = table[step * 4 + 2] * torch;

    const east = clamp(x - tile.x + 0.5);
    const south = clamp(y - tile.y + 0.5);
    for (const lamp of tile.lamps) {
      const lampX = lamp.x - x;
      const lampY = lamp.y - y;
      const lampZ = lamp.height - z;
      const squared = lampX * lampX + lampY * lampY + lampZ * lampZ;
      if (squared > LAMP_REACH * LAMP_REACH) continue;
      const { corners, colour } = lamp;
      const seen =
        (corners[0] + (corners[1] - corners[0]) * east) * (1 - south) +
        (corners[2] + (corners[3] - corners[2]) * east) * south;
      const facing = Math.max(0, lampX * normalX + lampY * normalY + lampZ * normalZ) / Math.sqrt(squared);
      const left = 1 - squared / (LAMP_REACH * LAMP_REACH);
      const strength = (seen * carry * left * (0.3 + 0.7 * facing)) / (1 + squared * 3.5);
      red += colour[0] * strength;
      green += colour[1] * strength;
      blue += colour[2] * strength;
    }

    const { closed } = tile;
    let open = surface < FLOOR ? cornerShade(Math.max(0, z)) * cornerShade(Math.max(0, WALL_HEIGHT - z)) : 1;
    if (closed[WEST] && surface !== WEST) open *= cornerShade(east);
    if (closed[EAST] && surface !== EAST) open *= cornerShade(1 - east);
    if (closed[NORTH] && surface !== NORTH) open *= cornerShade(south);
    if (closed[SOUTH] && surface !== SOUTH) open *= cornerShade(1 - south);
    // Lights that meet add up to less and less, so that a wall beside a sconce keeps its detail.
    const peak = Math.max(red, green, blue);
    const glare = Math.max(0, peak - FULL);
    const scale = open * shade * 65536 * (glare > 0 ? (FULL + glare / (1 + glare * 1.3)) / peak : 1);
    this.red = (red * scale) | 0;
    this.green = (green * scale) | 0;
    this.blue = (blue * scale) | 0;
    this.carry = (carry * 256) | 0;
    this.haze = this.hazes[step];
  }

  /** The colour of what no light reaches. */
  get distance(): number {
    return (255 << 24) | this.hazes[this.hazes.length - 1];
  }
}

/** A texel as an opaque pixel, under a light in the units of `Torchlight`. */
export function lit(
  texel: number,
  red: number,
  green: number,
  blue: number,
  carry: number,
  haze: number,
): number {
  const own = (texel >>> 24) * carry;
  const redder = (((texel & 255) * (red + own)) >> 16) + (haze & 255);
  const greener = ((((texel >> 8) & 255) * (green + own)) >> 16) + ((haze >> 8) & 255);
  const bluer = ((((texel >> 16) & 255) * (blue + own)) >> 16) + (haze >> 16);
  return (255 << 24) | (Math.min(bluer, 255) << 16) | (Math.min(greener, 255) << 8) | Math.min(redder, 255);
}

/** The brightness of each of a line of pixels: full in the middle, and less by `loss` at the edges. */
export function vignette(pixels: number, loss: number): Float32Array {
  return new Float32Array(pixels).map((_, at) => 1 - loss * ((at * 2) / pixels - 1) ** 2);
}
