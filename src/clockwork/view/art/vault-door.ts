// A round door of brass, painted on a wall around x = 0.
import {
  box,
  fade,
  fill,
  glow,
  mix,
  oval,
  type Pen,
  raised,
  stroke,
} from '../../../tombs/view/extending/index.ts';
import { cog } from './cog.ts';

const MIDDLE = 280;
const RADIUS = 168;
const DOORWAY = oval(0, MIDDLE, RADIUS);
const [GLEAM, BRASS, TARNISH, IRON] = ['#f6d788', '#c8963c', '#7a5220', '#3e4046'];

function brass(pen: Pen, radius: number): CanvasGradient {
  return fade(pen, -radius, radius, GLEAM, BRASS, TARNISH);
}

/** Paints the same thing at even steps round the origin. */
function around(pen: Pen, times: number, paint: () => void): void {
  pen.save();
  for (let step = 0; step < times; step++) {
    paint();
    pen.rotate((Math.PI * 2) / times);
  }
  pen.restore();
}

function rivet(pen: Pen, out: number, radius: number): void {
  fill(pen, '#000000a0', oval(out, 0, radius + 2));
  fill(pen, GLEAM, oval(out, 0, radius));
}

function paintFrame(pen: Pen): void {
  raised(pen, '#55504a', 'M-190 512l30-70h320l30 70z');
  pen.save();
  pen.translate(0, MIDDLE);
  raised(pen, fade(pen, -220, 220, BRASS, TARNISH), cog(0, 0, 222, 28));
  raised(pen, IRON, oval(0, 0, 198));
  around(pen, 24, () => rivet(pen, 184, 4.5));
  pen.restore();
}

function paintLeaf(pen: Pen, eye: string): void {
  raised(pen, brass(pen, RADIUS), oval(0, 0, RADIUS));
  raised(pen, '#2a1c10', oval(0, 0, 132));
  for (const [x, y, radius] of [
    [-66, -66, 50],
    [72, -58, 42],
    [62, 70, 50],
    [-72, 62, 40],
  ]) {
    raised(pen, '#a05a2c', cog(x, y, radius, 12));
    fill(pen, '#2a1c10', oval(x, y, radius * 0.4));
  }
  stroke(pen, GLEAM, 3, oval(0, 0, 138));
  around(pen, 16, () => rivet(pen, 153, 4));
  around(pen, 4, () => {
    raised(pen, '#b4bcc6', box(60, -11, 122, 22));
    raised(pen, IRON, box(128, -18, 20, 36));
  });
  stroke(pen, '#000000c0', 25, oval(0, 0, 78));
  stroke(pen, BRASS, 17, oval(0, 0, 78));
  stroke(pen, GLEAM, 5, oval(0, -2, 78));
  around(pen, 6, () => {
    raised(pen, BRASS, box(-6, 24, 12, 78));
    raised(pen, GLEAM, oval(0, 106, 11));
  });
  raised(pen, brass(pen, 40), oval(0, 0, 40));
  raised(pen, eye, oval(0, 0, 23));
  glow(pen, eye, 0.8, [0, 0, 56]);
  glow(pen, '#ffffff', 0.9, [-5, -6, 13]);
}

export function paintShutVault(pen: Pen): void {
  paintFrame(pen);
  pen.translate(0, MIDDLE);
  paintLeaf(pen, '#ff4028');
}

export function paintOpenVault(pen: Pen): void {
  paintFrame(pen);
  pen.save();
  pen.clip(new Path2D(DOORWAY));
  for (let ring = 0; ring < 5; ring++)
    raised(pen, mix(TARNISH, '#140c06', 0.2 + ring * 0.2), oval(0, MIDDLE, RADIUS - ring * 15));
  glow(pen, '#ffb84c', 0.6, [0, MIDDLE, 110]);
  raised(pen, '#6a5c4c', box(-34, MIDDLE + 44, 68, 66));
  raised(pen, '#8c1c30', `M-58 ${MIDDLE + 44}q0-22 20-22h76q20 0 20 22z`);
  pen.restore();
  // The leaf has swung out on its hinges, and is seen nearly edge on.
  for (const y of [-70, 46]) raised(pen, IRON, box(164, MIDDLE + y, 60, 24));
  raised(pen, TARNISH, oval(226, MIDDLE, 56, RADIUS + 6));
  pen.transform(0.32, 0, 0, 1.04, 244, MIDDLE);
  paintLeaf(pen, '#58e8a0');
}
