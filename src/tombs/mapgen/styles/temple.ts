// One building, the same on both sides of its axis: porch, nave and sanctuary, between cloisters and chapels.
import type { Dice } from '../../../engine/index.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../../grid/index.ts';
import { SIZE } from '../../rules/maps/maps.ts';
import { type Area, evenly } from '../area.ts';
import { CELL, HALLWAY } from '../level-grid.ts';
import { ARRIVAL, FAR_WEST, HEART, NORTH_WING, SOUTH_WING } from '../plan.ts';
import { inRanges } from '../wards.ts';
import type { Builder } from './layout.ts';
import { cellRow, colonnades, quarters } from './rooms.ts';

export const temple: Builder = (level, dice) => {
  const [side, cut] = [dice.between(9, 10), dice.between(12, 18)];
  const [north, south] = dice.pick([
    [8, 7],
    [9, 6],
    [7, 6],
    [9, 8],
  ]);
  const wards = inRanges(level, { west: side, east: side, westCut: cut, eastCut: cut, north, south });
  level.grid.mirror = level.east & 1;

  const [first, second] = dice.shuffled([cloister, chapels, dormitories]);
  first(wards[ARRIVAL], dice);
  second(wards[FAR_WEST].flippedVertically(), dice);
  sanctuary(wards[NORTH_WING]);
  nave(wards[HEART], dice);
  porch(wards[SOUTH_WING]);
  return { wards, landmark: level.tile(SIZE / 2, 3), landmarks: ['altar', 'statue'] };
};

/** A walk around a garth, with the monks' cells off it. */
function cloister(wing: Area, dice: Dice): void {
  const walk = wing.part(2, 2, wing.width - 2, wing.height - 2).dig();
  cellRow(wing.part(0, 2, 2, wing.height - 2).transposed(), dice.between(1, 2));
  cellRow(wing.rows(0, 2), 3);
  const inner = walk.inset(1).transposed();
  for (const garth of inner.bays(evenly(inner.width, 7))) {
    garth.dig().doors(NORTH, SOUTH, EAST, WEST);
    if (garth.width >= 5) garth.inset(2).dig(CELL);
    if (garth.width >= 5) garth.inset(2).doors(NORTH);
  }
}

/** Chapels, each with an apse and two vestries, off a processional way. */
function chapels(wing: Area, dice: Dice): void {
  wing.dig();
  const range = wing.part(0, 0, wing.width - 1, wing.height).transposed();
  for (const bay of range.bays(evenly(range.width, dice.between(5, 7)))) {
    const chapel = bay.columns(0, bay.width - 1);
    chapel
      .rows(0, chapel.height - 1)
      .dig()
      .doors(SOUTH);
    for (const corner of [chapel, chapel.flippedHorizontally()]) {
      corner.pillar(0, 0);
      corner
        .part(0, chapel.height - 3, chapel.width >= 5 ? 2 : 1, 2)
        .dig(CELL)
        .doors(EAST);
    }
  }
}

function dormitories(wing: Area, dice: Dice): void {
  wing.dig();
  quarters(wing.columns(0, wing.width - 1).transposed(), dice);
}

function sanctuary(wing: Area): void {
  wing.dig();
  const apse = wing.part(1, 1, wing.width - 2, wing.height - 2);
  apse.dig(HALLWAY, (x, y) => Math.min(x, apse.width - 1 - x) + y >= 2).doors(SOUTH);
  wing.pillar(0, 0);
  wing.pillar(1, 0);
  wing.pillar(0, 1);
}

/** A cross: the corners that the transept leaves are shrines. */
function nave(heart: Area, dice: Dice): void {
  const long = heart.dig().transposed();
  const transept = dice.pick([2, 4]);
  const depth = (long.height - 6) >> 1;
  cellRow(long.part(0, 0, transept, depth), 2);
  cellRow(long.part(transept + 3, 0, long.width - transept - 3, depth), 2);
  colonnades(long.columns(transept + 2), depth + 1);
}

function porch(wing: Area): void {
  wing.dig();
  wing
    .part(0, 1, 3, wing.height - 3)
    .dig()
    .doors(EAST, NORTH, SOUTH);
  cellRow(wing.part(0, wing.height - 1, wing.width, 1).flippedVertically(), 2);
}
