import { FACINGS } from '../../../grid/index.ts';
import { Drawing, type Pen } from '../../../ui/stage/index.ts';
import type { TankEvent } from '../../index.ts';
import { ALLY, EMPTY, ENEMY } from '../../index.ts';
import type { Moment } from './moment.ts';
import { ALARM, GOAL, MONO, TANK_COLOURS } from './palette.ts';
import { acrossSeam, ahead, segmentsOf } from './turn-animation.ts';

/** How much of the turn a ray takes to reach its mark. */
const REACH_SHARE = 0.3;

/** What SCAN, PING and SPOT saw. It stays until the next turn, so that it can be studied while paused. */
export class Sensors extends Drawing {
  moment?: Moment;

  protected paint(pen: Pen): void {
    if (!this.moment) return;
    for (const event of this.moment.events) {
      pen.save();
      if (event.type === 'scanned') paintScan(pen, event, this.moment);
      if (event.type === 'pinged') paintPing(pen, event, this.moment);
      if (event.type === 'spotted') paintSpot(pen, event, this.moment);
      pen.restore();
    }
  }
}

function paintScan(
  pen: Pen,
  { tank, from, distance, found }: TankEvent & { type: 'scanned' },
  { time, scale }: Moment,
): void {
  const reach = Math.min(1, time / REACH_SHARE);
  const colour = found === ENEMY ? ALARM : found === ALLY ? GOAL : TANK_COLOURS[tank].main;
  pen.strokeStyle = colour;
  pen.fillStyle = colour;
  pen.beginPath();
  for (const [a, b] of segmentsOf(from, 0.5, 0.5 + (distance - 1) * reach)) {
    pen.moveTo(a.x, a.y);
    pen.lineTo(b.x, b.y);
  }
  pen.globalAlpha = 0.2 - 0.1 * time;
  pen.lineWidth = 0.5;
  pen.stroke();
  pen.globalAlpha = 1 - 0.35 * time;
  pen.lineWidth = 1.5 / scale;
  pen.setLineDash([0.3, 0.2]);
  pen.stroke();
  if (reach < 1 || found === EMPTY) return;

  const mark = acrossSeam(ahead(from, distance));
  pen.globalAlpha = 1;
  pen.setLineDash([]);
  paintBrackets(pen, mark.x, mark.y, found === ENEMY || found === ALLY ? 0.75 : 0.5);
  if (distance < 3) return;
  const label = acrossSeam(ahead(from, found === ALLY ? distance / 2 : distance - 1.3));
  pen.translate(label.x, label.y);
  pen.scale(1 / scale, 1 / scale);
  pen.font = `700 11px ${MONO}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.strokeStyle = '#0a182f';
  pen.lineWidth = 5;
  pen.lineJoin = 'round';
  const text = found === ALLY ? `${distance} ALLY` : String(distance);
  pen.strokeText(text, 0, 0.5);
  pen.fillText(text, 0, 0.5);
}

function paintPing(
  pen: Pen,
  { tank, from, target }: TankEvent & { type: 'pinged' },
  { time, scale }: Moment,
): void {
  pen.strokeStyle = TANK_COLOURS[tank].main;
  pen.lineWidth = 1.5 / scale;
  for (const lag of [0, 0.25]) {
    pen.globalAlpha = time > lag ? 0.8 * (1 - time) : 0;
    pen.beginPath();
    pen.arc(from.x, from.y, 0.6 + 3.2 * Math.max(0, time - lag), 0, Math.PI * 2);
    pen.stroke();
  }
  pen.globalAlpha = Math.min(0.9, time * 2);
  paintBrackets(pen, target.x, target.y, 0.8 + 1.2 * (1 - time) ** 3);
}

/** A dotted ring if nothing is coming. Otherwise an arc on the side that the bullet comes from, and a line to where it was. */
function paintSpot(
  pen: Pen,
  { tank, from, distance, facing }: TankEvent & { type: 'spotted' },
  { scale }: Moment,
): void {
  const isClear = distance === 0;
  const towards = (facing + 2) % 4;
  const [middle, half] = [(towards * Math.PI) / 2, isClear ? Math.PI : 0.8];
  pen.strokeStyle = isClear ? `${TANK_COLOURS[tank].main}99` : ALARM;
  pen.lineWidth = (isClear ? 1.5 : 3) / scale;
  pen.setLineDash(isClear ? [0.1, 0.25] : []);
  pen.beginPath();
  pen.arc(from.x, from.y, 1.2, middle - half, middle + half);
  pen.stroke();
  if (distance < 2) return;

  pen.lineWidth = 1.5 / scale;
  pen.setLineDash([0.1, 0.25]);
  pen.beginPath();
  for (const [a, b] of segmentsOf({ ...from, facing: FACINGS[towards] }, 1.2, distance)) {
    pen.moveTo(a.x, a.y);
    pen.lineTo(b.x, b.y);
  }
  pen.stroke();
}

function paintBrackets(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  for (const across of [-radius, radius]) {
    for (const down of [-radius, radius]) {
      pen.moveTo(x + across * 0.45, y + down);
      pen.lineTo(x + across, y + down);
      pen.lineTo(x + across, y + down * 0.45);
    }
  }
  pen.stroke();
}
