// Walls, doors and features: the map as play has left it.
import type { Entity, World } from '../../../engine/index.ts';
import { BLOCKED, FACINGS, type Topology } from '../../../grid/index.ts';
import type { SeenFace } from '../definitions/appearance.ts';
import {
  beside,
  type Door,
  type Feature,
  faceAt,
  type LevelMap,
  type Place,
  type Point,
  placeOf,
  SIZE,
  STRIDES,
  tileOf,
} from '../maps/maps.ts';
import { Patrol } from '../state/components.ts';
import { type Game, gameOf } from '../state/game.ts';
import type { ReadonlyDungeon } from '../state/schemas.ts';

interface Index {
  readonly doors: ReadonlyMap<number, Door>;
  /** By `y * SIZE + x`. */
  readonly features: readonly (Feature | undefined)[];
}

const indexes = new WeakMap<LevelMap, Index>();

/** A number for the face between two tiles, the same from either side. */
export function edgeOf(place: Place, direction: number): number {
  return (tileOf(place) + (direction < 2 ? 0 : STRIDES[direction])) * 2 + (direction % 2);
}

function indexOf(level: LevelMap): Index {
  const known = indexes.get(level);
  if (known) return known;
  const { depth } = level;
  const index = {
    doors: new Map(
      level.doors.map((door) => [edgeOf({ depth, x: door.x, y: door.y }, FACINGS.indexOf(door.face)), door]),
    ),
    features: new Array<Feature | undefined>(SIZE ** 2).fill(undefined),
  };
  for (const feature of level.features) index.features[feature.y * SIZE + feature.x] = feature;
  indexes.set(level, index);
  return index;
}

export function featureAt(level: LevelMap, { x, y }: Point): Feature | undefined {
  return indexOf(level).features[y * SIZE + x];
}

export function doorAt(level: LevelMap, { x, y }: Point, direction: number): Door | undefined {
  return indexOf(level).doors.get(edgeOf({ depth: level.depth, x, y }, direction));
}

export function seenFace(
  dungeon: ReadonlyDungeon,
  level: LevelMap,
  point: Point,
  direction: number,
): SeenFace {
  const face = faceAt(level, point, direction);
  const door = face === 'door' ? doorAt(level, point, direction) : undefined;
  if (!door) return face;
  const { x, y } = point;
  const opened = dungeon.doors.includes(edgeOf({ depth: level.depth, x, y }, direction));
  if (door.secret && !opened) return 'wall';
  if (door.oneWay && !(door.shortcut && opened) && (door.x !== x || door.y !== y)) return 'barred';
  if (door.lock && !dungeon.unlocked.includes(door.lock)) return 'locked';
  return door.secret ? 'secret' : 'door';
}

export function isPassable(face: SeenFace): boolean {
  return face === 'open' || face === 'door' || face === 'secret';
}

export function isHazard(feature: Feature | undefined): boolean {
  return feature !== undefined && ['pit', 'chute', 'teleporter', 'spinner'].includes(feature.kind);
}

/** Whether a face is open, or a door that needs no key, search or hand. */
export function isPlainWay(level: LevelMap, from: Point, direction: number): boolean {
  return faceAt(level, from, direction) !== 'wall' && !doorAt(level, from, direction);
}

/** Where a patrol can step: through plain doors, and never onto a tile where something else happens. */
export function patrolCanStep(game: Game, from: Place, direction: number): boolean {
  const { level } = game;
  if (!isPlainWay(level, from, direction)) return false;
  const kind = featureAt(level, beside(from, direction))?.kind;
  return (
    kind === undefined ||
    kind === 'patrol' ||
    kind === 'landmark' ||
    tileOf(beside(from, direction)) === game.party.tile
  );
}

/** The level as a topology for the grid systems: thin walls, and doors that depend on who walks. */
export function mazeOf(world: World): Topology {
  const game = world.shared(gameOf);

  function passes(walker: Entity, from: Place, direction: number): boolean {
    // A mod may have ended the trip earlier in the step.
    if (game.party.dungeon === 0) return false;
    if (walker === game.party.entity) return isPassable(seenFace(game.dungeon, game.level, from, direction));
    return world.has(walker, Patrol)
      ? patrolCanStep(game, from, direction)
      : isPlainWay(game.level, from, direction);
  }

  return {
    step(tile, direction, walker): number {
      const from = placeOf(tile);
      return passes(walker, from, direction) ? tileOf(beside(from, direction)) : BLOCKED;
    },
  };
}
