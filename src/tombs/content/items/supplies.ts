import type { Item } from '../../rules/lore/items.ts';
import type { Power } from '../../rules/lore/powers.ts';
import { cure, heal, power } from '../effects.ts';
import { item } from './item.ts';

/** The details of something that is used up, and that the market may stock. */
const used = (effect: Power | string, uses: number, soldFrom?: number): Pick<Item, 'use' | 'soldFrom'> => ({
  use: { power: effect, uses },
  ...(soldFrom !== undefined && { soldFrom }),
});

export const SUPPLIES: readonly Item[] = [
  item(
    'Healing Potion',
    'potion',
    1,
    30,
    'Tastes of pennies and thyme.',
    used(power('ally', heal('2d6+3')), 1, 0),
  ),
  item(
    'Antidote',
    'potion',
    1,
    20,
    'Cures poison, and is nearly as nasty.',
    used(power('ally', cure('poisoned')), 1, 0),
  ),
  item(
    'Smelling Salts',
    'phial',
    3,
    90,
    'Ends paralysis, sleep and fear in one breath.',
    used(power('ally', cure('paralysed', 'asleep', 'afraid')), 1, 2),
  ),
  item(
    'Troll Draught',
    'potion',
    4,
    220,
    'Wounds close while you watch. Do not watch.',
    used(power('ally', heal('6d8+10')), 1, 4),
  ),
  item(
    'Basilisk Tears',
    'phial',
    6,
    450,
    'A few drops turn stone back to flesh.',
    used(power('ally', cure('stoned')), 1, 5),
  ),

  item('Scroll of {halito}', 'scroll', 1, 25, 'Anyone can read it, once.', used('halito', 1, 0)),
  item('Scroll of {katino}', 'scroll', 1, 50, 'A sermon, copied out in full.', used('katino', 1, 0)),
  item(
    'Scroll of {loktofeit}',
    'scroll',
    4,
    600,
    'The way home, in a hurried hand.',
    used('loktofeit', 1, 3),
  ),

  item(
    'Wand of Cinders',
    'wand',
    3,
    900,
    'Casts {mahalito} until it burns down to the grip.',
    used('mahalito', 5),
  ),
  item('Wand of Mercy', 'wand', 7, 3200, 'A pale rod that casts {madial}.', used('madial', 4)),

  // Stories give and take these.
  item('Tin Locket', 'locket', 0, 10, 'Scratched inside: "Wait for me by the water. Maud."'),
  item('Bell Clapper', 'lump of bronze', 0, 40, 'The tongue of a great bell, wrapped in felt.'),
];
