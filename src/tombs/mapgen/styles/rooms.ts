// Pieces that several styles build with.
import type { Dice } from '../../../engine/index.ts';
import { EAST, NORTH, SOUTH } from '../../../grid/index.ts';
import { type Area, evenly, unevenly } from '../area.ts';
import { CELL, HALLWAY } from '../level-grid.ts';

/** A row of equal cells, each with a door to the south. */
export function cellRow(strip: Area, width: number): void {
  for (const cell of strip.bays(evenly(strip.width, width))) cell.dig(CELL).doors(SOUTH);
}

/** Rooms of all sizes on both sides of a corridor. Some open into the next. */
export function quarters(wing: Area, dice: Dice): void {
  const row = (wing.height - dice.below(2)) >> 1;
  wing.rows(row, 1).dig();
  for (const strip of [wing.rows(0, row), wing.rows(row + 1).flippedVertically()]) {
    const rooms = strip.bays(unevenly(strip.width, 2, 4, dice));
    for (const room of rooms) room.dig(room.width > 2 ? HALLWAY : CELL).doors(SOUTH);
    for (const room of rooms) {
      if (room.width > 2 && dice.chance(40)) room.doors(EAST);
      if (room.width === 2 && room.height >= 4) room.rows(0, 2).dig(CELL).doors(SOUTH, NORTH);
    }
  }
}

/** Two rows of pillars down the length of a hall, `aisle` tiles in from its walls. */
export function colonnades(hall: Area, aisle = 1): void {
  for (let x = 1; x < hall.width - 1; x += 2) {
    hall.pillar(x, aisle);
    hall.pillar(x, hall.height - 1 - aisle);
  }
}
