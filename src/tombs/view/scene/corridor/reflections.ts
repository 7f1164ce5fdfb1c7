import { grain } from '../../art/image-filters.ts';
import { GRID } from '../../art/paint.ts';
import { type Camera, WALL_HEIGHT } from './camera.ts';

/** Adds the walls' reflections to a row of a wet or polished floor. `feet` is the row at which each column's wall ends. */
export function mirrorRow(
  pixels: Int32Array,
  { width, focal, horizon, eye }: Camera,
  { depths, feet }: { readonly depths: Float32Array; readonly feet: Int32Array },
  row: number,
  [strength, ripple]: readonly [number, number],
): void {
  const rough = grain();
  const drop = row + 0.5 - horizon;
  const depth = (eye * focal) / drop;
  const rise = eye / WALL_HEIGHT / depth;
  const ripples = (((depth * 700) | 0) % GRID) * GRID;
  const [sway, pitch] = [ripple * drop * 0.14, 40 / drop];
  // Two pixels at a time: a reflection is soft anyway.
  for (let column = 0; column < width - 1; column += 2) {
    // How far up the wall the reflected ray strikes, as a share of its height.
    const up = (Math.min(depths[column], depths[column + 1]) - depth) * rise;
    if (up <= 0 || up >= 1) continue;
    const wave = (rough[ripples + (((column - (width >> 1)) * pitch) & (GRID - 1))] * sway) | 0;
    const image =
      pixels[Math.max(0, feet[column] * 2 - row) * width + Math.max(0, Math.min(width - 1, column + wave))];
    const share = (strength * (1 - up * up) * 200) | 0;
    const at = row * width + column;
    pixels[at] = blend(pixels[at], image, share);
    pixels[at + 1] = blend(pixels[at + 1], image, share);
  }
}

/** Takes `share` 256ths from the other pixel. Red and blue are mixed in one go. */
function blend(one: number, other: number, share: number): number {
  const outer = Math.imul(one & 0xff00ff, 256 - share) + Math.imul(other & 0xff00ff, share);
  const green = Math.imul(one & 0xff00, 256 - share) + Math.imul(other & 0xff00, share);
  return (255 << 24) | ((outer >> 8) & 0xff00ff) | ((green >> 8) & 0xff00);
}
