// Items, as a mod writes them.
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
import { FAMILIES, STATS } from '../../rules/definitions/basics.ts';
import { GEAR_SLOTS, type Item } from '../../rules/definitions/items.ts';
import {
  description,
  elements,
  factors,
  flag,
  type Needing,
  power,
  roll,
  sideEffects,
  statuses,
} from './powers.ts';

export type ModItem = Needing<Item, 'name' | 'price'>;

const use = fields({
  power: v.lazy((given) => (typeof given === 'string' ? identifier : power)),
  uses: v.optional(whole(1, 99), 1),
  recharges: flag,
});

const details = v.partial(
  v.object({
    title: text(60),
    vague: text(60),
    soldFrom: whole(0, 99),
    slot: v.picklist(GEAR_SLOTS),
    classes: list(identifier, 1),
    roll,
    range: v.picklist(['reach', 'missile']),
    twoHanded: flag,
    cursed: flag,
    artefact: flag,
    use,
    stats: v.record(v.picklist(STATS), whole(-15, 15)),
    multiplier: between(0.1, 10),
    damage: whole(-99, 999),
    elements,
    armour: whole(-30, 30),
    accuracy: whole(-30, 30),
    factors,
    immune: statuses,
    swings: whole(0, 5),
    potency: whole(-100, 500),
    cunning: whole(-100, 100),
    regenerates: whole(-99, 99),
    bane: v.picklist(FAMILIES),
    onHit: sideEffects,
  }),
);

export const item: Shape<Item> = v.pipe(
  fields({
    name: identifier,
    description,
    price: whole(0, 1_000_000),
    depth: v.optional(whole(0, 99), 0),
    ...details.entries,
  }),
  v.check(
    ({ slot, roll }) => slot !== 'weapon' || roll !== undefined,
    "is a weapon, so it needs a roll, such as '1d8'",
  ),
  v.transform(({ title, vague, ...rest }) => ({
    ...rest,
    title: title ?? titleOf(rest.name),
    vague: vague ?? rest.slot ?? 'curio',
  })),
);
