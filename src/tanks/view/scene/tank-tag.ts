import { type BoundingBox, vec } from 'excalibur';
import { Drawing, type Pen } from '../../../ui/stage/index.ts';
import { FULL_HP, type Point } from '../../index.ts';
import { type DebugLine, debugLineOf } from '../state/commentary.ts';
import type { Team } from '../state/teams.ts';
import { matchWording } from '../state/wording.ts';
import type { Moment } from './moment.ts';
import { ALARM, BACKDROP, MONO, TANK_COLOURS } from './palette.ts';
import type { Tag } from './tag-places.ts';
import { hpAt, isOldWreck } from './tank-actor.ts';

// In pixels: a tag keeps its size at any zoom.
const HEIGHT = 16;
const FONT_SIZE = 10;
const LETTER = FONT_SIZE * 0.6;
const PIP = 7;
const PADDING = 5;
const TEAM_WIDTH = 13;
/** Kept clear between two tags. */
const GAP = 2;
/** With tiles smaller than this, eight debug lines would hide the field. */
const ROOMY_SCALE = 24;
/** In tiles. In a melee, a tag that is further than this from its tank is joined to it by a line. */
const NEAR = 1;

const INKS = { plain: '#dbe6f7', idle: '#a5b6d1', error: '#1c1400' } as const;
const NO_LINE: DebugLine = { text: '', tone: 'idle' };

/** The team, the HP and the debug line that ride with a tank. */
export class TankTag extends Drawing {
  private line = NO_LINE;
  private hp = FULL_HP;
  private team?: Team;
  /** Where its tank is. Only in a melee. */
  private tankAt?: Point;

  constructor(private readonly tank: number) {
    super({ z: 6 });
  }

  private get span(): number {
    const words = this.line.text ? PADDING + this.line.text.length * LETTER : 0;
    return (this.team ? TEAM_WIDTH : 0) + PADDING * 2 + FULL_HP * PIP - 2 + words;
  }

  /** Brings it up to date. Returns the room that it needs, unless its tank is not on show. */
  measure(moment: Moment, at: Point, view: BoundingBox): Tag | undefined {
    const { frame, exercise, scale, teams, chosen } = moment;
    const { tanks } = frame.board;
    const isMelee = tanks.length > 2;
    this.hp = hpAt(moment, this.tank);
    this.team = teams?.[this.tank];
    this.tankAt = isMelee ? at : undefined;
    const line = debugLineOf(frame, this.tank, matchWording(tanks.length, exercise));
    const isBrief = isMelee && scale < ROOMY_SCALE && this.tank !== chosen;
    if (this.hp > 0 === tanks[this.tank].hp > 0) this.line = isBrief ? NO_LINE : line;

    this.scale = vec(1 / scale, 1 / scale);
    // A wreck's tag would only cover the others.
    this.graphics.isVisible = !isOldWreck(frame, this.tank) && view.contains(vec(at.x, at.y));
    if (!this.graphics.isVisible) return undefined;
    return { tank: at, width: (this.span + GAP) / scale, height: (HEIGHT + GAP) / scale };
  }

  protected paint(pen: Pen): void {
    const { text, tone } = this.line;
    const { main } = TANK_COLOURS[this.tank];
    const left = -this.span / 2;
    const pips = left + PADDING + (this.team ? TEAM_WIDTH : 0);
    const start = pips + PADDING + FULL_HP * PIP - 2;

    pen.fillStyle = '#060c16e6';
    pen.strokeStyle = `${main}99`;
    pen.lineWidth = 1;
    if (this.tankAt) this.paintLineTo(pen, this.tankAt);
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
      pen.fillRect(pips + pip * PIP, -4, PIP - 2, 8);
    }
    pen.font = `700 ${FONT_SIZE}px ${MONO}`;
    pen.textBaseline = 'middle';
    pen.fillStyle = INKS[tone];
    pen.fillText(text, start, 0.5);
    if (this.team) paintTeam(pen, this.team, left);
  }

  private paintLineTo(pen: Pen, tank: Point): void {
    const tile = 1 / this.scale.x;
    const to = vec(tank.x, tank.y).sub(this.pos).scale(tile);
    const within = (value: number, size: number): number => Math.max(-size / 2, Math.min(size / 2, value));
    const from = vec(within(to.x, this.span), within(to.y, HEIGHT));
    if (to.distance(from) <= NEAR * tile + GAP) return;
    const end = to.add(
      from
        .sub(to)
        .normalize()
        .scale(tile / 2),
    );
    pen.beginPath();
    pen.moveTo(from.x, from.y);
    pen.lineTo(end.x, end.y);
    pen.stroke();
  }
}

function paintTeam(pen: Pen, { letter, tanks }: Team, left: number): void {
  pen.fillStyle = TANK_COLOURS[tanks[0]].main;
  pen.beginPath();
  pen.roundRect(left, -HEIGHT / 2, TEAM_WIDTH, HEIGHT, [4, 0, 0, 4]);
  pen.fill();
  pen.fillStyle = BACKDROP;
  pen.fillText(letter, left + (TEAM_WIDTH - LETTER) / 2, 0.5);
}
