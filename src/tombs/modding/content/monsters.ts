// Monsters, as a mod writes them. What is left out is the standard for the level.
import * as v from 'valibot';
import { between, fields, identifier, list, type Shape, text, whole } from '../../../engine/index.ts';
import { diceFor } from '../../content/monsters/monster.ts';
import type { MonsterWithTraits } from '../../content/monsters/traits.ts';
import { MAX_GROUP_SIZE, MAX_GROUPS } from '../../rules/battle/monsters.ts';
import type { Look } from '../../rules/definitions/appearance.ts';
import { clamp, FAMILIES } from '../../rules/definitions/basics.ts';
import type { Band, MonsterKind } from '../../rules/definitions/monsters.ts';
import { standardAt } from '../../rules/definitions/standard-monster.ts';
import { DEPTHS } from '../../rules/maps/maps.ts';
import {
  chance,
  colour,
  description,
  elements,
  factors,
  flag,
  form,
  type Needing,
  prose,
  roll,
  sideEffects,
  statuses,
  target,
} from './powers.ts';

export type ModMonster = Needing<Omit<MonsterWithTraits, 'look'>, 'name' | 'level'> & {
  readonly look?: Partial<Look>;
};

const PACK_WEIGHT = 5;

const band: Shape<Band> = fields({ monster: identifier, count: whole(1, MAX_GROUP_SIZE) });
export const bands: Shape<Band[]> = list(band, 0, MAX_GROUPS);

export const depths: Shape<[number, number]> = v.pipe(
  v.strictTuple([whole(0, DEPTHS), whole(0, DEPTHS)], 'must be the first depth and the last, such as [1, 3]'),
  v.check(([first, last]) => first <= last, 'must have the shallower depth first'),
);

const verb = text(100);
const nouns = v.strictTuple([text(60), text(60)], "must be one and several, such as ['wolf', 'wolves']");
const power = fields({ target, effects: sideEffects });
const timing = { chance, when: v.optional(v.picklist(['opening', 'hurt', 'alone'])) };

const look = fields({
  figure: v.optional(text(60), 'robe'),
  tint: v.optional(colour, '#a9a3b8'),
  size: v.optional(between(0.2, 3), 1),
  prop: v.optional(
    v.picklist(['crown', 'horns', 'halo', 'flames', 'frost', 'sparks', 'fumes', 'shadow', 'chains']),
  ),
});

const tactics = v.partial(
  v.object({
    look,
    armour: whole(-10, 40),
    agility: whole(0, 40),
    attacks: list(
      fields({
        verb,
        roll,
        elements: v.optional(elements),
        effects: v.optional(sideEffects),
        leeches: flag,
      }),
    ),
    abilities: list(
      v.variant('type', [
        form(['spell'], { ...timing, spell: identifier }),
        form(['power'], { ...timing, verb, power, warning: v.optional(verb) }),
        form(['call'], { ...timing, monster: v.optional(identifier) }),
        form(['flee'], timing),
      ]),
    ),
    reach: flag,
    preys: v.picklist(['weakest', 'casters']),
    regenerates: whole(0, 999),
    factors,
    wards: chance,
    insubstantial: v.boolean(),
    thorns: fields({ verb, effects: sideEffects }),
  }),
).entries;

const nature = v.partial(
  v.object({
    title: nouns,
    depths,
    pack: whole(1, MAX_GROUP_SIZE),
    hp: v.pipe(
      roll,
      v.check((hp) => Number(hp) !== 0, 'must be more than 0'),
    ),
    immune: statuses,
    friendly: chance,
    ambushes: flag,
    hoards: between(0, 100),
    rises: flag,
    throes: fields({ verb, power: v.optional(power), leaves: v.optional(band) }),
    phases: v.pipe(
      list(fields({ ...tactics, below: whole(1, 99), text: prose, summons: v.optional(bands) })),
      v.check(
        (phases) => phases.every(({ below }, i) => i === 0 || below < phases[i - 1].below),
        'must be in falling order of below',
      ),
    ),
    boss: fields({
      guards: v.optional(v.picklist([3, 6])),
      escort: v.optional(list(band, 0, MAX_GROUPS - 1), []),
      greeting: prose,
      ending: prose,
      trophy: v.optional(identifier),
    }),
  }),
).entries;

export const monster: Shape<MonsterKind> = v.pipe(
  fields({
    name: identifier,
    level: whole(1, 30),
    description,
    vague: v.optional(nouns, ['strange shape', 'strange shapes']),
    family: v.optional(v.picklist(FAMILIES), 'beast'),
    weight: v.optional(between(0.25, 30), 1),
    ...tactics,
    ...nature,
  }),
  v.transform((given): MonsterKind => {
    const { name, level, weight, boss } = given;
    const standard = standardAt(level);
    const noun = name.replaceAll('-', ' ');
    const depth = boss ? 0 : Math.min(level, DEPTHS);
    return {
      ...given,
      title: given.title ?? [noun, `${noun}s`],
      look: given.look ?? v.parse(look, {}),
      depths: given.depths ?? [depth, depth],
      pack: given.pack ?? clamp(Math.floor(PACK_WEIGHT / weight), 1, MAX_GROUP_SIZE),
      hp: given.hp ?? diceFor(weight * standard.hp),
      armour: given.armour ?? standard.armour,
      agility: given.agility ?? 10,
      attacks: given.attacks ?? [{ verb: 'strikes', roll: diceFor(Math.sqrt(weight) * standard.damage) }],
    };
  }),
);
