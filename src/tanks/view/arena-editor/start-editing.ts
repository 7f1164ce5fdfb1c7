// Adding, moving and removing an arena's starts. Each result can be played: no start is on a wall.
import {
  type Arena,
  type BySide,
  MAX_PAIRS,
  MAX_TANKS,
  otherSide,
  type Point,
  type Pose,
  SIDES,
  type Side,
  startPairsOf,
} from '../../index.ts';
import { halfTurn, MIRRORS, painted, type Symmetry, samePoint } from './painting.ts';

/** A start, by its place in the arena's lists. Both count from 0, and pair 0 is the arena's own. */
export type StartId = { readonly pair: number; readonly side: Side } | { readonly spawn: number };
export type StartKind = 'pairs' | 'spawns';

export function startsOf(arena: Arena, kind: StartKind): StartId[] {
  if (kind === 'spawns') return (arena.spawns ?? []).map((_, spawn) => ({ spawn }));
  return startPairsOf(arena).flatMap((_, pair) => SIDES.map((side) => ({ pair, side })));
}

export function poseOf(arena: Arena, id: StartId): Pose {
  return 'spawn' in id ? (arena.spawns ?? [])[id.spawn] : startPairsOf(arena)[id.pair][id.side];
}

/** Pairs may share a tile, and the first is then the one found. */
export function startAt(arena: Arena, kind: StartKind, point: Point): StartId | undefined {
  return startsOf(arena, kind).find((id) => samePoint(poseOf(arena, id), point));
}

export function isFull(arena: Arena, kind: StartKind): boolean {
  return kind === 'pairs' ? startPairsOf(arena).length === MAX_PAIRS : arena.spawns?.length === MAX_TANKS;
}

/** Clears any wall there. Its mirror images go with it. */
export function withStartMoved(arena: Arena, id: StartId, pose: Pose, symmetry: Symmetry): Arena {
  if ('spawn' in id) {
    const spawns = [...(arena.spawns ?? [])];
    const to = imagesOf(pose, symmetry);
    for (const [at, spawn] of spawnImages(arena, id.spawn, symmetry).entries())
      if (spawn >= 0) spawns[spawn] = to[at];
    const isClash = spawns.some((spawn, at) => spawns.findIndex((other) => samePoint(spawn, other)) < at);
    return isClash ? arena : withSpawns(arena, spawns);
  }
  const pairs = startPairsOf(arena);
  const { [id.side]: own, [otherSide(id.side)]: other } = pairs[id.pair];
  // Put on the other start of its pair, it changes places with it.
  const { x, y } = samePoint(other, pose) ? own : other;
  const otherPose = MIRRORS[symmetry].at(0)?.(pose) ?? { x, y, facing: other.facing };
  const pair = id.side === 'blue' ? { blue: pose, red: otherPose } : { blue: otherPose, red: pose };
  return painted(withPairs(arena, pairs.with(id.pair, pair)), imagesOf(pose, symmetry), 'floor');
}

/** A pair has two starts, and so has the least melee: with no symmetry, the second is a half turn away. */
export function withStartAdded(arena: Arena, kind: StartKind, pose: Pose, symmetry: Symmetry): Arena {
  const { spawns = [] } = arena;
  if (isFull(arena, kind)) return arena;
  const [, second = halfTurn(pose), ...more] = imagesOf(pose, symmetry);
  if (kind === 'pairs') return withPairs(arena, [...startPairsOf(arena), { blue: pose, red: second }]);
  const added = symmetry === 'none' && spawns.length > 0 ? [pose] : [pose, second, ...more];
  const free = added.filter((each) => !startAt(arena, 'spawns', each));
  return withSpawns(arena, [...spawns, ...free].slice(0, MAX_TANKS));
}

/** A start takes the rest of its pair with it, or its mirror images. The last pair stays, and a lone spawn goes. */
export function withStartRemoved(arena: Arena, id: StartId, symmetry: Symmetry): Arena {
  if ('pair' in id) return arena.pairs ? withPairs(arena, startPairsOf(arena).toSpliced(id.pair, 1)) : arena;
  const gone = spawnImages(arena, id.spawn, symmetry);
  const left = (arena.spawns ?? []).filter((_, at) => !gone.includes(at));
  return withSpawns(arena, left.length > 1 ? left : []);
}

function imagesOf(pose: Pose, symmetry: Symmetry): Pose[] {
  return [pose, ...MIRRORS[symmetry].map((mirror) => mirror(pose))];
}

/** The spawn on each of a spawn's images, itself first, or -1. */
function spawnImages({ spawns = [] }: Arena, spawn: number, symmetry: Symmetry): number[] {
  return imagesOf(spawns[spawn], symmetry).map((image) => spawns.findIndex((each) => samePoint(each, image)));
}

function withPairs(arena: Arena, [own, ...pairs]: readonly BySide<Pose>[]): Arena {
  return painted({ ...arena, ...own, pairs }, [], 'floor');
}

function withSpawns(arena: Arena, spawns: readonly Pose[]): Arena {
  return painted({ ...arena, spawns }, [], 'floor');
}
