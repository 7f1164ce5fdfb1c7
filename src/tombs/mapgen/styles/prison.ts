// Blocks of cells, each behind its guardroom, around a yard with a watchtower in each corner.
import type { Dice } from '../../../engine/index.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../../grid/index.ts';
import type { Area } from '../area.ts';
import { CELL } from '../level-grid.ts';
import { HEART, NORTH_WING, SOUTH_WING } from '../plan.ts';
import { inWards } from '../wards.ts';
import type { Builder } from './layout.ts';
import { cellRow, quarters } from './rooms.ts';

export const prison: Builder = (level, dice) => {
  const wards = inWards(level, 10, dice);
  const barracks = dice.pick([NORTH_WING, SOUTH_WING]);
  wards.forEach((area, ward) => {
    if (ward === HEART) yard(area);
    else if (ward === barracks) quarters(area.reflectedAtRandom(dice), dice);
    else cellBlocks(area.reflectedAtRandom(dice), dice);
  });
  return { wards, landmark: wards[HEART].centre, landmarks: ['well', 'brazier'] };
};

function cellBlocks(wing: Area, dice: Dice): void {
  const { width, height } = wing;
  wing.dig();
  const guardroom = width >= 12 ? 3 : 0;
  const first = height >= 10 ? 5 : 4;
  for (const block of [wing.rows(0, first), wing.rows(first).flippedVertically()]) {
    const cells = block.columns(1 + guardroom, width - 2 - guardroom);
    const cellWidth = dice.chance(65) ? 1 : 2;
    cells.rows(2, 1).dig().doors(EAST, WEST);
    cellRow(cells.rows(0, 2), cellWidth);
    cellRow(cells.rows(3).flippedVertically(), cellWidth);
    if (guardroom)
      block
        .columns(1, guardroom)
        .dig()
        .door(0, 2, WEST)
        .door(guardroom - 1, 2, EAST);
  }
  if (guardroom) wing.part(1, 0, guardroom, first).doors(SOUTH);
}

function yard(heart: Area): void {
  heart.dig();
  const court = heart.inset(1).dig().doors(NORTH, EAST, SOUTH, WEST);
  for (const corner of [
    court,
    court.flippedHorizontally(),
    court.flippedVertically(),
    court.flippedHorizontally().flippedVertically(),
  ]) {
    corner.part(0, 0, 2, 2).dig(CELL).door(1, 1, SOUTH);
  }
}
