import { type BoundingBox, vec } from 'excalibur';
import { Drawing, type Pen } from '../../../ui/stage/index.ts';
import { FULL_HP, type Point, type Side } from '../../index.ts';
import { type DebugLine, debugLineOf } from '../state/commentary.ts';
import { sidesIn } from '../state/exercise.ts';
import { matchWording } from '../state/wording.ts';
import type { Moment } from './moment.ts';
import { ALARM, LIVERIES, MONO } from './palette.ts';
import { hpAt } from './tank-actor.ts';

// In pixels: a tag keeps its size at any zoom.
const HEIGHT = 16;
const FONT_SIZE = 10;
const LETTER = FONT_SIZE * 0.6;
const PIP = 7;
const PADDING = 5;

const INKS = { plain: '#dbe6f7', idle: '#a5b6d1', error: '#1c1400' } as const;

/** The HP and the debug line that ride with a tank. */
export class TankTag extends Drawing {
  private line: DebugLine = { text: '', tone: 'idle' };
  private hp = FULL_HP;

  constructor(private readonly side: Side) {
    super({ z: 6 });
  }

  private get span(): number {
    return PADDING * 3 + FULL_HP * PIP + this.line.text.length * LETTER - 2;
  }

  /** It goes above its tank, or below where it would cover the other tank or leave the view. */
  place(moment: Moment, tank: Point, other: Point, view: BoundingBox): void {
    const { frame, exercise, scale } = moment;
    this.hp = hpAt(moment, this.side);
    const line = debugLineOf(frame, this.side, matchWording(exercise));
    if (this.hp > 0 === frame.board[this.side].hp > 0) this.line = line;

    const half = this.span / 2 / scale;
    const lift = 0.9 + HEIGHT / 2 / scale;
    const beneath = tank.y > other.y || (tank.y === other.y && this.side === 'red');
    const crowded = Math.abs(tank.x - other.x) < half * 2 + 3 && Math.abs(tank.y - other.y) < lift * 2;
    const fits = (y: number): boolean =>
      y - HEIGHT / 2 / scale > view.top && y + HEIGHT / 2 / scale < view.bottom;
    const wanted = crowded && beneath ? lift : -lift;

    const x = Math.max(view.left + half, Math.min(view.right - half, tank.x));
    this.pos = vec(x, tank.y + (fits(tank.y + wanted) ? wanted : -wanted));
    this.scale = vec(1 / scale, 1 / scale);
    this.graphics.isVisible = sidesIn(exercise).includes(this.side) && view.contains(vec(tank.x, tank.y));
  }

  protected paint(pen: Pen): void {
    const { text, tone } = this.line;
    const { main } = LIVERIES[this.side];
    const left = -this.span / 2;
    const start = left + PADDING * 2 + FULL_HP * PIP - 2;

    pen.fillStyle = '#060c16e6';
    pen.strokeStyle = `${main}99`;
    pen.lineWidth = 1;
    pen.beginPath();
    pen.roundRect(left, -HEIGHT / 2, this.span, HEIGHT, 4);
    pen.fill();
    pen.stroke();
    if (tone === 'error') {
      pen.fillStyle = ALARM;
      pen.beginPath();
      pen.roundRect(start - 3, -HEIGHT / 2, -left - start + 3, HEIGHT, [0, 4, 4, 0]);
      pen.fill();
    }

    for (let pip = 0; pip < FULL_HP; pip++) {
      pen.fillStyle = pip < this.hp ? main : '#2a3850';
      pen.fillRect(left + PADDING + pip * PIP, -4, PIP - 2, 8);
    }
    pen.font = `700 ${FONT_SIZE}px ${MONO}`;
    pen.textBaseline = 'middle';
    pen.fillStyle = INKS[tone];
    pen.fillText(text, start, 0.5);
  }
}
