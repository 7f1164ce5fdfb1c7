// Galleries lined with burial niches cut into the rock, and family tombs, around a round ossuary.
import type { Dice } from '../../../engine/index.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../../grid/index.ts';
import { type Area, unevenly } from '../area.ts';
import { CELL, HALLWAY, ROCK } from '../level-grid.ts';
import { HEART } from '../plan.ts';
import { inWards } from '../wards.ts';
import type { Builder } from './layout.ts';
import { cellRow } from './rooms.ts';

export const catacombs: Builder = (level, dice) => {
  const wards = inWards(level, 11, dice);
  wards.forEach((area, ward) => {
    if (ward === HEART) ossuary(area.reflectedAtRandom(dice));
    else galleries(area.reflectedAtRandom(dice), dice);
  });
  return { wards, landmark: wards[HEART].centre, landmarks: ['obelisk', 'altar'] };
};

/** Galleries side by side, with a passage across each end. Tombs take what is left beside the last. */
function galleries(wing: Area, dice: Dice): void {
  const count = Math.floor((wing.height - 1) / 3);
  const rows = Array.from({ length: count }, (_, gallery) => 1 + 3 * gallery);
  const last = 3 * count - 2;
  const crossings = wing.width >= 15 ? [0, 2 * (wing.width >> 2), wing.width - 1] : [0, wing.width - 1];
  wing.dig(HALLWAY, (x, y) => rows.includes(y) || (crossings.includes(x) && y <= last));

  for (const row of rows) {
    for (let x = 2; x < wing.width - 2; x += 2) {
      if (crossings.includes(x)) continue;
      wing
        .part(x, row - 1, 1, 1)
        .dig(CELL)
        .arch(0, 0, SOUTH);
      if (row !== last)
        wing
          .part(x, row + 1, 1, 1)
          .dig(CELL)
          .arch(0, 0, NORTH);
    }
    wing.door(0, row, EAST).door(wing.width - 1, row, WEST);
    if (crossings.length > 2) wing.door(crossings[1], row, EAST).door(crossings[1], row, WEST);
  }

  const tombs = wing.rows(last + 1).flippedVertically();
  for (const bay of tombs.bays(unevenly(tombs.width, 2, 3, dice))) {
    if (bay.height === 4 && bay.width === 2) {
      // A chapel for the mourners, with the tomb behind it.
      bay.rows(2).dig().doors(SOUTH);
      cellRow(bay.rows(0, 2), 2);
    } else {
      bay.dig(bay.width > 2 ? HALLWAY : CELL).doors(SOUTH);
    }
  }
}

/** A round chamber cut from the rock, with a walk around it. */
function ossuary(heart: Area): void {
  const [x, y] = [heart.width >> 1, heart.height >> 1];
  heart.dig().inset(1).dig(ROCK);
  heart.dig(
    HALLWAY,
    (atX, atY) => atX === x || atY === y || atX % (heart.width - 1) === 0 || atY % (heart.height - 1) === 0,
  );
  heart
    .part(x - 4, y - 4, 9, 9)
    .digRound(HALLWAY, 3)
    .doors(NORTH, EAST, SOUTH, WEST);
}
