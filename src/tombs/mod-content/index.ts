import * as v from 'valibot';
import { identifier, type Shape, text, whole } from '../../engine/index.ts';
import { MOST_GOLD } from '../rules/heroes/belongings.ts';
import type { Establishment, Offer } from '../rules/lore/establishments.ts';
import type { Trap } from '../rules/lore/powers.ts';
import { event, type ModEvent } from './events.ts';
import { item, type ModItem } from './items.ts';
import { type ModMonster, monster } from './monsters.ts';
import { type ModSpell, prose, spell, trap } from './powers.ts';

export { bands } from './monsters.ts';
export { sideEffects } from './powers.ts';
export { checkTombsReferences } from './references.ts';
export type { ModEvent, ModItem, ModMonster, ModSpell };

export interface TombsContent {
  readonly monsters?: readonly ModMonster[];
  readonly items?: readonly ModItem[];
  readonly spells?: readonly ModSpell[];
  readonly events?: readonly ModEvent[];
  readonly traps?: readonly Trap[];
  /** Each is made with `api.tombs.place`. */
  readonly places?: readonly Establishment[];
}

export const offer: Shape<Offer> = v.strictObject({
  label: text(100),
  hint: v.optional(v.string()),
  price: v.optional(whole(0, MOST_GOLD)),
  refusal: v.optional(v.string()),
  run: v.function(),
});

export const TOMBS_SHAPES: Readonly<Record<keyof TombsContent, Shape<unknown>>> = {
  monsters: monster,
  items: item,
  spells: spell,
  events: event,
  traps: trap,
  places: v.strictObject({ name: identifier, title: text(60), description: prose, offers: v.function() }),
};
