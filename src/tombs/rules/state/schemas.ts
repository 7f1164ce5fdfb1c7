// The shapes of the JSON in a world. They give the types, and check what a save holds.
import * as v from 'valibot';
import { copied, type Data, type DeepReadonly, json } from '../../../engine/index.ts';
import { NOTE_ICONS } from '../definitions/appearance.ts';
import { AURAS } from '../definitions/powers.ts';

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A JSON field or resource with a schema. */
export function checked<S extends v.GenericSchema>(
  schema: S,
  initial: v.InferOutput<S>,
): Data<v.InferOutput<S>> {
  return json(
    () => copied(initial),
    (value) => v.is(schema, value),
  );
}

/** One actual item. */
export const BelongingSchema = v.object({
  /** Unique in the game. */
  uid: count,
  item: v.string(),
  known: v.boolean(),
  worn: v.boolean(),
  /** How many times it has been used. */
  used: count,
  /** A recruit's kit, which has no resale value. */
  issued: v.optional(v.literal(true)),
  /** Its curse no longer holds it on. */
  lifted: v.optional(v.literal(true)),
});
export type Belonging = v.InferOutput<typeof BelongingSchema>;

/** `target` is a hero's id for a power on an ally, and a group's id for an attack or a power on foes. */
export const OrderSchema = v.variant('do', [
  v.object({ do: v.literal('attack'), target: count }),
  v.object({ do: v.picklist(['defend', 'hide']) }),
  v.object({ do: v.literal('cast'), spell: v.string(), target: v.optional(count) }),
  v.object({ do: v.literal('use'), uid: count, target: v.optional(count) }),
  v.object({ do: v.literal('feat'), target: v.optional(count) }),
]);
export type Order = v.InferOutput<typeof OrderSchema>;

/** `target` is a hero's id. */
export const MonsterOrderSchema = v.variant('do', [
  v.object({ do: v.literal('attack'), target: v.optional(count) }),
  v.object({ do: v.literal('cast'), spell: v.string() }),
  v.object({ do: v.picklist(['flee', 'wait']) }),
]);
export type MonsterOrder = v.InferOutput<typeof MonsterOrderSchema>;

export const FallSchema = v.object({ where: v.string(), how: v.string() });

export const AurasSchema = v.record(v.picklist(AURAS), count);

export const NoteSchema = v.object({ icon: v.picklist(NOTE_ICONS), text: v.string() });

/** What play has changed in one dungeon. Tiles are numbered by `tileOf`. */
export const DungeonSchema = v.object({
  id: count,
  tier: count,
  /** A packed set of tiles for each level: see `tile-sets.ts`. */
  seen: v.array(v.string()),
  trodden: v.array(v.string()),
  /** Locks whose key or lever has been found. Keys stay with the dungeon, so no wipe can strand them. */
  unlocked: v.array(v.string()),
  /** Secret doors that are found and shortcuts that are open, by `edgeOf`. */
  doors: v.array(count),
  /** Chests, lairs and stories that are done with. */
  spent: v.array(count),
  /** Hazards that are known without having been stepped on. */
  spotted: v.array(count),
  stories: v.record(v.string(), v.string()),
  /** Stories that have been opened. One that is still to be had does not stop a party again unasked. */
  heard: v.optional(v.array(count)),
  boss: v.string(),
  /** By the depth whose stairs each holds. A beaten one's stairs are `spent`. */
  guardians: v.optional(v.record(v.string(), v.string())),
  tale: v.optional(v.string()),
  flags: v.array(v.string()),
  notes: v.record(v.string(), NoteSchema),
  /** How many chests monsters have left on each level, which fixes the rolls of the next. */
  chests: v.array(count),
  deepest: count,
  conquered: v.boolean(),
});
export type Dungeon = v.InferOutput<typeof DungeonSchema>;
export type ReadonlyDungeon = DeepReadonly<Dungeon>;

/** Slay `goal` of a monster, reach a depth, map `goal` tiles of one, clear its lair, or bring a stray home from it. */
export const QUEST_KINDS = ['hunt', 'delve', 'survey', 'lair', 'rescue'] as const;

export const QuestSchema = v.object({
  id: count,
  dungeon: count,
  kind: v.picklist(QUEST_KINDS),
  depth: count,
  monster: v.optional(v.string()),
  /** Where the lair or the stray is. */
  tile: v.optional(count),
  /** Who the stray is: "a lamplighter". */
  stray: v.optional(v.string()),
  rescued: v.optional(v.literal(true)),
  goal: count,
  slain: count,
  gold: count,
  experience: count,
  taken: v.boolean(),
});
export type Quest = v.InferOutput<typeof QuestSchema>;

export const EpitaphSchema = v.object({
  name: v.string(),
  race: v.string(),
  heroClass: v.string(),
  portrait: count,
  level: count,
  kills: count,
  battles: count,
  deepest: count,
  ...FallSchema.entries,
});

const ChestSchema = v.object({
  /** What its rolls are fixed by. */
  key: v.string(),
  /** 1 for a plain chest; more for a vault's or a lair's. */
  richness: count,
  /** The tile of a chest that is part of the map, and so can be left for later. */
  tile: v.optional(count),
  /** An item that comes with it, opened or not. */
  trophy: v.optional(v.string()),
  /** What is known of its trap. */
  verdict: v.picklist(['unexamined', 'unsure', 'certain']),
});
export type Chest = v.InferOutput<typeof ChestSchema>;

const BandsSchema = v.array(v.object({ monster: v.string(), count }));

const PromptSchema = v.variant('kind', [
  v.object({ kind: v.literal('story'), tile: count }),
  v.object({ kind: v.literal('challenge') }),
  v.object({ kind: v.literal('chest'), chest: ChestSchema }),
  v.object({ kind: v.literal('parley'), bands: BandsSchema }),
  /** Something to read, and perhaps a chest after it. */
  v.object({
    kind: v.picklist(['message', 'ending']),
    title: v.string(),
    text: v.string(),
    chest: v.optional(ChestSchema),
  }),
]);
export type Prompt = v.InferOutput<typeof PromptSchema>;

const BattleSchema = v.object({
  mode: v.literal('battle'),
  round: count,
  /** The side that loses the first round. */
  surprised: v.nullable(v.picklist(['party', 'foes'])),
  /** What it is about. `tile` is the lair's, the story's or the patrol's home. */
  source: v.object({
    from: v.picklist(['wandering', 'patrol', 'lair', 'guardian', 'boss', 'story']),
    tile: v.optional(count),
    flag: v.optional(v.string()),
  }),
  groups: v.array(v.object({ id: count, monster: v.string(), known: v.boolean() })),
  /** Earned so far, and paid on victory. */
  experience: count,
  gold: count,
  /** Whether the party is trying to get away this round. */
  retreating: v.boolean(),
  /** A mod has declared it won, whoever is left. */
  isWon: v.optional(v.literal(true)),
});
export type Battle = v.InferOutput<typeof BattleSchema>;
export type Group = Battle['groups'][number];

/** The one explicit mode, from which follows which commands are open. `title` is a world with no game in it. */
export const SceneSchema = v.variant('mode', [
  v.object({ mode: v.picklist(['title', 'town', 'exploring', 'camp']) }),
  v.object({ mode: v.literal('event'), prompt: PromptSchema }),
  BattleSchema,
]);
export type Scene = v.InferOutput<typeof SceneSchema>;
export type Mode = Scene['mode'];
