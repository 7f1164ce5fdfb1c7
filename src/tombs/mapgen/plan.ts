// A level as a graph, before it has any tiles. Six wards make the main loop, around a seventh:
//
//     ARRIVAL — NORTH_WING — FAR_EAST
//        |          |           |
//        |        HEART         |
//        |          |           |
//     FAR_WEST — SOUTH_WING — GOAL
//
// In every plan each ward has a way back to ARRIVAL that needs no key. That is what makes chutes safe:
// a party that drops past a gate and climbs up behind it can leave by the shortcut.
import type { Dice } from '../../engine/index.ts';

export const ARRIVAL = 0;
export const NORTH_WING = 1;
export const FAR_EAST = 2;
export const GOAL = 3;
export const SOUTH_WING = 4;
export const FAR_WEST = 5;
export const HEART = 6;
export const WARDS: readonly number[] = [ARRIVAL, NORTH_WING, FAR_EAST, GOAL, SOUTH_WING, FAR_WEST, HEART];

export type Link = readonly [from: number, to: number];

const LINKS: readonly Link[] = [
  [ARRIVAL, NORTH_WING],
  [NORTH_WING, FAR_EAST],
  [FAR_EAST, GOAL],
  [GOAL, SOUTH_WING],
  [SOUTH_WING, FAR_WEST],
  [FAR_WEST, ARRIVAL],
  [NORTH_WING, HEART],
  [HEART, SOUTH_WING],
];

interface Scheme {
  /** The locked door on the way to the goal. */
  readonly gate: Link;
  /** Each opens from its first ward. */
  readonly shortcuts: readonly Link[];
  /** The wards that cannot be walked into without the gate's key. */
  readonly gated: readonly number[];
  readonly key: number;
}

export interface Plan extends Scheme {
  readonly passages: readonly Link[];
  readonly lair: number;
  readonly vault: number;
}

const SCHEMES: readonly Scheme[] = [
  // The key is in the heart, the long way round, and a shortcut leads from it straight back to the gate.
  {
    gate: [NORTH_WING, FAR_EAST],
    shortcuts: [
      [HEART, NORTH_WING],
      [GOAL, SOUTH_WING],
    ],
    gated: [FAR_EAST, GOAL],
    key: HEART,
  },
  // The gate is in the first ward, and half the level lies behind it.
  {
    gate: [ARRIVAL, NORTH_WING],
    shortcuts: [
      [NORTH_WING, HEART],
      [GOAL, SOUTH_WING],
    ],
    gated: [NORTH_WING, FAR_EAST, GOAL],
    key: HEART,
  },
  // Two arms: one ends at the gate and the other at its key.
  {
    gate: [FAR_WEST, SOUTH_WING],
    shortcuts: [
      [SOUTH_WING, HEART],
      [GOAL, FAR_EAST],
    ],
    gated: [SOUTH_WING, GOAL],
    key: FAR_EAST,
  },
  // The way leads through the heart and past the gate, and the key's ward opens back on the stairs.
  {
    gate: [SOUTH_WING, GOAL],
    shortcuts: [
      [FAR_WEST, ARRIVAL],
      [GOAL, FAR_EAST],
    ],
    gated: [GOAL],
    key: FAR_WEST,
  },
  // The whole loop has to be walked, and its last door opens back on the stairs.
  {
    gate: [NORTH_WING, FAR_EAST],
    shortcuts: [
      [FAR_WEST, ARRIVAL],
      [SOUTH_WING, HEART],
    ],
    gated: [FAR_EAST, GOAL, SOUTH_WING, FAR_WEST],
    key: HEART,
  },
];

export function planLevel(dice: Dice): Plan {
  const scheme = dice.pick(SCHEMES);
  const special = [scheme.gate, ...scheme.shortcuts];
  const passages = LINKS.filter(([a, b]) => !special.some((link) => link.includes(a) && link.includes(b)));
  const [lair, vault] = dice.shuffled([NORTH_WING, FAR_EAST, SOUTH_WING, FAR_WEST]);
  return { ...scheme, passages, lair, vault };
}
