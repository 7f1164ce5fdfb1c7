import { clamp, type Rgb } from '../art/paint.ts';
import { brightness, reachOf } from './lens.ts';

const FLAME: Rgb = [1.26, 1.04, 0.8];
const STEPS_PER_TILE = 64;
const FARTHEST = 16;

/** The table's last entry, which no light reaches. */
export const UNLIT = (FARTHEST * STEPS_PER_TILE - 1) * 4;

/** The light at each distance, as a table of red, green, blue and how well lamps carry, in 256ths. */
export function torchlight(light: number, gloom: Rgb): Int32Array {
  const table = new Int32Array(FARTHEST * STEPS_PER_TILE * 4);
  const reach = Math.min(FARTHEST - 1, reachOf(light));
  for (let step = 0; step < reach * STEPS_PER_TILE; step++) {
    const distance = step / STEPS_PER_TILE;
    const cold = clamp((distance / reach) * 1.5 - 0.15 + Math.max(0, 1 - light));
    const strength = brightness(light, distance) * 256;
    for (let channel = 0; channel < 3; channel++)
      table[step * 4 + channel] = strength * (FLAME[channel] * (1 - cold) + gloom[channel] * cold);
    table[step * 4 + 3] = (1 - (distance / reach) ** 4) * Math.min(1, light) * 256;
  }
  return table;
}

/** Where a distance's entry begins in the table. */
export function entryFor(distance: number): number {
  return Math.min(UNLIT, ((distance * STEPS_PER_TILE) | 0) * 4);
}

/** A texel as an opaque pixel, under the light at `entry`, dimmed to `shade` 256ths. */
export function lit(texel: number, table: Int32Array, entry: number, shade: number): number {
  const own = (texel >>> 24) * table[entry + 3];
  const red = ((texel & 255) * (table[entry] * shade + own)) >> 16;
  const green = (((texel >> 8) & 255) * (table[entry + 1] * shade + own)) >> 16;
  const blue = (((texel >> 16) & 255) * (table[entry + 2] * shade + own)) >> 16;
  return (255 << 24) | (Math.min(blue, 255) << 16) | (Math.min(green, 255) << 8) | Math.min(red, 255);
}

/** In 256ths for each of some pixels: the torch is held up at `centre`, and the edges get less of it. */
export function pool(pixels: number, centre: number, loss: number): Int32Array {
  return new Int32Array(pixels).map((_, at) => 256 * (1 - loss * ((at - centre) / (pixels / 2)) ** 2));
}
