import { canvasResets, penOf } from '../../../ui/canvas/index.ts';

export type Pen = CanvasRenderingContext2D;
export type Rgb = readonly [red: number, green: number, blue: number];

/** Figures, props and textures are all painted on a square of this many units. */
export const GRID = 512;

/** A pen on a new canvas. `read` keeps the canvas in memory, for one whose pixels will be read back. */
export function blankPen(width: number, height = width, read = false): Pen {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  return penOf(canvas, { willReadFrequently: read });
}

/** Copies a picture pixel for pixel, with its corner near (x, y). Without a GPU, scaling costs five times more. */
export function stamp(pen: Pen, picture: HTMLCanvasElement, x: number, y: number): void {
  const corner = pen.getTransform().transformPoint({ x, y });
  pen.save();
  pen.resetTransform();
  pen.drawImage(picture, Math.round(corner.x), Math.round(corner.y));
  pen.restore();
}

/** Reads `#rgb` or `#rrggbb`. Anything else is grey. */
export function rgbOf(colour: string): Rgb {
  const digits = colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour;
  const value = /^#[\da-f]{6}$/i.test(digits) ? Number.parseInt(digits.slice(1), 16) : 0x999999;
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function mix(from: string, to: string, share: number): string {
  const goal = rgbOf(to);
  const channels = rgbOf(from).map((start, channel) => Math.round(start + (goal[channel] - start) * share));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

export function fill(pen: Pen, colour: string | CanvasGradient, outline: string | Path2D): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(outline));
}

export function stroke(pen: Pen, colour: string, width: number, outline: string | Path2D): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  pen.stroke(new Path2D(outline));
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${across * 2} 0a${across} ${down} 0 1 0 ${-across * 2} 0z`;
}

/** A gradient from one height to another, through evenly spaced colours. */
export function fade(pen: Pen, top: number, bottom: number, ...colours: string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  for (const [at, colour] of colours.entries()) gradient.addColorStop(at / (colours.length - 1), colour);
  return gradient;
}

/** A soft oval of light or shadow. `colour` is `#rrggbb`. */
export function glow(
  pen: Pen,
  colour: string,
  strength: number,
  [x, y, across, down = across]: readonly [number, number, number, number?],
): void {
  pen.save();
  pen.transform(across, 0, 0, down, x, y);
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(0.5, `${colour}70`);
  gradient.addColorStop(1, `${colour}00`);
  pen.globalAlpha *= strength;
  pen.fillStyle = gradient;
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
}

/** Hashes whole numbers to [0, 1). Used in place of random numbers, so that a picture is the same each time. */
export function hash(first: number, second = 0, third = 0): number {
  let bits = Math.imul(first + 17, 0x27d4eb2d) ^ Math.imul(second + 59, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15) ^ Math.imul(third + 3, 0x9e3779b1), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function clamp(value: number, least = 0, most = 1): number {
  return Math.max(least, Math.min(value, most));
}

/** Gives the value cached under a key, making it if need be. The least recently used is dropped when full. */
export function lruCache<Value>(most: number): (key: string, make: () => Value) => Value {
  const kept = new Map<string, Value>();
  canvasResets.subscribe(() => kept.clear());
  return (key, make) => {
    const value = kept.get(key) ?? make();
    kept.delete(key);
    kept.set(key, value);
    if (kept.size > most) kept.delete(kept.keys().next().value as string);
    return value;
  };
}
