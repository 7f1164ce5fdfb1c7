import { clamp, type Pen } from '../../art/paint.ts';
import type { Size } from '../corridor/camera.ts';
import { caption, sizeToFit } from './caption.ts';
import type { MonsterGroupView } from './types.ts';

const SMALLEST = 10;

/** Its name and number, or where there is no room for the name, the number alone. */
export function paintLabel(
  pen: Pen,
  view: Size,
  group: MonsterGroupView,
  x: number,
  y: number,
  width: number,
): void {
  const count = group.monsters.length;
  const most = clamp(view.height * 0.034, 12, 18);
  const text = count > 1 ? `${count} ${group.title[1]}` : group.title[0];
  const size = sizeToFit(pen, text, width, most);
  const line = Math.min(y + most * 0.9, view.height - most * 0.8);
  const colour = group.vague ? '#b9c2d8' : '#f1e3cb';
  if (size >= SMALLEST) caption(pen, text, x, line, size, colour);
  else if (count > 1) caption(pen, `×${count}`, x, line, most, colour);
}
