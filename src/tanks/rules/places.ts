import type { World } from '../../engine/index.ts';
import { COLOURS } from './arena.ts';
import { fieldOf } from './field.ts';
import { MatchProgress, Tank } from './state.ts';

/**
 * Each tank's place as things stand, by number: that of its team, from 1. Teams rank by the HP that they have left,
 * and those with none by how late their last tank fell. Equal teams share the better place.
 */
export function placesOf(world: World): number[] {
  const { entities } = world.shared(fieldOf).tanks;
  const { team, hp, fellIn } = world.store(Tank);
  const { turn, outcome } = world.resource(MatchProgress).value;
  const winner = entities[(COLOURS as readonly string[]).indexOf(outcome?.winner ?? '')];

  const scores = new Map<number, number>();
  for (const each of entities.map((tank) => team[tank])) {
    const tanks = entities.filter((tank) => team[tank] === each);
    const left = tanks.reduce((sum, tank) => sum + Math.max(0, hp[tank]), 0);
    // Those that fall in the last turn never become wrecks, and so have no `fellIn`.
    const lasted = Math.max(...tanks.map((tank) => fellIn[tank] || turn));
    // A mod may name a winner that has less.
    scores.set(each, each === team[winner] ? Infinity : left > 0 ? turn + left : lasted);
  }
  const scoreOf = (tank: number): number => scores.get(team[tank]) as number;
  return entities.map((tank) => 1 + [...scores.values()].filter((score) => score > scoreOf(tank)).length);
}
