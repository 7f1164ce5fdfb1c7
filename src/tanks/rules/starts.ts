// Where an arena puts its tanks: the start pairs of a duel, and the spawns of a melee.
import { type Arena, type BySide, bySide, MAX_PAIRS, type Pose, startOf } from './arena.ts';
import { toArena } from './arena-check.ts';

/** All of them, the arena's own first. */
export function startPairsOf(arena: Arena): BySide<Pose>[] {
  return [bySide((side) => startOf(arena, side)), ...(arena.pairs ?? [])];
}

const byPair = new WeakMap<Arena, readonly Arena[]>();

/**
 * The arena once for each of its first start pairs, with that pair as its `blue` and `red`. The first is the arena itself.
 * So whatever plays, shows or shares a duel needs to know nothing of pairs.
 */
export function arenasByPair(arena: Arena, most: number = MAX_PAIRS): readonly Arena[] {
  const { pairs = [], spawns: _, ...plain } = arena;
  const all = byPair.get(arena) ?? [arena, ...pairs.map((pair) => toArena({ ...plain, ...pair }))];
  byPair.set(arena, all);
  return all.slice(0, most);
}

/** An arena as `arenasByPair` gives it, and the number of its start pair, from 1. */
export interface NumberedStart {
  readonly arena: Arena;
  readonly start: number;
}

/** The first start pairs of each arena, arena by arena. */
export function numberedStarts(arenas: readonly Arena[], most?: number): NumberedStart[] {
  return arenas.flatMap((each) => arenasByPair(each, most).map((arena, at) => ({ arena, start: at + 1 })));
}

/** `start` counts from 1. */
export function pairProblem({ name, pairs = [] }: Arena, start: number): string | undefined {
  const count = pairs.length + 1;
  if (start <= count) return undefined;
  return `The arena "${name}" has ${count === 1 ? 'one start pair' : `${count} start pairs`}, so there is no pair ${start}.`;
}

export function spawnsProblem({ name, spawns = [] }: Arena, tanks: number): string | undefined {
  if (tanks <= spawns.length) return undefined;
  return `The arena "${name}" has ${spawns.length === 0 ? 'no' : `only ${spawns.length}`} spawns, and this melee needs ${tanks}.`;
}
