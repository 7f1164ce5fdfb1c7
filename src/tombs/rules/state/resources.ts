import * as v from 'valibot';
import { constant, defineResource } from '../../../engine/index.ts';
import { DEPTHS, type DungeonMap, isInside, type Point, SIZE, STYLES } from '../maps/maps.ts';
import {
  BelongingSchema,
  checked,
  count,
  DungeonSchema,
  EpitaphSchema,
  QuestSchema,
  SceneSchema,
} from './schemas.ts';

/** What is true of the whole game. */
export const CampaignProgress = defineResource(
  'Progress',
  checked(
    v.object({
      seed: v.string(),
      hardcore: v.boolean(),
      /** A hardcore game that has come back from a backup. */
      restored: v.boolean(),
      /** The id of the party being played. */
      party: count,
      /** The last number given to an item, a dungeon or a quest. */
      serial: count,
      /** Counts that fix later rolls, or go on the title screen. */
      recruits: count,
      dungeonsMade: count,
      trips: count,
      battles: count,
      /** The deepest level ever reached, which stocks the market. */
      deepest: count,
      /** The id of the dungeon that a party last set out for. */
      lastDungeon: v.optional(count),
    }),
    {
      seed: '',
      hardcore: false,
      restored: false,
      party: 0,
      serial: 0,
      recruits: 0,
      dungeonsMade: 0,
      trips: 0,
      battles: 0,
      deepest: 0,
    },
  ),
);

/** The state of the game's running dice. */
export const Random = defineResource('Random', checked(v.pipe(v.number(), v.integer()), 0));

export const CurrentScene = defineResource('Scene', checked(SceneSchema, { mode: 'title' }));

export const Town = defineResource(
  'Town',
  checked(
    v.object({
      bankGold: count,
      bankItems: v.array(BelongingSchema),
      /** The equipment of the gone. */
      templeItems: v.array(BelongingSchema),
      hall: v.array(EpitaphSchema),
      quests: v.array(QuestSchema),
    }),
    { bankGold: 0, bankItems: [], templeItems: [], hall: [], quests: [] },
  ),
);

export const Dungeons = defineResource('Dungeons', checked(v.array(DungeonSchema), []));

/** By monster. `learnt` holds short phrases, such as "resists fire". */
export const Bestiary = defineResource(
  'Bestiary',
  checked(
    v.record(
      v.string(),
      v.object({ met: count, slain: count, known: v.boolean(), learnt: v.array(v.string()) }),
    ),
    {},
  ),
);

const tiles = v.pipe(v.string(), v.length(SIZE ** 2));
/** Fifty maps have some 20,000 of these, and a schema for each would be a tenth of a load. */
const spots = v.custom<Point[]>(
  (list) =>
    Array.isArray(list) &&
    list.every((spot) => Number.isInteger(spot?.x) && Number.isInteger(spot.y) && isInside(spot)),
);
const MapSchema = v.object({
  seed: v.string(),
  name: v.string(),
  levels: v.pipe(
    v.array(
      v.object({
        depth: count,
        style: v.picklist(STYLES),
        faces: tiles,
        zones: tiles,
        doors: spots,
        features: spots,
      }),
    ),
    v.length(DEPTHS),
  ),
});

/** Saves share their maps, so each is checked once. */
const sound = new WeakSet<object>();

function isMap(map: unknown): boolean {
  if (sound.has(map as object)) return true;
  if (!v.is(MapSchema, map)) return false;
  if (Object.isFrozen(map)) sound.add(map);
  return true;
}

/** The maps, by dungeon id. Storage keeps them apart from the rest of a save. */
export const Maps = defineResource(
  'Maps',
  constant<Readonly<Record<number, DungeonMap>>>({}, (value) =>
    v.is(v.record(v.string(), v.custom(isMap)), value),
  ),
);
