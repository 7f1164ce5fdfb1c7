// Dens gnawed out of the rock, with crooked tunnels between. Nothing here is square, not even the wards.

import type { Dice } from '../../../engine/index.ts';
import { DIRECTIONS } from '../../../grid/index.ts';
import { SIZE } from '../../rules/maps/maps.ts';
import type { Area } from '../area.ts';
import {
  beyond,
  CELL,
  DOOR,
  EVERY_TILE,
  HALLWAY,
  type LevelGrid,
  NOWHERE,
  OPEN,
  pointOf,
  ROCK,
  sideOf,
  WALL,
} from '../level-grid.ts';
import { HEART } from '../plan.ts';
import { inWards } from '../wards.ts';
import type { Builder } from './layout.ts';

const SHORTEST_TUNNEL = 5;
const LONGEST_TUNNEL = 16;

export const warrens: Builder = (level, dice) => {
  const { grid } = level;
  const wards = inWards(level, 10, dice);
  warp(level, dice);

  const landmark = wards[HEART].centre;
  const dens = [den(grid, landmark, 14, dice)];
  for (const tile of dice.shuffled(EVERY_TILE)) {
    if (isUntouched(grid, tile)) dens.push(den(grid, tile, dice.pick([2, 2, 4, 5, 6]), dice));
  }
  for (const tile of dice.shuffled(EVERY_TILE))
    if (grid.floor[tile] === ROCK && dice.chance(40)) tunnel(grid, tile, dice);
  for (const tiles of dens) if (tiles.length > 9) breakOut(grid, tiles, dice);
  return { wards, landmark, landmarks: ['brazier', 'well'] };
};

/** Shifts each row and each column of the wards a little, so that their borders wander. */
function warp(level: Area, dice: Dice): void {
  const drift = (): number[] => {
    let offset = 0;
    return Array.from({ length: SIZE }, () => {
      offset = Math.max(-2, Math.min(2, offset + dice.between(-1, 1)));
      return offset;
    });
  };
  const [rows, columns, straight] = [drift(), drift(), level.grid.ward.slice()];
  const inside = (at: number): number => Math.max(0, Math.min(SIZE - 1, at));
  for (const tile of EVERY_TILE) {
    const { x, y } = pointOf(tile);
    level.grid.ward[tile] = straight[inside(y + columns[x]) * SIZE + inside(x + rows[y])];
  }
}

/** The tiles within a circle, given the square of its radius. */
function disc(centre: number, square: number): number[] {
  const { x, y } = pointOf(centre);
  const reach = Math.floor(Math.sqrt(square));
  const tiles: number[] = [];
  for (let atY = Math.max(0, y - reach); atY <= Math.min(SIZE - 1, y + reach); atY++) {
    for (let atX = Math.max(0, x - reach); atX <= Math.min(SIZE - 1, x + reach); atX++) {
      if ((atX - x) ** 2 + (atY - y) ** 2 <= square) tiles.push(atY * SIZE + atX);
    }
  }
  return tiles;
}

function isUntouched(grid: LevelGrid, tile: number): boolean {
  const isRock = (each: number): boolean => grid.floor[each] === ROCK;
  return (
    isRock(tile) &&
    disc(tile, 2).every((each) => grid.ward[each] === grid.ward[tile]) &&
    disc(tile, 10).every(isRock)
  );
}

/** A rough round cave: all of a circle, and some of the rim beyond it. */
function den(grid: LevelGrid, centre: number, square: number, dice: Dice): number[] {
  const core = disc(centre, square - 2);
  const tiles = disc(centre, square).filter(
    (tile) =>
      grid.floor[tile] === ROCK &&
      grid.ward[tile] === grid.ward[centre] &&
      (square <= 2 || core.includes(tile) || dice.chance(75)),
  );
  grid.dig(tiles, tiles.length > 9 ? HALLWAY : CELL);
  return tiles;
}

/** Wanders through rock from both ends, never along itself, and breaks into whatever it ends at. */
function tunnel(grid: LevelGrid, start: number, dice: Dice): void {
  const waysOn = (tile: number): number[] =>
    DIRECTIONS.map((direction) => sideOf(tile, direction)).filter(
      (side) => beyond(side) !== NOWHERE && grid.ward[beyond(side)] === grid.ward[tile],
    );
  const dug = [start];
  const touchesOnce = (tile: number): boolean =>
    waysOn(tile).filter((side) => dug.includes(beyond(side))).length === 1;
  for (let end = 0; end < 2; end++) {
    for (let length = 0; length < LONGEST_TUNNEL / 2; length++) {
      const onward = waysOn(dug[dug.length - 1])
        .map(beyond)
        .filter((tile) => grid.floor[tile] === ROCK && !dug.includes(tile) && touchesOnce(tile));
      if (onward.length === 0) break;
      dug.push(dice.pick(onward));
    }
    dug.reverse();
  }
  if (dug.length < SHORTEST_TUNNEL) return;

  grid.dig(dug, HALLWAY);
  for (const end of [dug[0], dug[dug.length - 1]]) {
    const through = waysOn(end).filter(
      (side) => grid.faces[side] === WALL && grid.floor[beyond(side)] === HALLWAY,
    );
    if (through.length > 0 && dice.chance(85))
      grid.setFace(dice.pick(through), dice.chance(45) ? DOOR : OPEN);
  }
}

/** Gives a large den one more way out. */
function breakOut(grid: LevelGrid, tiles: readonly number[], dice: Dice): void {
  const walls = tiles
    .flatMap((tile) => DIRECTIONS.map((direction) => sideOf(tile, direction)))
    .filter(
      (side) => grid.faces[side] === WALL && grid.isWithinWard(side) && grid.floor[beyond(side)] === HALLWAY,
    );
  for (const wall of dice.shuffled(walls).slice(0, 1)) grid.setFace(wall, DOOR);
}
