import type { Item } from '../../rules/definitions/items.ts';
import { aura, power } from '../effects.ts';
import { daily, item, used } from './item.ts';

/** Things with several uses, or with one in every trip. */
export const WANDS: readonly Item[] = [
  item('Wand of Sparks', 'wand', 2, 300, 'Casts {melito}, and ruins the hair.', used('melito', 4)),
  item(
    'Wand of Cinders',
    'wand',
    3,
    600,
    'Casts {mahalito} until it burns down to the grip.',
    used('mahalito', 5),
  ),
  item('Wand of Stillness', 'wand', 4, 600, "A schoolmaster's, once. It casts {manifo}.", used('manifo', 4)),
  item(
    "Sculptor's Wand",
    'wand',
    6,
    1400,
    'Casts {bolatu}. He was famous for his likenesses.',
    used('bolatu', 3),
  ),
  item('Wand of Mercy', 'wand', 7, 2200, 'A pale rod that casts {madial}.', used('madial', 4)),
  item(
    'Lightning Rod',
    'wand',
    8,
    2400,
    'Gives back what it has been given, as {lamolito}.',
    used('lamolito', 3),
  ),

  item('Dowsing Twig', 'wand', 1, 200, 'Finds everything but water.', daily('dumapic')),
  item(
    "Watchman's Rattle",
    'rattle',
    5,
    900,
    'Shivers when something is on its rounds.',
    daily(power('self', aura('vigilance', 120))),
  ),
  item('Homing Stone', 'stone', 9, 4000, 'It only ever wanted to be a doorstep.', daily('loktofeit')),
];
