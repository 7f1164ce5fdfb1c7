import type { Shape } from '../../../engine/index.ts';
import type { Trap } from '../../rules/definitions/powers.ts';
import { event, type ModEvent } from './events.ts';
import { heroClass, type ModClass, type ModRace, type ModStatus, race, status } from './heroes.ts';
import { item, type ModItem } from './items.ts';
import { type ModMonster, monster } from './monsters.ts';
import { type ModPlace, place } from './places.ts';
import { type ModSpell, spell, trap } from './powers.ts';

export type { Offer } from './places.ts';
export { checkTombsReferences } from './references.ts';
export type {
  ModClass,
  ModEvent,
  ModItem,
  ModMonster,
  ModPlace,
  ModRace,
  ModSpell,
  ModStatus,
  Trap as ModTrap,
};

export interface TombsContent {
  readonly monsters?: readonly ModMonster[];
  readonly items?: readonly ModItem[];
  readonly spells?: readonly ModSpell[];
  readonly events?: readonly ModEvent[];
  readonly traps?: readonly Trap[];
  readonly places?: readonly ModPlace[];
  readonly statuses?: readonly ModStatus[];
  readonly classes?: readonly ModClass[];
  readonly races?: readonly ModRace[];
}

export const TOMBS_SHAPES: Readonly<Record<keyof TombsContent, Shape<unknown>>> = {
  monsters: monster,
  items: item,
  spells: spell,
  events: event,
  traps: trap,
  places: place,
  statuses: status,
  classes: heroClass,
  races: race,
};
