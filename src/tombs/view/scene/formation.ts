import { clamp } from '../art/paint.ts';
import type { Size } from './lens.ts';

/** Where a figure stands, in pixels. */
export interface Spot {
  readonly x: number;
  readonly foot: number;
  readonly side: number;
  /** How far into the gloom it is, from 0 to 1. */
  readonly gloom: number;
}

/** The middle and the width of each group's ground, as shares of the view, by how many groups there are. */
const LANES: readonly (readonly (readonly [number, number])[])[] = [
  [[0.5, 0.74]],
  [
    [0.28, 0.42],
    [0.72, 0.42],
  ],
  [
    [0.21, 0.34],
    [0.79, 0.34],
    [0.5, 0.3],
  ],
  [
    [0.15, 0.27],
    [0.85, 0.27],
    [0.385, 0.23],
    [0.615, 0.23],
  ],
];

/** How many of a group are drawn. The rest wait in the dark for a place. */
export function placesFor(groups: number): number {
  return [9, 5, 3, 3][groups - 1] ?? 3;
}

/** `place` 0 leads its group, and the others fall in behind it, on alternate sides. `size` is the look's. */
export function spotOf(view: Size, groups: number, group: number, place: number, size: number): Spot {
  const [middle, share] = LANES[groups - 1][group];
  const lane = share * view.width;
  const behind = group >= 2;
  const rank = Math.ceil(place / 2);
  const person = Math.min(view.height * 0.54, lane * 1.3) * (behind ? 0.85 : 1);
  const leader = Math.min(
    person * clamp(size, 0.3, 2) ** 0.75,
    view.height * (behind ? 0.68 : 0.84),
    view.width,
  );
  const side = leader * 0.87 ** rank;

  // A lone group has room for a second rank, in the gaps of the first.
  const files = rank <= 2 ? rank : rank - 2.5;
  const gap = Math.min(leader * 0.62, lane * (groups === 1 ? 0.21 : groups === 2 ? 0.18 : 0.27));
  const x = middle * view.width + files * gap * (place % 2 ? -1 : 1);
  return {
    x: clamp(x, side * 0.42, view.width - side * 0.42),
    foot: view.height * ((behind ? 0.8 : 0.91) - rank * 0.04),
    side,
    gloom: rank * 0.13 + (behind ? 0.14 : 0),
  };
}

/** Places for the living, by id. Each keeps the place that it had, and those waiting fill the gaps. */
export function closeRanks(
  had: ReadonlyMap<number, number>,
  living: readonly number[],
  places: number,
): Map<number, number> {
  const held = new Map([...had].filter(([id, place]) => place < places && living.includes(id)));
  const waiting = living.filter((id) => !held.has(id));
  for (let place = 0; place < places && waiting.length > 0; place++)
    if (![...held.values()].includes(place)) held.set(waiting.shift() as number, place);
  // The last of a group steps into the lead.
  return held.size === 1 ? new Map([[living[0], 0]]) : held;
}
