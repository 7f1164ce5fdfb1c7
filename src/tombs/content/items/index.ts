import type { Item } from '../../rules/lore/items.ts';
import { ARMOUR } from './armour.ts';
import { CHARMS } from './charms.ts';
import { SUPPLIES } from './supplies.ts';
import { WEAPONS } from './weapons.ts';

export const BUILT_IN_ITEMS: readonly Item[] = [...WEAPONS, ...ARMOUR, ...CHARMS, ...SUPPLIES];
