// Turns a turn's events into where things are at each moment of it. Time runs from 0 to 1; places are in tiles.
import { DX, DY, FACINGS, type Facing } from '../../../grid/index.ts';
import { type Board, COLUMNS, type Point, type Pose, type Side, type TankEvent } from '../../index.ts';

/** Tanks move in the first 300 ms of a 500 ms turn. */
export const MOVE_SHARE = 0.6;
/** When a tank that drives onto a bullet reaches it. */
const CONTACT_AT = 0.4;

export interface Placement extends Point {
  /** Clockwise from east, in radians. */
  readonly angle: number;
  readonly opacity: number;
}

export interface Flight {
  readonly owner: Side;
  readonly from: Pose;
  /** How far it gets, at two tiles a turn. */
  readonly tiles: number;
  /** When it is destroyed, if it is. */
  readonly endsAt?: number;
  readonly against?: 'wall' | 'bullet' | 'tank';
  /** Whether it left the barrel this turn. */
  readonly fresh: boolean;
}

function angleOf(facing: Facing): number {
  return (FACINGS.indexOf(facing) * Math.PI) / 2;
}

export function ahead({ x, y, facing }: Pose, tiles: number): Point {
  const direction = FACINGS.indexOf(facing);
  return { x: x + DX[direction] * tiles, y: y + DY[direction] * tiles };
}

/** A sprite fades out as it nears the seam, and in on the other side: it is only ever in one place. */
export function acrossSeam({ x, y }: Point): Point & { readonly opacity: number } {
  const wrapped = ((((x + 0.5) % COLUMNS) + COLUMNS) % COLUMNS) - 0.5;
  const fromSeam = Math.min(wrapped + 0.5, COLUMNS - 0.5 - wrapped);
  return { x: wrapped, y, opacity: Math.min(1, fromSeam * 2) };
}

const ease = (t: number): number => t * t * (3 - 2 * t);

/** Where a tank is, part of the way through the turn that left it at `pose`. */
export function placeTank(side: Side, pose: Pose, events: readonly TankEvent[], time: number): Placement {
  const left = 1 - ease(Math.min(1, time / MOVE_SHARE));
  let { x, y } = pose;
  let angle = angleOf(pose.facing);
  for (const event of events) {
    if (event.type === 'turned' && event.side === side) angle -= (left * event.quarters * Math.PI) / 2;
    if (event.type === 'moved' && event.side === side) {
      const across = event.to.x - event.from.x;
      x -= left * (Math.abs(across) > 1 ? -Math.sign(across) : across);
      y -= left * (event.to.y - event.from.y);
    }
  }
  return { ...acrossSeam({ x, y }), angle };
}

/** The path of every bullet that was on the field during the turn that led to `board`. */
export function flightsOf(events: readonly TankEvent[], board: Board): Flight[] {
  if (events.length === 0)
    return board.bullets.map(({ owner, ...from }) => ({ owner, from, tiles: 0, fresh: false }));

  const flights = new Map<number, Flight>();
  const flightOf = (bullet: number, owner: Side, from: Pose): Flight =>
    flights.get(bullet) ?? { owner, from, tiles: 0, fresh: false };
  const end = (bullet: number, flight: Flight, beyond: number, against: Flight['against']): void => {
    const tiles = flight.tiles + beyond;
    flights.set(bullet, { ...flight, tiles, endsAt: tiles === 0 ? CONTACT_AT : tiles / 2, against });
  };

  for (const event of events) {
    if (event.type === 'fired') {
      flights.set(event.bullet, { owner: event.side, from: event.from, tiles: 0, fresh: true });
    } else if (event.type === 'flew') {
      const flight = flightOf(event.bullet, event.side, { ...event.from, facing: event.facing });
      flights.set(event.bullet, { ...flight, tiles: flight.tiles + 1 });
    } else if (event.type === 'hit') {
      end(event.bullet, flightOf(event.bullet, event.by, event.at), 0, 'tank');
    } else if (event.type === 'spent') {
      // A wall's face is half a tile on. Bullets that swapped tiles met half a tile back.
      const swapped = events.some(
        (other) =>
          other.type === 'spent' &&
          other.against === 'bullet' &&
          (other.at.x !== event.at.x || other.at.y !== event.at.y),
      );
      const beyond = event.against === 'wall' ? 0.5 : -0.5 * Number(swapped);
      end(event.bullet, flightOf(event.bullet, event.side, event.at), beyond, event.against);
    }
  }
  return [...flights.values()];
}

/** The bullets that kept their owners from firing, and were gone by the end of the same turn. */
export function blockersOf(flights: readonly Flight[], events: readonly TankEvent[]): Flight[] {
  return flights.filter(
    ({ owner, endsAt }) =>
      endsAt !== undefined &&
      events.some((event) => event.type === 'error' && event.error === 'AMMO' && event.side === owner),
  );
}

/** Where a bullet is, or nothing once it is destroyed. */
export function placeBullet({ from, tiles, endsAt }: Flight, time: number): Placement | undefined {
  if (endsAt !== undefined && time >= endsAt) return undefined;
  return { ...acrossSeam(ahead(from, Math.min(tiles, time * 2))), angle: angleOf(from.facing) };
}

/** A straight run of some tiles from a pose, cut in two where it crosses the seam. */
export function segmentsOf(from: Pose, start: number, end: number): [Point, Point][] {
  const [a, b] = [ahead(from, start), ahead(from, end)];
  const clamp = ({ x, y }: Point, shift: number): Point => ({
    x: Math.max(-0.5, Math.min(COLUMNS - 0.5, x + shift)),
    y,
  });
  if (a.x === b.x) return [[a, b]];
  return [0, -COLUMNS, COLUMNS]
    .map((shift): [Point, Point] => [clamp(a, shift), clamp(b, shift)])
    .filter(([p, q]) => p.x !== q.x);
}
