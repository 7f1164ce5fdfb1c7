// The ways between levels.
import type { Dice } from '../../engine/index.ts';
import { DEPTHS, type Place } from '../rules/maps/maps.ts';
import { best, ranked } from './choosing.ts';
import { blockFirstSpare } from './distances.ts';
import { LEAST_STEPS, type Level } from './level.ts';
import { EVERY_TILE, HALLWAY, pointOf } from './level-grid.ts';

export function placeAt({ depth }: Level, tile: number): Place {
  return { depth, ...pointOf(tile) };
}

export function buildStairs(levels: readonly Level[]): void {
  levels.forEach(({ grid, wayIn, goal }, index) => {
    const [above, below] = [levels[index - 1], levels[index + 1]];
    grid.put(wayIn, above ? { kind: 'stairs', to: [placeAt(above, above.goal)] } : { kind: 'entrance' });
    grid.put(goal, below ? { kind: 'stairs', to: [placeAt(below, below.wayIn)] } : { kind: 'boss' });
  });
}

/** One shaft from the first level, and another that goes on from where that ends. */
export function buildElevators(levels: readonly Level[], dice: Dice): void {
  const change = dice.between(4, 5);
  for (const served of [
    levels.slice(0, change),
    levels.slice(change - 1, dice.between(DEPTHS - 1, DEPTHS)),
  ]) {
    const clear = EVERY_TILE.filter((tile) => served.every(({ grid }) => grid.isFree(tile)));
    const shaft = best(clear, dice, (tile) => served.reduce((sum, level) => sum + stopScore(level, tile), 0));
    if (shaft === undefined) continue;
    for (const level of served) {
      const to = served.filter((other) => other !== level).map((other) => placeAt(other, shaft));
      level.grid.put(shaft, { kind: 'elevator', to });
    }
  }
}

/** A good stop is in a nook, before the gate. The first level's is near the entrance, where each trip starts. */
function stopScore({ grid, plan, depth, fromWayIn }: Level, tile: number): number {
  const walk = depth === 1 ? fromWayIn[tile] >> 2 : 0;
  return -grid.exits(tile) - (plan.gated.includes(grid.ward[tile]) ? 3 : 0) - walk;
}

/**
 * Where a chute or teleporter may start or end. Each end is half the least walk from both of its level's stairs,
 * so no chain of them, over however many levels, makes that walk any shorter.
 */
export function farFromStairs({ grid, fromWayIn, fromGoal }: Level): number[] {
  return grid.freeTiles().filter((tile) => Math.min(fromWayIn[tile], fromGoal[tile]) >= LEAST_STEPS / 2);
}

/** Where they may put the party down: before the gate, and in the open. */
export function landings(level: Level): number[] {
  const { grid, plan } = level;
  return farFromStairs(level).filter(
    (tile) => grid.floor[tile] === HALLWAY && !plan.gated.includes(grid.ward[tile]),
  );
}

/** A chute drops straight down. */
export function buildChute(level: Level, below: Level): void {
  const { grid, dice } = level;
  const underneath = new Set(landings(below));
  const tiles = farFromStairs(level).filter((tile) => underneath.has(tile));
  const chute = blockFirstSpare(
    grid,
    ranked(tiles, dice, (tile) => (grid.floor[tile] === HALLWAY ? 1 : 0)),
  );
  if (chute === undefined) return;
  grid.put(chute, { kind: 'chute', to: [placeAt(below, chute)] });
  below.grid.taken[chute] = 1;
}
