import type { Dice } from '../../engine/index.ts';
import { type Chamber, isCloset } from './chambers.ts';
import { best } from './choosing.ts';
import { isWithin, stepsFrom } from './distances.ts';
import { behind, beyond, HALLWAY, INNER_SIDES, type LevelGrid, reverse, WALL } from './level-grid.ts';
import type { Plan } from './plan.ts';

/** A secret door has to save at least this many steps to be worth the search. */
const WORTH_FINDING = 12;
const WALLS_TRIED = 20;

/** Hides doors in walls that are a long walk round. None leads past the gate. */
export function hidePassages(grid: LevelGrid, plan: Plan, dice: Dice): void {
  const isGated = (tile: number): boolean => plan.gated.includes(grid.ward[tile]);
  const suits = (tile: number): boolean => grid.floor[tile] === HALLWAY && grid.isFree(tile);
  const walls = INNER_SIDES.filter(
    (side) =>
      grid.faces[side] === WALL &&
      suits(behind(side)) &&
      suits(beyond(side)) &&
      isGated(behind(side)) === isGated(beyond(side)),
  );
  let wanted = dice.between(1, 3);
  for (const wall of dice.shuffled(walls).slice(0, WALLS_TRIED)) {
    if (!suits(behind(wall)) || !suits(beyond(wall))) continue;
    if (isWithin(grid, behind(wall), beyond(wall), WORTH_FINDING)) continue;
    grid.addSpecialDoor(wall, { secret: true });
    if (--wanted === 0) return;
  }
}

/** Shuts off a closet with a secret or locked door, and returns the tile deepest inside. */
export function shutOff(grid: LevelGrid, closet: Chamber, door: { secret: true } | { lock: string }): number {
  grid.addSpecialDoor(reverse(closet.doors[0]), door);
  const steps = stepsFrom(grid, behind(closet.doors[0]), 'plain');
  for (const tile of closet.tiles) grid.blocked[tile] = 1;
  return closet.tiles.reduce((deepest, tile) => (steps[tile] > steps[deepest] ? tile : deepest));
}

/** Hides a chest in a closet: the blank that it leaves on the map is the clue. */
export function hideHoard(grid: LevelGrid, chambers: readonly Chamber[], dice: Dice): boolean {
  const closets = chambers.filter((chamber) => isCloset(grid, chamber));
  const closet = best(closets, dice, ({ tiles }) => -Math.max(tiles.length, 6));
  if (closet) grid.put(shutOff(grid, closet, { secret: true }), { kind: 'chest' });
  return closet !== undefined;
}
