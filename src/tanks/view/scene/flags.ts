import { Drawing, type Pen } from '../../../ui/stage/index.ts';
import type { Area, LessonMap } from '../../academy/index.ts';
import type { Point } from '../../index.ts';
import { GOAL, MONO } from './palette.ts';

/** A wider map is seen with the field's own rulers. */
const MOST_NUMBERED = 24;
/** Text is drawn at this many times its size and scaled down, since a font under a pixel is badly spaced. */
const TYPE_SCALE = 40;

/** A lesson's flag and checkpoints, as its layouts show them, and the numbers of its rows and columns. */
export class Flags extends Drawing {
  lessonMap?: LessonMap;

  protected paint(pen: Pen): void {
    if (!this.lessonMap) return;
    const { flag, checkpoints, area } = this.lessonMap;
    pen.strokeStyle = GOAL;
    pen.fillStyle = GOAL;
    pen.lineWidth = 0.09;
    pen.lineJoin = 'round';
    for (const { x, y } of checkpoints) {
      pen.beginPath();
      pen.arc(x, y, 0.26, 0, 2 * Math.PI);
      pen.stroke();
    }
    if (flag) paintFlag(pen, flag);
    if (area.width <= MOST_NUMBERED) paintNumbers(pen, area);
  }
}

function paintFlag(pen: Pen, { x, y }: Point): void {
  // The tint still shows round a tank that stands on the flag.
  pen.globalAlpha = 0.22;
  pen.fillRect(x - 0.5, y - 0.5, 1, 1);
  pen.globalAlpha = 1;
  pen.beginPath();
  pen.moveTo(x - 0.2, y + 0.34);
  pen.lineTo(x - 0.2, y - 0.3);
  pen.lineTo(x + 0.28, y - 0.12);
  pen.lineTo(x - 0.2, y + 0.06);
  pen.fill();
  pen.stroke();
}

/** The columns are numbered below the map, because a tank's tag rides above it. */
function paintNumbers(pen: Pen, { x, y, width, height }: Area): void {
  pen.save();
  pen.scale(1 / TYPE_SCALE, 1 / TYPE_SCALE);
  pen.font = `${0.38 * TYPE_SCALE}px ${MONO}`;
  pen.fillStyle = '#b9cdea';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  const write = (number: number, across: number, down: number): void =>
    pen.fillText(String(number), across * TYPE_SCALE, down * TYPE_SCALE);
  for (let column = x; column < x + width; column++) write(column, column, y + height - 0.1);
  for (let row = y; row < y + height; row++) write(row, x - 1, row);
  pen.restore();
}
