import { best } from './choosing.ts';
import type { Level } from './level.ts';
import { CELL, DOOR, HALLWAY } from './level-grid.ts';
import { SAFE_STEPS } from './locks.ts';
import { WARDS } from './plan.ts';

/** Chests, events and patrols, each kind with one to a ward at most, so that no part of a level is empty. */
export function furnish({ grid, dice, fromWayIn }: Level): void {
  const scatter = (
    kind: 'chest' | 'event' | 'patrol',
    count: number,
    score: (tile: number) => number,
  ): void => {
    const clearance = kind === 'patrol' ? SAFE_STEPS : 3;
    let left = count;
    for (const ward of dice.shuffled(WARDS)) {
      const tiles = grid.freeTiles(ward).filter((tile) => fromWayIn[tile] > clearance);
      const tile = best(tiles, dice, score);
      if (tile === undefined) continue;
      grid.put(tile, { kind });
      if (--left === 0) return;
    }
  };
  const isDoorstep = (tile: number): boolean => grid.faces.subarray(tile * 4, tile * 4 + 4).includes(DOOR);

  // With the hidden one, that makes two to four.
  scatter(
    'chest',
    dice.between(1, 3),
    (tile) => (grid.floor[tile] === CELL ? 2 : 0) - grid.exits(tile) - (isDoorstep(tile) ? 1 : 0),
  );
  // A doorway is a tile that a party is likely to step on.
  scatter(
    'event',
    dice.between(2, 4),
    (tile) => (grid.floor[tile] === HALLWAY ? 1 : 0) + (isDoorstep(tile) ? 1 : 0),
  );
  scatter('patrol', dice.between(2, 4), (tile) => (grid.floor[tile] === HALLWAY ? grid.exits(tile) : 0));
}
