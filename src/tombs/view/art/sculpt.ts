import { blurred, enclosed, grain } from './fields.ts';
import { blankPen, clamp, fill, GRID, type Pen, type Rgb, stroke } from './paint.ts';

/** The share of a sculpture's side that is left clear at each edge, for its outline. */
export const MARGIN = 0.04;

const BACKING: Rgb = [16, 10, 9];
const RIM: Rgb = [120, 160, 215];

/** Paints a part over others, with a groove round it that `sculpt` turns into a crease. */
export function carve(pen: Pen, colour: string | CanvasGradient, outline: string | Path2D, groove = 9): void {
  pen.globalCompositeOperation = 'destination-out';
  stroke(pen, '#000', groove, outline);
  pen.globalCompositeOperation = 'source-over';
  fill(pen, colour, outline);
}

/**
 * Turns flat shapes into a lit relief. Their gaps get a dark backing, each shape is rounded, and so is the
 * whole; a torch lights it from the upper left, and a cold rim light from the right.
 */
export function sculpt(side: number, paint: (pen: Pen) => void): HTMLCanvasElement {
  const pen = blankPen(side, side, true);
  const scale = (side * (1 - MARGIN * 2)) / GRID;
  pen.setTransform(scale, 0, 0, scale, side * MARGIN, side * MARGIN);
  paint(pen);
  const image = pen.getImageData(0, 0, side, side);
  const shape = new Float32Array(side * side);
  for (let at = 0; at < shape.length; at++) shape[at] = image.data[at * 4 + 3] / 255;

  const swollen = blurred(shape, side, side / 70);
  const backing = blurred(enclosed(swollen, side, 0.1), side, side / 70);
  const bevel = blurred(blurred(shape, side, side / 170), side, side / 110);
  const bulk = blurred(blurred(backing, side, side / 24), side, side / 24);
  light(image, { shape, backing, bevel, bulk });
  pen.putImageData(image, 0, 0);

  const picture = blankPen(side);
  picture.drawImage(pen.canvas, 0, 0);
  return picture.canvas;
}

type Relief = Record<'shape' | 'backing' | 'bevel' | 'bulk', Float32Array>;

function light({ data, width: side }: ImageData, { shape, backing, bevel, bulk }: Relief): void {
  const rough = grain();
  const rimWidth = Math.max(2, Math.round(side / 42));
  const fine = side / 75;
  const broad = side / 11;
  for (let y = 1; y < side - 1; y++) {
    for (let x = 1; x < side - 1; x++) {
      const at = y * side + x;
      const solid = shape[at];
      const cover = Math.max(solid, clamp((backing[at] - 0.62) * 5));
      if (cover === 0) continue;

      const right = (bevel[at - 1] - bevel[at + 1]) * fine + (bulk[at - 1] - bulk[at + 1]) * broad;
      const down = (bevel[at - side] - bevel[at + side]) * fine + (bulk[at - side] - bulk[at + side]) * broad;
      const facing = Math.max(0, (0.7 - right * 0.46 - down * 0.55) / Math.sqrt(right ** 2 + down ** 2 + 1));
      const mottle = rough[((y * 2) % GRID) * GRID + ((x * 2) % GRID)];
      const pitting = rough[((y + 1) % GRID) * GRID + (x % GRID)] - rough[(y % GRID) * GRID + (x % GRID)];
      const lit =
        (0.2 + facing ** 1.6 * 1.15) * (1.1 - (y / side) * 0.42) * (1 + mottle * 0.36 + pitting * 0.7);
      const shine = facing ** 22 * 60;
      const rim = (1 - backing[at + Math.min(rimWidth, side - 1 - x)]) * clamp(right) * 0.95;

      for (let channel = 0; channel < 3; channel++) {
        const warmth = 1.06 - channel * 0.08;
        const surface = (data[at * 4 + channel] * lit + shine) * warmth + RIM[channel] * rim;
        data[at * 4 + channel] = surface * solid + BACKING[channel] * (1 - solid);
      }
      data[at * 4 + 3] = cover * 255;
    }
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
