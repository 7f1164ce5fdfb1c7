// Statuses, classes and races, as a mod writes them.
import * as v from 'valibot';
import {
  between,
  fields,
  identifier,
  list,
  type Shape,
  text,
  titleOf,
  whole,
} from '../../../engine/index.ts';
import {
  ALIGNMENTS,
  ELEMENTS,
  MAX_STAT,
  MIN_STAT,
  SCHOOLS,
  STATS,
  type Stats,
} from '../../rules/definitions/basics.ts';
import { CLOTHES, type Feat, HATS, type HeroClass, type Race } from '../../rules/definitions/classes.ts';
import type { StatusKind } from '../../rules/definitions/statuses.ts';
import { chance, colour, description, flag, type Needing, sideEffects, target } from './powers.ts';

export type ModStatus = Needing<Omit<StatusKind, 'look'>, 'name'> & {
  readonly look?: Partial<StatusKind['look']>;
};
export type ModClass = Needing<Omit<HeroClass, 'feat'>, 'name'> & {
  readonly feat?: Needing<Feat, 'title' | 'target' | 'effects'>;
};
export type ModRace = Needing<Omit<Race, 'stats'>, 'name'> & { readonly stats?: Partial<Stats> };

const USUAL_STAT = 9;

const stats = v.record(v.picklist(STATS), whole(MIN_STAT, MAX_STAT));
const title = v.optional(text(20));
const words = v.optional(text(100));

export const status: Shape<StatusKind> = v.pipe(
  fields({
    name: identifier,
    noun: v.optional(text(40)),
    stops: v.optional(v.picklist(['spells', 'actions', 'everything'])),
    falters: v.optional(chance),
    accuracy: v.optional(whole(-50, 50)),
    armour: v.optional(whole(-50, 50)),
    hurts: v.optional(v.picklist(ELEMENTS)),
    eachRound: v.optional(sideEffects),
    interrupts: flag,
    petrifies: flag,
    lasts: v.optional(v.picklist(['battle', 'trip', 'until cured']), 'battle'),
    recovery: v.optional(chance),
    brokenByHarm: v.optional(chance),
    fee: v.optional(whole(0, 10_000)),
    words: v.optional(fields({ falters: words, recovers: words, inflicted: words })),
    look: v.optional(
      fields({
        colour: v.optional(colour, '#e6e0d4'),
        glyph: v.optional(text(400), 'M0-6V2M0 6v.1'),
        wash: v.optional(
          v.pipe(
            v.string(),
            v.regex(/^#[0-9a-f]{8}$/i, "must be a colour with its alpha, such as '#58c01850'"),
          ),
        ),
        pose: v.optional(v.picklist(['slumped', 'cowering'])),
      }),
      {},
    ),
  }),
  v.transform((given) => ({ ...given, noun: given.noun ?? `being ${given.name}` })),
);

const feat: Shape<Feat> = v.pipe(
  fields({
    title: text(20),
    verb: words,
    description,
    from: v.optional(whole(1, 99), 1),
    blow: v.optional(between(0.1, 10)),
    target,
    effects: sideEffects,
  }),
  v.transform((given) => ({ ...given, verb: given.verb ?? `uses ${given.title}` })),
);

export const heroClass: Shape<HeroClass> = v.pipe(
  fields({
    name: identifier,
    title,
    description,
    requires: v.optional(stats, {}),
    alignments: v.optional(list(v.picklist(ALIGNMENTS), 1), [...ALIGNMENTS]),
    hitDie: v.optional(whole(1, 30), 8),
    power: v.optional(whole(0, 30), 1),
    combatGrowth: v.optional(between(0, 3), 0.55),
    swingEvery: v.optional(whole(1, 99)),
    effort: v.optional(between(0.25, 5), 1),
    studies: v.optional(
      v.record(v.picklist(SCHOOLS), fields({ from: whole(1, 99), pace: between(0.5, 20) })),
    ),
    cunning: v.optional(chance),
    appraises: flag,
    beheads: flag,
    cleaves: flag,
    ambush: v.optional(between(1, 10)),
    lurks: flag,
    swift: flag,
    ripostes: v.optional(chance),
    covers: flag,
    potency: v.optional(whole(0, 50)),
    feat: v.optional(feat),
    wearsAs: v.optional(identifier, 'priest'),
    kit: v.optional(list(identifier, 0, 6), ['staff', 'robe']),
    tint: v.optional(colour, '#a9a3b8'),
    clothes: v.optional(v.picklist(CLOTHES)),
    hat: v.optional(v.picklist(HATS)),
  }),
  v.transform((given) => ({ ...given, title: given.title ?? titleOf(given.name) })),
);

const face = fields({
  width: v.optional(between(0.8, 1.2)),
  nose: v.optional(between(0.5, 2)),
  ears: v.optional(whole(0, 100)),
  beards: v.optional(between(0, 1)),
  beardLength: v.optional(whole(1, 120)),
  hairStyle: v.optional(v.picklist(['long', 'curly'])),
  isRosy: flag,
  hasHornedHelms: flag,
});

export const race: Shape<Race> = v.pipe(
  fields({ name: identifier, title, description, stats: v.optional(stats, {}), face: v.optional(face) }),
  v.transform((given) => ({
    ...given,
    title: given.title ?? titleOf(given.name),
    stats: Object.fromEntries(STATS.map((stat) => [stat, given.stats[stat] ?? USUAL_STAT])) as Stats,
  })),
);
