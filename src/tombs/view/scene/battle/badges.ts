// The signs over a monster's head. They differ in shape as well as colour.
import type { Status } from '../../../rules/view.ts';
import { fill, oval, type Pen, stroke } from '../../art/paint.ts';
import type { Condition } from './types.ts';

export const ALARM = '#ff5a2c';

/** Each glyph is drawn in lines, within 8 units of the origin. */
const BADGES: Record<Status, { readonly colour: string; readonly glyph: string }> = {
  asleep: { colour: '#9cc4ff', glyph: 'M-6-1h6l-6 7h6M2-6h4l-4 5h4' },
  afraid: { colour: '#e0c8ff', glyph: 'M-3-4v1M3-4v1M-6 4l3-2l3 2l3-2l3 2' },
  silenced: { colour: '#e6e0d4', glyph: 'M-6-4H6V3H0L-3 6V3H-6zM-6 7L6-7' },
  poisoned: { colour: '#9ce84c', glyph: 'M0-7Q5-1 5 2A5 5 0 0 1-5 2Q-5-1 0-7' },
  paralysed: { colour: '#ffe95c', glyph: 'M2-7L-4 1H4L-2 7' },
  stoned: { colour: '#b8b8b8', glyph: 'M-6 5L-5-2L0-6L6-2V5zM0-6L-1 0L2 5' },
};

/** In a row centred on (x, y). `radius` is in pixels. */
export function paintBadges(
  pen: Pen,
  { statuses, readied }: Condition,
  x: number,
  y: number,
  radius: number,
): void {
  pen.save();
  pen.transform(radius / 12, 0, 0, radius / 12, x, y);
  pen.translate(-(statuses.length - 1) * 13 - (readied ? 19 : 0), 0);
  for (const status of statuses) {
    const { colour, glyph } = BADGES[status];
    fill(pen, '#100c10e8', oval(0, 0, 12));
    stroke(pen, colour, 1.2, oval(0, 0, 11.5));
    stroke(pen, colour, 1.9, glyph);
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
