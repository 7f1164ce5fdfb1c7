// The ways between levels.
import type { Dice } from '../../engine/index.ts';
import { DEPTHS, type Place } from '../rules/maps/maps.ts';
import { best, ranked } from './choosing.ts';
import { LEAST_STEPS, type Level } from './level.ts';
import { EVERY_TILE, HALLWAY, pointOf } from './site.ts';
import { setAside } from './walking.ts';

export function placeAt({ depth }: Level, tile: number): Place {
  return { depth, ...pointOf(tile) };
}

export function buildStairs(levels: readonly Level[]): void {
  levels.forEach(({ site, wayIn, goal }, index) => {
    const [above, below] = [levels[index - 1], levels[index + 1]];
    site.put(wayIn, above ? { kind: 'stairs', to: [placeAt(above, above.goal)] } : { kind: 'entrance' });
    site.put(goal, below ? { kind: 'stairs', to: [placeAt(below, below.wayIn)] } : { kind: 'boss' });
  });
}

/** One shaft from the first level, and another that goes on from where that ends. */
export function buildElevators(levels: readonly Level[], dice: Dice): void {
  const change = dice.between(4, 5);
  for (const served of [
    levels.slice(0, change),
    levels.slice(change - 1, dice.between(DEPTHS - 1, DEPTHS)),
  ]) {
    const clear = EVERY_TILE.filter((tile) => served.every(({ site }) => site.isFree(tile)));
    const shaft = best(clear, dice, (tile) => served.reduce((sum, level) => sum + stopScore(level, tile), 0));
    if (shaft === undefined) continue;
    for (const level of served) {
      const to = served.filter((other) => other !== level).map((other) => placeAt(other, shaft));
      level.site.put(shaft, { kind: 'elevator', to });
    }
  }
}

/** A good stop is in a nook, before the gate. The first level's is near the entrance, where each trip starts. */
function stopScore({ site, plan, depth, fromWayIn }: Level, tile: number): number {
  const walk = depth === 1 ? fromWayIn[tile] >> 2 : 0;
  return -site.exits(tile) - (plan.gated.includes(site.ward[tile]) ? 3 : 0) - walk;
}

/**
 * Where a chute or teleporter may start or end. Each end is half the least walk from both of its level's stairs,
 * so no chain of them, over however many levels, makes that walk any shorter.
 */
export function farFromStairs({ site, fromWayIn, fromGoal }: Level): number[] {
  return site.freeTiles().filter((tile) => Math.min(fromWayIn[tile], fromGoal[tile]) >= LEAST_STEPS / 2);
}

/** Where they may put the party down: before the gate, and in the open. */
export function landings(level: Level): number[] {
  const { site, plan } = level;
  return farFromStairs(level).filter(
    (tile) => site.floor[tile] === HALLWAY && !plan.gated.includes(site.ward[tile]),
  );
}

/** A chute drops straight down. */
export function buildChute(level: Level, below: Level): void {
  const { site, dice } = level;
  const underneath = new Set(landings(below));
  const tiles = farFromStairs(level).filter((tile) => underneath.has(tile));
  const chute = setAside(
    site,
    ranked(tiles, dice, (tile) => (site.floor[tile] === HALLWAY ? 1 : 0)),
  );
  if (chute === undefined) return;
  site.put(chute, { kind: 'chute', to: [placeAt(below, chute)] });
  below.site.taken[chute] = 1;
}
