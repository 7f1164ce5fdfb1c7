// Great colonnaded halls, each with its chambers along one side, around a throne room.
import type { Dice } from '../../../engine/index.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../../grid/index.ts';
import { type Area, unevenly } from '../area.ts';
import { CELL, HALLWAY } from '../level-grid.ts';
import { HEART } from '../plan.ts';
import { inWards } from '../wards.ts';
import type { Builder } from './layout.ts';
import { cellRow, colonnades, quarters } from './rooms.ts';

export const halls: Builder = (level, dice) => {
  const wards = inWards(level, 9, dice);
  const heart = wards[HEART].reflectedAtRandom(dice);
  wards.forEach((area, ward) => {
    if (ward === HEART) throneRoom(heart);
    else if (Math.max(area.width, area.height) <= 10) quarters(area.reflectedAtRandom(dice), dice);
    else greatHall(area.reflectedAtRandom(dice), dice);
  });
  return { wards, landmark: heart.tile(heart.width - 2, heart.height >> 1), landmarks: ['throne'] };
};

function greatHall(wing: Area, dice: Dice): void {
  // An odd length puts a bay at each end of the colonnades.
  const lobby = wing.width % 2 === 0 ? (wing.width >= 14 ? 3 : 1) : wing.width >= 13 ? 2 : 0;
  const breadth = dice.pick(wing.height >= 10 ? [7, 7, 6] : [5, 6]);
  const hall = wing.part(lobby, wing.height - breadth, wing.width - lobby, breadth);
  colonnades(hall.dig());
  if (lobby)
    wing
      .part(0, wing.height - breadth, lobby, breadth)
      .dig()
      .doors(EAST);

  const side = wing.rows(0, wing.height - breadth);
  // Servants come and go by a passage behind the chambers.
  const chambers = side.height >= 3 ? side.rows(1) : side;
  if (side.height >= 3) side.rows(0, 1).dig();
  chambers.bays(unevenly(side.width, 2, 3, dice)).forEach((room, bay) => {
    room.dig(room.width > 2 ? HALLWAY : CELL);
    if (room.width > 2) room.door(1, room.height - 1, SOUTH);
    if (room.width === 2 || bay % 2 === 0) room.doors(NORTH);
  });
}

function throneRoom(heart: Area): void {
  const hall = heart.part(0, 1, heart.width, heart.height - 2);
  heart.dig();
  hall.columns(1).dig().doors(WEST, NORTH, SOUTH);
  colonnades(hall.columns(1, hall.width - 3));
  for (const side of [hall, hall.flippedVertically()]) cellRow(side.part(hall.width - 2, 0, 2, 2), 2);
}
