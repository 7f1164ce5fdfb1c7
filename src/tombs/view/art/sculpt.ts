import { blurred, enclosed } from './image-filters.ts';
import type { Job } from './job-queue.ts';
import { MATERIALS, type Material, noise } from './materials.ts';
import { blankPen, clamp, fill, GRID, type Pen, type Rgb, stroke } from './paint.ts';

/** The share of a sculpture's side that is left clear at each edge, for its outline. */
export const MARGIN = 0.04;

const BACKING: Rgb = [16, 10, 9];
const RIM: Rgb = [110, 155, 215];
const BELLY: Rgb = [236, 206, 150];
const KEY: Rgb = [1.08, 0.98, 0.84];
const FILL: Rgb = [0.24, 0.22, 0.32];
const ROWS_PER_SLICE = 24;

/** Paints a part over others, with a groove round it that `sculpt` turns into a crease. */
export function carve(pen: Pen, colour: string | CanvasGradient, outline: string | Path2D, groove = 9): void {
  pen.globalCompositeOperation = 'destination-out';
  stroke(pen, '#000', groove, outline);
  pen.globalCompositeOperation = 'source-over';
  fill(pen, colour, outline);
}

/** Sets a pen to paint on the grid, within the margin of a sculpture. */
export function onGrid(pen: Pen): Pen {
  const side = pen.canvas.width;
  const scale = (side * (1 - MARGIN * 2)) / GRID;
  pen.setTransform(scale, 0, 0, scale, side * MARGIN, side * MARGIN);
  return pen;
}

/**
 * Turns flat shapes into a lit relief. Their gaps get a dark backing, each shape is rounded, and so is the
 * whole; a torch lights it from the upper left, and a cold rim light from the right.
 */
export function* sculpt(
  side: number,
  paint: (pen: Pen) => void,
  material: Material = MATERIALS.cloth,
): Job<Pen> {
  const pen = onGrid(blankPen(side, side, true));
  paint(pen);
  const image = pen.getImageData(0, 0, side, side);
  const shape = alphasOf(image);
  function* softened(field: Float32Array, share: number): Job<Float32Array> {
    yield;
    return blurred(blurred(field, side, side / share), side, side / share);
  }

  yield;
  const backing = blurred(enclosed(blurred(shape, side, side / 40), side, 0.22), side, side / 40);
  const bevel = yield* softened(shape, 190);
  const limb = yield* softened(shape, 48);
  const bulk = yield* softened(backing, 20);
  const relief = { shape, backing, bevel, limb, bulk };
  for (let y = 1; y < side - 1; y++) {
    lightRow(image, relief, material, y);
    if (y % ROWS_PER_SLICE === 0) yield;
  }
  pen.putImageData(image, 0, 0);

  const picture = blankPen(side);
  picture.drawImage(pen.canvas, 0, 0);
  return onGrid(picture);
}

function alphasOf({ data }: ImageData): Float32Array {
  const alphas = new Float32Array(data.length / 4);
  for (let at = 0; at < alphas.length; at++) alphas[at] = data[at * 4 + 3] / 255;
  return alphas;
}

/** The shapes themselves, their whole outline, and the same softened more and more. */
type Relief = Record<'shape' | 'backing' | 'bevel' | 'limb' | 'bulk', Float32Array>;

function lightRow(
  { data, width: side }: ImageData,
  { shape, backing, bevel, limb, bulk }: Relief,
  material: Material,
  y: number,
): void {
  const { relief, gloss, marks = 0, belly = 0, ember = 0, tips: [tip, tipped] = [BACKING, 0] } = material;
  const rimWidth = Math.max(2, Math.round(side / 50));
  const slope = (at: number, step: number): number =>
    ((bevel[at - step] - bevel[at + step]) / 130 +
      (limb[at - step] - limb[at + step]) / 19 +
      (bulk[at - step] - bulk[at + step]) / 11) *
    side;
  const low = y / side;
  for (let x = 1; x < side - 1; x++) {
    const at = y * side + x;
    const solid = shape[at];
    const cover = Math.max(solid, clamp((backing[at] - 0.76) * 9));
    if (cover === 0) continue;

    const right = slope(at, 1);
    const down = slope(at, side);
    // The pattern is pushed about by the bulk, so that it seems to wrap round it.
    const u = (x / side) * GRID + bulk[at] * 22;
    const v = low * GRID - bulk[at] * 30 + 40;
    const height = relief(u, v);
    const tilt = (relief(u + 1.5, v + 1.5) - height) * 0.75;
    const facing = clamp(
      (0.62 - right * 0.5 - down * 0.6) / Math.sqrt(right * right + down * down + 1) + tilt * 0.7,
    );
    const crease = clamp(1.12 - (backing[at] * bulk[at] - limb[at]) * 0.9, 0.5, 1);
    const marked = 1 - marks * clamp(noise(u * 0.8 + 90, v * 1.5) * 3.5 + 0.2 - down * 0.3);
    const key = facing * facing * 1.5 * (1.12 - low * 0.5) * crease;
    const shine = facing ** 26 * 80 * gloss;
    const rim =
      clamp((1 - backing[at + Math.min(rimWidth, side - 1 - x)]) * 1.7) * clamp(right) * (1 + tilt * 2);
    const thin = clamp((0.5 - Math.max(limb[at], bulk[at] * 0.8)) * 7) * tipped;
    const pale = clamp(down * 1.2) * belly * bulk[at];
    const inner = ember * clamp(limb[at] * limb[at] + height * 0.5, 0, 1.3);

    for (let channel = 0; channel < 3; channel++) {
      const dyed = data[at * 4 + channel] * marked;
      const own = (dyed + (tip[channel] - dyed) * thin + (BELLY[channel] - dyed) * pale) * (1 + height * 0.3);
      const light = (KEY[channel] * key + FILL[channel] + pale * 0.4) * (1 - ember * 0.5) + inner;
      const surface = own * light + shine * KEY[channel] + RIM[channel] * rim + inner * inner * 46;
      data[at * 4 + channel] = surface * solid + BACKING[channel] * (1 - solid);
    }
    const thinning = material.wispy ? clamp((1 - low) * 3.2 - 0.1 + height * 0.7) * 0.92 : 1;
    data[at * 4 + 3] = cover * thinning * 255;
  }
}

const silhouettes = new WeakMap<HTMLCanvasElement, Map<string, HTMLCanvasElement>>();

/** A picture's shape in one colour. Drawn faintly over the picture, it darkens or tints it. */
export function shadowOf(picture: HTMLCanvasElement, colour = '#000000'): HTMLCanvasElement {
  const byColour = silhouettes.get(picture) ?? new Map<string, HTMLCanvasElement>();
  silhouettes.set(picture, byColour);
  const known = byColour.get(colour);
  if (known) return known;

  const pen = blankPen(picture.width, picture.height);
  pen.drawImage(picture, 0, 0);
  pen.globalCompositeOperation = 'source-in';
  pen.fillStyle = colour;
  pen.fillRect(0, 0, picture.width, picture.height);
  byColour.set(colour, pen.canvas);
  return pen.canvas;
}
