import { grain } from '../art/fields.ts';
import { GRID } from '../art/paint.ts';
import { type Lens, WALL_HEIGHT } from './lens.ts';

/** Adds the walls' reflections to a row of a wet or polished floor. `depths` is how deep each column sees. */
export function mirrorRow(
  pixels: Int32Array,
  { width, focal, horizon, eye }: Lens,
  depths: Float32Array,
  row: number,
  [strength, ripple]: readonly [number, number],
): void {
  const rough = grain();
  const drop = row + 0.5 - horizon;
  const depth = (eye * focal) / drop;
  const ripples = (((depth * 700) | 0) % GRID) * GRID;
  const sway = ripple * drop * 0.14;
  for (let column = 0; column < width; column++) {
    // How far up the wall the reflected ray strikes, as a share of its height.
    const up = ((depths[column] / depth - 1) * eye) / WALL_HEIGHT;
    if (up <= 0 || up >= 1) continue;
    const foot = horizon + (eye * focal) / depths[column];
    const wave = rough[ripples + (((((column - width / 2) * 40) / drop) | 0) & (GRID - 1))] * sway;
    const from =
      Math.max(0, (foot * 2 - row) | 0) * width + Math.max(0, Math.min(width - 1, (column + wave) | 0));
    const image = pixels[from];
    const own = pixels[row * width + column];
    const share = (strength * (1 - up * up) * 200) | 0;
    pixels[row * width + column] =
      (255 << 24) | blend(own, image, share, 0xff00ff) | blend(own, image, share, 0xff00);
  }
}

/** Mixes the bytes that `mask` picks out, taking `share` 256ths from the other. */
function blend(one: number, other: number, share: number, mask: number): number {
  return ((Math.imul(one & mask, 256 - share) + Math.imul(other & mask, share)) >>> 8) & mask;
}
