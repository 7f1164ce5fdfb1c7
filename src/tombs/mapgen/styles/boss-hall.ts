import { SOUTH, WEST } from '../../../grid/index.ts';
import { type Area, evenly } from '../area.ts';
import { CELL, ROCK } from '../level-grid.ts';
import { colonnades } from './rooms.ts';

/**
 * Rebuilds the goal's ward as a pillared hall, and returns the boss's tile. An ambulatory takes every door from
 * the other wards, so the hall is always entered by its own, with the boss straight ahead in the apse.
 */
export function bossHall(ward: Area): number {
  // The ward is the level's south-east corner, and stays so when it is transposed.
  const wing = ward.width >= ward.height ? ward : ward.transposed();
  wing.dig();
  const hall = wing.part(1, wing.height - 7, wing.width - 1, 7);
  const nave = hall.width - 2;
  hall
    .dig(ROCK)
    .dig(CELL, (x, y) => x < nave || Math.abs(y - 3) <= hall.width - x)
    .doors(WEST);
  colonnades(hall.columns(0, nave));

  const spare = wing.part(1, 1, wing.width - 1, wing.height - 8);
  if (spare.height > 0) {
    for (const room of spare.flippedVertically().bays(evenly(spare.width, 3))) room.dig(CELL).doors(SOUTH);
  }
  return hall.tile(nave, 3);
}
