import { blurred, grain } from '../../art/image-filters.ts';
import type { Job } from '../../art/job-queue.ts';
import { blankPen, clamp, GRID, type Pen } from '../../art/paint.ts';

const MIP_LEVELS = 6;

/**
 * A square of GRID texels, then the same at half the size, and so on. Each is stored column by column, as
 * walls are drawn. A texel's bytes are red, green, blue and how much it shines by itself.
 */
export type Texture = readonly Uint32Array[];

/** A part of a texture that gives its own light: x, y, radius and strength. */
export type Glow = readonly [number, number, number, number];

let scratch: Pen | undefined;

const ROWS_PER_SLICE = 64;

/** Paints in flat colours, then roughens them and lights them as a relief in which darker is deeper. */
export function* bake(paint: (pen: Pen) => void, glowing?: Glow): Job<Texture> {
  scratch ??= blankPen(GRID, GRID, true);
  scratch.save();
  paint(scratch);
  scratch.restore();
  const { data } = scratch.getImageData(0, 0, GRID, GRID);
  yield;
  const height = blurred(tonesOf(data), GRID, 2);
  const texels = new Uint8ClampedArray(data.length);
  for (let top = 0; top < GRID; top += ROWS_PER_SLICE) {
    yield;
    for (let y = top; y < top + ROWS_PER_SLICE; y++) emboss(data, height, texels, y, glowing);
  }

  const levels: Uint32Array[] = [new Uint32Array(texels.buffer)];
  while (levels.length < MIP_LEVELS) levels.push(halved(levels[levels.length - 1]));
  return levels;
}

function tonesOf(data: Uint8ClampedArray): Float32Array {
  const tones = new Float32Array(GRID * GRID);
  for (let at = 0; at < tones.length; at++) tones[at] = Math.min(data[at * 4] + data[at * 4 + 1], 190) / 190;
  return tones;
}

/** Lights one row of the painting, and writes it into the texels. */
function emboss(
  data: Uint8ClampedArray,
  height: Float32Array,
  texels: Uint8ClampedArray,
  y: number,
  glowing?: Glow,
): void {
  const rough = grain();
  for (let x = 0; x < GRID; x++) {
    const at = y * GRID + x;
    const inside = x > 3 && y > 3 && x < GRID - 4 && y < GRID - 4;
    const slope = inside ? (height[at + GRID] - height[at - GRID]) * 2 + height[at + 1] - height[at - 1] : 0;
    const pitting = rough[(at + GRID + 1) % rough.length] - rough[at];
    const lit = clamp(1 + slope * 0.95 + pitting * 1.7 + rough[at] * 0.46, 0.25, 1.6);
    const to = (x * GRID + y) * 4;
    for (let channel = 0; channel < 3; channel++) texels[to + channel] = data[at * 4 + channel] * lit;
    if (!glowing) continue;
    const near = 1 - Math.sqrt((x - glowing[0]) ** 2 + (y - glowing[1]) ** 2) / glowing[2];
    if (near > 0) texels[to + 3] = near * near * glowing[3] * 255;
  }
}

function halved(texels: Uint32Array): Uint32Array {
  const side = Math.sqrt(texels.length);
  const result = new Uint32Array(texels.length / 4);
  for (let x = 0, to = 0; x < side; x += 2) {
    for (let at = x * side; at < (x + 1) * side; at += 2)
      result[to++] = mean(mean(texels[at], texels[at + 1]), mean(texels[at + side], texels[at + side + 1]));
  }
  return result;
}

/** The mean of each of four bytes at once. */
function mean(one: number, other: number): number {
  return (one & other) + (((one ^ other) & 0xfefefefe) >>> 1);
}

/** The level at which about one texel falls on a pixel, given how many pixels the texture's side spans. */
export function mipFor(pixels: number): number {
  return clamp(Math.floor(Math.log2(GRID / pixels) + 0.35), 0, MIP_LEVELS - 1);
}
