// The signs over a monster's head. They differ in shape as well as colour.
import { fill, oval, type Pen, stroke } from '../../art/paint.ts';
import type { MonsterState } from './types.ts';

export const ALARM = '#ff5a2c';

/** In a row centred on (x, y). `radius` is in pixels. */
export function paintBadges(
  pen: Pen,
  { statuses, readied }: MonsterState,
  x: number,
  y: number,
  radius: number,
): void {
  pen.save();
  pen.transform(radius / 12, 0, 0, radius / 12, x, y);
  pen.translate(-(statuses.length - 1) * 13 - (readied ? 19 : 0), 0);
  for (const { look } of statuses) {
    fill(pen, '#100c10e8', oval(0, 0, 12));
    stroke(pen, look.colour, 1.2, oval(0, 0, 11.5));
    stroke(pen, look.colour, 1.9, look.glyph);
    pen.translate(26, 0);
  }
  if (readied) {
    const sign = 'M6-19L24 13H-12z';
    stroke(pen, '#180604', 7, sign);
    stroke(pen, '#ffd040', 3, sign);
    fill(pen, '#ffd040', sign);
    stroke(pen, '#180604', 4.5, 'M6-9V1M6 8v.1');
  }
  pen.restore();
}
