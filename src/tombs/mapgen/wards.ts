// Ways to share out the 30×30 among the plan's wards. Each returns their areas in the order of WARDS.
import type { Dice } from '../../engine/index.ts';
import { SIZE } from '../rules/maps/maps.ts';
import type { Area } from './area.ts';

export interface Ranges {
  /** The widths of the west and east ranges, and the rows at which each is cut in two. */
  readonly west: number;
  readonly east: number;
  readonly westCut: number;
  readonly eastCut: number;
  /** The depths of the wings at the two ends of the heart. */
  readonly north: number;
  readonly south: number;
}

/** Three ranges side by side, with the heart in the middle one. */
export function inRanges(level: Area, { west, east, westCut, eastCut, north, south }: Ranges): Area[] {
  const [left, middle, right] = level.bays([west, SIZE - west - east, east]);
  return claim([
    left.rows(0, westCut),
    middle.rows(0, north),
    right.rows(0, eastCut),
    right.rows(eastCut),
    middle.rows(SIZE - south),
    left.rows(westCut),
    middle.rows(north, SIZE - north - south),
  ]);
}

/** Four arms that wheel around a square heart, so that no wall runs right across the level. */
function inPinwheel(level: Area, heart: number, dice: Dice): Area[] {
  const margin = (): number => (SIZE - heart + dice.below(2)) >> 1;
  const [x, y] = [margin(), margin()];
  const [right, bottom] = [x + heart, y + heart];
  const [northCut, southCut] = [x + dice.below(2), right - dice.between(1, 2)];
  return claim([
    level.part(0, 0, northCut, y),
    level.part(northCut, 0, right - northCut, y),
    level.part(right, 0, SIZE - right, bottom),
    level.part(southCut, bottom, SIZE - southCut, SIZE - bottom),
    level.part(x, bottom, southCut - x, SIZE - bottom),
    level.part(0, y, x, SIZE - y),
    level.part(x, y, heart, heart),
  ]);
}

/** Either of the two, with a heart of this width. */
export function inWards(level: Area, heart: number, dice: Dice): Area[] {
  if (dice.chance(50)) return inPinwheel(level, heart, dice);
  const west = (SIZE - heart + dice.below(2)) >> 1;
  return inRanges(level, {
    west,
    east: SIZE - heart - west,
    westCut: dice.between(12, 18),
    eastCut: dice.between(12, 18),
    north: dice.between(8, 9),
    south: dice.between(8, 9),
  });
}

function claim(plots: Area[]): Area[] {
  plots.forEach((area, ward) => {
    for (const tile of area.tiles()) area.grid.ward[tile] = ward;
  });
  return plots;
}
