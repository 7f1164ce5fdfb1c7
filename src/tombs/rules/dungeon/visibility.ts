import type { Chart, Prop, Surroundings } from '../definitions/appearance.ts';
import type { Story } from '../definitions/stories.ts';
import {
  ANTI_MAGIC,
  DARK,
  inZone,
  isInside,
  type LevelMap,
  type Place,
  type Point,
  placeOf,
  tileOf,
} from '../maps/maps.ts';
import { hasTile } from '../maps/tile-sets.ts';
import { strayAt } from '../quests/strays.ts';
import type { ReadonlyGame } from '../state/game.ts';
import type { ReadonlyDungeon } from '../state/schemas.ts';
import { lightOf, tilesInSight } from './automap.ts';
import { isWayOn, keeperOf } from './keepers.ts';
import { featureAt, seenFace } from './passages.ts';

/** The story that is still to be had on a tile. */
export function storyAt(game: ReadonlyGame, dungeon: ReadonlyDungeon, tile: number): Story | undefined {
  const name = dungeon.stories[tile];
  return name === undefined || dungeon.spent.includes(tile) ? undefined : game.content.stories.get(name);
}

/** What the party knows of a tile's feature, whatever lies on top of it. */
export function propOf(
  game: ReadonlyGame,
  dungeon: ReadonlyDungeon,
  level: LevelMap,
  place: Place,
): Prop | undefined {
  const feature = featureAt(level, place);
  if (!feature) return undefined;
  const tile = tileOf(place);
  const spent = dungeon.spent.includes(tile);
  switch (feature.kind) {
    case 'patrol':
      return strayAt(game, dungeon.id, tile) ? 'stray' : undefined;
    case 'stairs':
      if (keeperOf(game, dungeon, level, feature)) return 'guardian';
      return feature.to[0].depth < level.depth ? 'stairs-up' : 'stairs-down';
    case 'key':
      return dungeon.unlocked.includes(feature.opens) ? undefined : 'key';
    case 'lever':
      return dungeon.unlocked.includes(feature.opens) ? 'lever-pulled' : 'lever';
    case 'chest':
    case 'vault':
      return spent ? 'chest-open' : 'chest';
    case 'lair':
    case 'boss':
      return spent ? undefined : feature.kind;
    case 'landmark':
      return feature.name;
    case 'event': {
      const trigger = storyAt(game, dungeon, tile)?.trigger.on;
      return trigger && (trigger === 'lever' ? 'lever' : 'event');
    }
    case 'entrance':
    case 'elevator':
      return feature.kind;
    default:
      return hasTile(dungeon.trodden[level.depth - 1], place) || dungeon.spotted.includes(tile)
        ? feature.kind
        : undefined;
  }
}

/** Copies only the mutable parts that a view reads: a deep copy at every step is too slow. */
function copyOf(dungeon: ReadonlyDungeon): ReadonlyDungeon {
  const { seen, trodden, unlocked, doors, spent, spotted, notes } = dungeon;
  return {
    ...{ ...dungeon, seen: [...seen], trodden: [...trodden], unlocked: [...unlocked] },
    ...{ doors: [...doors], spent: [...spent], spotted: [...spotted], notes: { ...notes } },
  };
}

/** It answers from a copy, so that a view can go on drawing it while the game moves on. */
function visibleLevel(
  game: ReadonlyGame,
  depth: number,
): Pick<Chart, 'face' | 'prop' | 'isDark'> & { dungeon: ReadonlyDungeon; level: LevelMap } {
  const dungeon = copyOf(game.dungeon);
  const level = game.mapOf(dungeon.id).levels[depth - 1];
  const camps = game.parties.all().filter((party) => party !== game.party);
  const left = new Map<number, Prop>([
    ...camps.filter((camp) => camp.dungeon === dungeon.id).map(({ tile }) => [tile, 'camp'] as const),
    ...game.piles
      .all()
      .flatMap(({ dungeon: id, tile }) => (id === dungeon.id ? [[tile, 'remains'] as const] : [])),
  ]);
  return {
    dungeon,
    level,
    face: (point, direction) => seenFace(dungeon, level, point, direction),
    prop: ({ x, y }) =>
      isInside({ x, y })
        ? (left.get(tileOf({ depth, x, y })) ?? propOf(game, dungeon, level, { depth, x, y }))
        : undefined,
    isDark: (point) => isInside(point) && inZone(level, point, DARK),
  };
}

export function patrolsInSight(game: ReadonlyGame): (Point & { readonly id: number })[] {
  const inSight = new Set(tilesInSight(game).map(tileOf));
  return game.patrols.all().flatMap(({ id, tile }) => (inSight.has(tile) ? { id, ...placeOf(tile) } : []));
}

function patrolsKnown(game: ReadonlyGame): Point[] {
  return game.party.auras.vigilance
    ? game.patrols.all().map(({ tile }) => placeOf(tile))
    : patrolsInSight(game);
}

export function surroundingsOf(game: ReadonlyGame): Surroundings {
  const { party, place } = game;
  const { face, prop, isDark, dungeon, level } = visibleLevel(game, place.depth);
  const wayOn = level.features.find((feature) => isWayOn(level, feature));
  return {
    ...{ face, prop, isDark, dungeon: party.dungeon, style: level.style, light: lightOf(game) },
    party: { ...place, direction: party.facing },
    keeper: keeperOf(game, dungeon, level, wayOn)?.look,
    patrols: game.patrols
      .all()
      .map(({ id, tile, kind }) => ({ id, ...placeOf(tile), look: game.content.monsters.get(kind).look })),
  };
}

/** A level of the dungeon that the party is in. */
export function chartOf(game: ReadonlyGame, depth: number): Chart {
  const { face, prop, isDark, dungeon, level } = visibleLevel(game, depth);
  const here = game.place.depth === depth;
  return {
    ...{ face, prop, isDark, depth },
    party: here ? { ...game.place, direction: game.party.facing } : undefined,
    patrols: here ? patrolsKnown(game) : [],
    isSeen: (point) => isInside(point) && hasTile(dungeon.seen[depth - 1], point),
    isTrodden: (point) => isInside(point) && hasTile(dungeon.trodden[depth - 1], point),
    isAntiMagic: (point) => inZone(level, point, ANTI_MAGIC) && hasTile(dungeon.trodden[depth - 1], point),
    note: ({ x, y }) => dungeon.notes[tileOf({ depth, x, y })],
  };
}
