import * as v from 'valibot';
import { type DeepReadonly, defineComponent, type Handle, int } from '../../../engine/index.ts';
import { Body, Position } from '../../../grid/index.ts';
import { ALIGNMENTS, STATS, type Stats } from '../definitions/basics.ts';
import type { StatusKind } from '../definitions/statuses.ts';
import {
  AurasSchema,
  BelongingSchema,
  checked,
  count,
  FallSchema,
  MonsterOrderSchema,
  OrderSchema,
} from './schemas.ts';

const name = checked(v.string(), '');
const ids = checked(v.array(count), []);
const belongings = checked(v.array(BelongingSchema), []);

/** Of heroes and monsters alike. */
export const Vitals = defineComponent('Vitals', {
  hp: int(0),
  maxHp: int(0),
  level: int(0),
  life: checked(v.picklist(['alive', 'dead', 'ashes']), 'alive'),
  statuses: checked(v.array(v.string()), []),
});

/** What lasts for one battle. */
export const Stance = defineComponent('Stance', {
  armour: int(),
  accuracy: int(),
  might: int(),
  haste: int(),
  ward: int(),
  vigour: int(),
  hidden: int(0, 1),
  /** 1 once a hero has done their feat, or a monster has risen again. */
  spent: int(0, 1),
  /** From InitiativeSystem until the turn is taken. The highest goes first. */
  initiative: checked(v.nullable(v.number()), null),
});

const StatsSchema = v.object(
  Object.fromEntries(STATS.map((stat) => [stat, count])),
) as unknown as v.GenericSchema<Stats>;

export const Hero = defineComponent('Hero', {
  name,
  race: name,
  heroClass: name,
  alignment: checked(v.picklist(ALIGNMENTS), 'neutral'),
  portrait: int(0),
  stats: checked(StatsSchema, { strength: 0, intellect: 0, piety: 0, vitality: 0, agility: 0, luck: 0 }),
  experience: int(0),
  /** These two fix the rolls of the next level-up and the next revival. */
  levelUps: int(0),
  revivals: int(0),
  order: checked(v.nullable(OrderSchema), null),
  lastOrder: checked(v.nullable(OrderSchema), null),
});

/** For the hall. */
export const Deeds = defineComponent('Deeds', {
  kills: int(0),
  battles: int(0),
  deepest: int(0),
  fall: checked(v.nullable(FallSchema), null),
});

export const Pack = defineComponent('Pack', { items: belongings });

const slots = v.pipe(v.array(count), v.length(9));
export const Spellbook = defineComponent('Spellbook', {
  spells: checked(v.array(v.string()), []),
  /** What is left, for each spell level of each school. */
  slots: checked(v.object({ mage: slots, priest: slots }), {
    mage: new Array(9).fill(0),
    priest: new Array(9).fill(0),
  }),
});

/** A monster in a battle. */
export const Monster = defineComponent('Monster', {
  kind: name,
  group: int(0),
  /** How many of its phases have begun. */
  phase: int(0),
  /** The ability that it has given warning of, counted from 1. */
  readied: int(0),
  /** Gold that it has stolen. */
  loot: int(0),
  /** 1 between its death and its throes. */
  dying: int(0, 1),
  /** What a mod has told it to do with its next turn. */
  order: checked(v.nullable(MonsterOrderSchema), null),
});

/** A party. Only the one being played has a Body, and only while it is in a dungeon. */
export const Party = defineComponent('Party', {
  /** Hero ids, in marching order. */
  members: ids,
  /** Heroes of a lost party, on their way home. */
  carried: ids,
  gold: int(0),
  /** A dungeon's id, or 0 in town. */
  dungeon: int(0),
  /** Grows with each step, and sets the odds of an encounter. */
  danger: int(0),
  steps: int(0),
  /** The steps left of each. */
  auras: checked(AurasSchema, {}),
  /** The homes of the patrols that are beaten on this trip. */
  routed: ids,
  /** Tiles of light that a mod has taken away, until the next step. */
  gloom: int(0),
  /** The quests whose strays it is leading home. */
  escorting: ids,
  /** Hardcore's looks at the map, and 1 during one. */
  charges: int(0),
  looking: int(0, 1),
});

/** A visible monster. */
export const Patrol = defineComponent('Patrol', {
  kind: name,
  home: int(0),
  hunts: int(0, 1),
  /** Steps for which it stands still, after the party has got away from it. */
  rest: int(0),
});

/** What lies on a tile: a lost party, or loot that there was no room for. */
export const Pile = defineComponent('Pile', {
  dungeon: int(0),
  tile: int(0),
  gold: int(0),
  items: belongings,
  bodies: ids,
  /** 1 for a lost party's, which waits for as long as it takes, even if its heroes are given up. */
  lasting: int(0, 1),
});

export const HERO = [Hero, Vitals, Stance, Deeds, Pack, Spellbook] as const;
export const MONSTER = [Monster, Vitals, Stance] as const;
export const PARTY = [Party, Position] as const;
export const PATROL = [Patrol, Position, Body] as const;

export interface WithStatusKinds {
  /** The content behind its `statuses`, in the same order. */
  readonly statusKinds: readonly StatusKind[];
}

export type Hero = Handle<typeof HERO> & WithStatusKinds;
export type Monster = Handle<typeof MONSTER> & WithStatusKinds;
export type Party = Handle<typeof PARTY>;
export type Patrol = Handle<typeof PATROL>;
export type Pile = Handle<[typeof Pile]>;
export type Combatant = Hero | Monster;

export type ReadonlyHero = DeepReadonly<Hero>;
export type ReadonlyMonster = DeepReadonly<Monster>;
export type ReadonlyCombatant = ReadonlyHero | ReadonlyMonster;

export function isHero(combatant: ReadonlyCombatant): combatant is ReadonlyHero {
  return 'heroClass' in combatant;
}
