// Turns a turn's events into where things are at each moment of it. Time runs from 0 to 1; places are in tiles.
import { DX, DY, FACINGS, type Facing } from '../../../grid/index.ts';
import { type Board, COLUMNS, type Point, type Pose, type TankEvent } from '../../index.ts';

/** Tanks move in the first 300 ms of a 500 ms turn. */
export const MOVE_SHARE = 0.6;
/** When a tank that drives onto a bullet reaches it. */
const CONTACT_AT = 0.4;
/** A tank that a mod moves by more tiles than this fades out, and in again where it lands. */
const LONGEST_GLIDE = 3;

export interface Placement extends Point {
  /** Clockwise from east, in radians. */
  readonly angle: number;
  readonly opacity: number;
}

export interface Flight {
  readonly owner: number;
  readonly from: Pose;
  /** How far it gets, at two tiles a turn. */
  readonly tiles: number;
  /** When it is destroyed, if it is. */
  readonly endsAt?: number;
  readonly against?: 'wall' | 'bullet' | 'body' | 'tank';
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

/** Where a tank is, part of the way through a turn. It goes by poses and not events, so it shows a mod's moves too. */
export function placeTank(from: Pose, to: Pose, time: number): Placement {
  const left = 1 - ease(Math.min(1, time / MOVE_SHARE));
  const across = ((to.x - from.x + 1.5 * COLUMNS) % COLUMNS) - COLUMNS / 2;
  const down = to.y - from.y;
  const quarters = ((FACINGS.indexOf(to.facing) - FACINGS.indexOf(from.facing) + 5) % 4) - 1;
  const angle = angleOf(to.facing) - (left * quarters * Math.PI) / 2;
  if (Math.abs(across) + Math.abs(down) <= LONGEST_GLIDE)
    return { ...acrossSeam({ x: to.x - left * across, y: to.y - left * down }), angle };
  const { x, y } = left > 0.5 ? from : to;
  return { x, y, angle, opacity: Math.abs(2 * left - 1) };
}

/** The path of every bullet of the turn that led to `board`. Each is traced back from its end, wherever a mod put that. */
export function flightsOf(events: readonly TankEvent[], board: Board): Flight[] {
  function flightTo(end: Pose, owner: number, against?: Flight['against'], beyond = 0): Flight {
    const count = (type: 'flew' | 'fired'): number =>
      events.filter((event) => event.type === type && event.tank === owner).length;
    const { x, y } = acrossSeam(ahead(end, -count('flew')));
    const tiles = count('flew') + beyond;
    const endsAt = against && (tiles === 0 ? CONTACT_AT : tiles / 2);
    return { owner, from: { x, y, facing: end.facing }, tiles, fresh: count('fired') > 0, against, endsAt };
  }
  const endedAt = ({ x, y }: Point): number =>
    events.filter((event) => event.type === 'spent' && event.at.x === x && event.at.y === y).length;

  const ended = events.flatMap((event) => {
    if (event.type === 'hit') return flightTo(event.at, event.by, 'tank');
    if (event.type !== 'spent') return [];
    // A wall's face is half a tile on. A body's is half a tile back, and so is where bullets that swapped tiles met.
    const beyond = { wall: 0.5, body: -0.5, bullet: endedAt(event.at) > 1 ? 0 : -0.5 }[event.against];
    return flightTo(event.at, event.tank, event.against, beyond);
  });
  return [...ended, ...board.bullets.map((bullet) => flightTo(bullet, bullet.owner))];
}

/** The bullets that kept their owners from firing, and were gone by the end of the same turn. */
export function blockersOf(flights: readonly Flight[], events: readonly TankEvent[]): Flight[] {
  return flights.filter(
    ({ owner, endsAt }) =>
      endsAt !== undefined &&
      events.some((event) => event.type === 'error' && event.error === 'AMMO' && event.tank === owner),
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
