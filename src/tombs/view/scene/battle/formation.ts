import { clamp } from '../../art/paint.ts';
import type { Size } from '../corridor/camera.ts';

/** Where a figure stands, in pixels. */
export interface Spot {
  readonly x: number;
  readonly foot: number;
  readonly side: number;
  /** From 0 to 1. */
  readonly darkness: number;
}

/** How many groups there are, and which of them is a boss or a guardian. -1 is none. */
export interface Lineup {
  readonly groups: number;
  readonly grand: number;
}

/** The strip of the view in which a group stands. Its middle and its width are shares of the view. */
interface Lane {
  readonly middle: number;
  readonly share: number;
  readonly behind: boolean;
}

const near = (middle: number, share: number): Lane => ({ middle, share, behind: false });
const far = (middle: number, share: number): Lane => ({ middle, share, behind: true });

/** By how many groups there are. */
const LANES = [
  [near(0.5, 0.74)],
  [near(0.28, 0.42), near(0.72, 0.42)],
  [near(0.21, 0.34), near(0.79, 0.34), far(0.5, 0.3)],
  [near(0.15, 0.27), near(0.85, 0.27), far(0.385, 0.23), far(0.615, 0.23)],
];
const BOSS_LANE = near(0.5, 0.4);
const ESCORTS = [near(0.15, 0.26), near(0.85, 0.26), far(0.3, 0.18)];

export function laneOf({ groups, grand }: Lineup, group: number): Lane {
  if (grand < 0) return LANES[groups - 1][group];
  return group === grand ? BOSS_LANE : ESCORTS[group - Number(group > grand)];
}

/** How many of a group are drawn. The rest appear as places come free. */
export function placesFor({ groups, grand }: Lineup): number {
  return (grand < 0 ? [9, 5] : [3, 6])[groups - 1] ?? 3;
}

/** `place` 0 leads its group, and the others fall in behind it, on alternate sides. `size` is the look's. */
export function spotOf(view: Size, lineup: Lineup, group: number, place: number, size: number): Spot {
  if (lineup.groups !== 2 || lineup.grand < 0 || group === lineup.grand)
    return spotIn(view, lineup, group, place, size);
  // A boss's only escort group stands on both sides of it.
  const spot = spotIn(view, lineup, group, place >> 1, size);
  return place % 2 ? { ...spot, x: view.width - spot.x } : spot;
}

function spotIn(view: Size, lineup: Lineup, group: number, place: number, size: number): Spot {
  const { middle, share, behind } = laneOf(lineup, group);
  const lane = share * view.width;
  const rank = Math.ceil(place / 2);
  const person = Math.min(view.height * 0.6, lane * 1.3) * (behind ? 0.88 : 1);
  const stature = group === lineup.grand ? Infinity : person * clamp(size, 0.3, 2) ** 0.7;
  const leader = Math.min(
    stature,
    view.height * (behind ? 0.68 : group === lineup.grand ? 0.85 : 0.8),
    view.width * 0.8,
  );
  const side = leader * 0.87 ** rank;

  // A lone group has room for a second rank, in the gaps of the first.
  const files = rank <= 2 ? rank : rank - 2.5;
  const gap = Math.min(leader * 0.62, lane * (share > 0.5 ? 0.21 : share > 0.4 ? 0.19 : 0.27));
  const x = middle * view.width + files * gap * (place % 2 ? -1 : 1);
  return {
    x: clamp(x, side * 0.42, view.width - side * 0.42),
    foot: view.height * ((behind ? 0.81 : group === lineup.grand ? 0.925 : 0.91) - rank * 0.035),
    side,
    darkness: rank * 0.13 + (behind ? 0.14 : 0),
  };
}

/** Places for the living, by id. Each keeps the place that it had, and those waiting fill the gaps. */
export function assignPlaces(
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
