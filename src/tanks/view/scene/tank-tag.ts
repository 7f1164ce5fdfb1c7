import { type BoundingBox, vec } from 'excalibur';
import { Drawing, type Pen } from '../../../ui/stage/index.ts';
import { FULL_HP, type Point } from '../../index.ts';
import { type DebugLine, debugLineOf } from '../state/commentary.ts';
import { matchWording } from '../state/wording.ts';
import type { Moment } from './moment.ts';
import { ALARM, MONO, TANK_COLOURS } from './palette.ts';
import type { Tag } from './tag-places.ts';
import { hpAt } from './tank-actor.ts';

// In pixels: a tag keeps its size at any zoom.
const HEIGHT = 16;
const FONT_SIZE = 10;
const LETTER = FONT_SIZE * 0.6;
const PIP = 7;
const PADDING = 5;
/** Kept clear between two tags. */
const GAP = 2;

const INKS = { plain: '#dbe6f7', idle: '#a5b6d1', error: '#1c1400' } as const;

/** The HP and the debug line that ride with a tank. */
export class TankTag extends Drawing {
  private line: DebugLine = { text: '', tone: 'idle' };
  private hp = FULL_HP;

  constructor(private readonly tank: number) {
    super({ z: 6 });
  }

  private get span(): number {
    return PADDING * 3 + FULL_HP * PIP + this.line.text.length * LETTER - 2;
  }

  /** Brings it up to date. Returns the room that it needs, unless its tank is not on show. */
  measure(moment: Moment, at: Point, view: BoundingBox): Tag | undefined {
    const { frame, exercise, scale } = moment;
    this.hp = hpAt(moment, this.tank);
    const line = debugLineOf(frame, this.tank, matchWording(frame.board.tanks.length, exercise));
    if (this.hp > 0 === frame.board.tanks[this.tank].hp > 0) this.line = line;

    this.scale = vec(1 / scale, 1 / scale);
    // A wreck in a match that goes on would only cover the others.
    const isWreck =
      frame.board.tanks[this.tank].hp === 0 && !frame.result && hpAt({ ...moment, time: 0 }, this.tank) === 0;
    this.graphics.isVisible = !isWreck && view.contains(vec(at.x, at.y));
    if (!this.graphics.isVisible) return undefined;
    return { tank: at, width: (this.span + GAP) / scale, height: (HEIGHT + GAP) / scale };
  }

  protected paint(pen: Pen): void {
    const { text, tone } = this.line;
    const { main } = TANK_COLOURS[this.tank];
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
