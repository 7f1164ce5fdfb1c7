// Round tanks in a grid of channels, with sluice doors between, around a reservoir roofed on a forest of piers.
import type { Dice } from '../../../engine/index.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../../grid/index.ts';
import { type Area, evenly } from '../area.ts';
import { CELL, HALLWAY, ROCK } from '../level-grid.ts';
import { HEART } from '../plan.ts';
import { inWards } from '../wards.ts';
import type { Builder } from './layout.ts';
import { cellRow } from './rooms.ts';

export const cisterns: Builder = (level, dice) => {
  const wards = inWards(level, 9, dice);
  wards.forEach((area, ward) => {
    if (ward === HEART) reservoir(area);
    else tanks(area.reflectedAtRandom(dice), dice);
  });
  // The channels widen into the tanks' corners. A corner that no channel reaches is left as rock.
  level.grid.dig(
    level.tiles().filter((tile) => level.grid.exits(tile) === 0),
    ROCK,
  );
  return { wards, landmark: wards[HEART].centre, landmarks: ['fountain', 'well'] };
};

function tanks(wing: Area, dice: Dice): void {
  wing.dig();
  // Two rows of tanks where they fit, and otherwise one row and the pump rooms.
  const rows =
    wing.height >= 10
      ? [wing.rows(0, 5), wing.rows(6).flippedVertically()]
      : [wing.rows(wing.height - 5).flippedVertically()];
  if (rows.length === 1) cellRow(wing.rows(0, wing.height - 6), 2);
  for (const row of rows) {
    // Each bay is a tank and the channel to its east, but the last has no channel.
    for (const bay of row.bays(evenly(row.width + 1, 5.6))) tank(bay.columns(0, bay.width - 1), dice);
  }
}

function tank(area: Area, dice: Dice): void {
  if (dice.chance(25)) {
    area.digRound(CELL).doors(SOUTH);
    return;
  }
  area.digRound().doors(SOUTH, EAST, WEST);
  if (area.width === 5) area.pillar(2, 2);
}

function reservoir(heart: Area): void {
  const water = heart.dig().inset(1).dig(HALLWAY).doors(NORTH, EAST, SOUTH, WEST);
  for (let y = 1; y < water.height - 1; y += 2) {
    for (let x = 1; x < water.width - 1; x += 2) if (water.tile(x, y) !== heart.centre) water.pillar(x, y);
  }
}
