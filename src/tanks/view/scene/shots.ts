import { Drawing, type Pen } from '../../../ui/stage/index.ts';
import type { Moment } from './moment.ts';
import { ALARM, TANK_COLOURS } from './palette.ts';
import { fill, paintGlow } from './tank-art.ts';
import { EMBLEMS, eastwardPath } from './tank-shapes.ts';
import { type Flight, placeBullet, segmentsOf } from './turn-animation.ts';

const TAIL = 1.3;
const RING = 0.42;
/** By owner. */
const BULLETS = [
  'M-.11-.13H.11A.13.13 0 0 1 .11.13H-.11A.13.13 0 0 1-.11-.13Z',
  'M.3 0L-.22.18V-.18Z',
  ...[...EMBLEMS.keys()].slice(2).map((tank) => eastwardPath(tank, 0.26)),
];

/** The bullets in flight. */
export class Shots extends Drawing {
  moment?: Moment;
  /** These are shown where they were when FIRE ran, or the picture of `ERR: AMMO` would have no cause in it. */
  blockers: readonly Flight[] = [];

  protected paint(pen: Pen): void {
    if (!this.moment) return;
    for (const flight of this.moment.flights) paintBullet(pen, flight, this.moment.time);
    for (const flight of this.blockers) paintBlocker(pen, flight);
  }
}

/** The bullet in a ring, and a dotted line to where it ended. */
function paintBlocker(pen: Pen, flight: Flight): void {
  pen.save();
  pen.strokeStyle = ALARM;
  pen.lineWidth = 0.05;
  pen.beginPath();
  pen.arc(flight.from.x, flight.from.y, RING, 0, 2 * Math.PI);
  for (const [a, b] of segmentsOf(flight.from, RING, Math.max(RING, flight.tiles))) {
    pen.moveTo(a.x, a.y);
    pen.lineTo(b.x, b.y);
  }
  pen.setLineDash([0.12, 0.1]);
  pen.stroke();
  pen.restore();
  paintBullet(pen, flight, 0);
}

function paintBullet(pen: Pen, flight: Flight, time: number): void {
  const place = placeBullet(flight, time);
  if (!place) return;
  const { main, bright } = TANK_COLOURS[flight.owner];
  const flown = Math.min(flight.tiles, time * 2);

  pen.save();
  pen.strokeStyle = `${main}55`;
  pen.beginPath();
  for (const length of [TAIL, TAIL / 2]) {
    pen.lineWidth = 0.2 - length / 12;
    for (const [a, b] of segmentsOf(
      flight.from,
      flight.fresh ? Math.max(0, flown - length) : flown - length,
      flown,
    )) {
      pen.moveTo(a.x, a.y);
      pen.lineTo(b.x, b.y);
    }
    pen.stroke();
  }

  pen.globalAlpha = place.opacity;
  pen.translate(place.x, place.y);
  pen.rotate(place.angle);
  paintGlow(pen, 0.75, main, 0.8);
  fill(pen, BULLETS[flight.owner], bright, false);
  pen.restore();
}
