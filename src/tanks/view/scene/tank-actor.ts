import { vec } from 'excalibur';
import { Drawing, type Pen } from '../../../ui/stage/index.ts';
import { mnemonicAt } from '../../../vm/index.ts';
import type { Frame } from '../../recording/index.ts';
import type { Moment } from './moment.ts';
import { TANK_COLOURS, WRECK } from './palette.ts';
import { paintGlow, paintRing, paintTank, type TankLook } from './tank-art.ts';
import { MOVE_SHARE, placeTank } from './turn-animation.ts';

/** Where tiles are small, a tank is drawn up to this much larger than one, so that it reads at a glance. */
const LARGEST = 1.26;
const FULL_SIZE_PIXELS = 30;
/** Tanks and bullets pass over an old wreck, so it must not look solid. */
const WRECK_OPACITY = 0.6;

/** A tank's HP at this instant: a hit counts once the bullet has arrived. */
export function hpAt({ frame, events, flights, time }: Moment, tank: number): number {
  const isComing = (by: number): boolean =>
    flights.some(({ owner, against, endsAt = 0 }) => owner === by && against === 'tank' && endsAt > time);
  const coming = events.filter((event) => event.type === 'hit' && event.tank === tank && isComing(event.by));
  return frame.board.tanks[tank].hp + coming.length;
}

/** Whether it was destroyed before the turn on show. */
export function isOldWreck({ scores, turn }: Frame, tank: number): boolean {
  return (scores[tank].fellIn ?? turn) < turn;
}

export class TankActor extends Drawing {
  private look: TankLook;
  private isCold = false;
  /** The colour of its team, if there are teams. */
  private ring?: string;

  constructor(readonly tank: number) {
    super({ z: 3 });
    this.look = { tank, colours: TANK_COLOURS[tank], rolled: 0, recoil: 0 };
  }

  place(moment: Moment): void {
    const { tank } = this;
    const { frame, events, time } = moment;
    const { x, y, angle, opacity } = placeTank(
      frame.origins.at(tank) ?? frame.board.tanks[tank],
      frame.board.tanks[tank],
      time,
    );
    const did = (type: string): boolean =>
      events.some((event) => event.type === type && 'tank' in event && event.tank === tank);

    // A blocked tank leans into what stopped it.
    const { error } = frame.board.tanks[tank];
    const blocked = did('error') && (error === 'WALL' || error === 'TANK');
    const way = mnemonicAt(frame.listings[tank].bytecode, frame.cpus[tank].latest) === 'MOV_B' ? -1 : 1;
    const lean = blocked ? 0.16 * way * Math.sin(Math.PI * Math.min(1, time / MOVE_SHARE)) : 0;

    this.pos = vec(x + lean * Math.cos(angle), y + lean * Math.sin(angle));
    this.rotation = angle;
    // A tank may drive over a wreck.
    this.z = hpAt(moment, tank) > 0 ? 4 : 3;
    this.isCold = isOldWreck(frame, tank);
    const team = moment.teams?.[tank];
    this.ring = team && TANK_COLOURS[team.tanks[0]].main;
    this.graphics.opacity = this.isCold ? WRECK_OPACITY : opacity;
    this.look = {
      tank,
      colours: hpAt(moment, tank) > 0 ? TANK_COLOURS[tank] : WRECK,
      rolled: x * Math.cos(angle) + y * Math.sin(angle),
      recoil: did('fired') ? Math.max(0, 1 - time / MOVE_SHARE) : 0,
    };
  }

  fit(pixelsToTile: number): void {
    const size = Math.max(1, Math.min(LARGEST, FULL_SIZE_PIXELS / pixelsToTile));
    this.scale = vec(size, size);
  }

  protected paint(pen: Pen): void {
    const { look, ring, isCold } = this;
    if (!isCold) paintGlow(pen, 1.25, look.colours === WRECK ? '#ff8a3c' : (ring ?? look.colours.main), 0.34);
    if (ring && !isCold) paintRing(pen, ring);
    paintTank(pen, look);
  }
}
