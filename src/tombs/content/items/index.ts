import type { Item } from '../../rules/definitions/items.ts';
import { ARMOUR } from './armour.ts';
import { BLADES } from './blades.ts';
import { CHARMS } from './charms.ts';
import { CURSED } from './cursed.ts';
import { GLOVES } from './gloves.ts';
import { HAFTED } from './hafted.ts';
import { HELMS } from './helms.ts';
import { HOARDS } from './hoards.ts';
import { MISSILES } from './missiles.ts';
import { RELICS } from './relics.ts';
import { SHIELDS } from './shields.ts';
import { SUPPLIES } from './supplies.ts';
import { TROPHIES } from './trophies.ts';
import { WANDS } from './wands.ts';
import { WRITINGS } from './writings.ts';

export const BUILT_IN_ITEMS: readonly Item[] = [
  ...BLADES,
  ...HAFTED,
  ...MISSILES,
  ...ARMOUR,
  ...SHIELDS,
  ...HELMS,
  ...GLOVES,
  ...CHARMS,
  ...CURSED,
  ...SUPPLIES,
  ...WRITINGS,
  ...WANDS,
  ...RELICS,
  ...HOARDS,
  ...TROPHIES,
];
