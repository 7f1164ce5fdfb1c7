import type { Item } from '../../rules/definitions/items.ts';
import { dispel, inflict } from '../effects.ts';
import { weapon } from './gear.ts';
import { BLADED } from './item.ts';

export const MISSILES: readonly Item[] = [
  weapon('Sling', 'sling', 0, 'The tombs are never short of stones.', {
    price: 12,
    soldFrom: 0,
    roll: '1d4',
    range: 'missile',
  }),
  weapon("Shepherd's Sling", 'sling', 3, 'Has a history with tall people.', {
    soldFrom: 3,
    roll: '1d6+2',
    range: 'missile',
    bane: 'giant',
  }),
  weapon('Yew Bow', 'bow', 2, 'Finds those who hang back.', {
    price: 260,
    soldFrom: 0,
    classes: BLADED,
    roll: '1d8+1',
    range: 'missile',
    twoHanded: true,
  }),
  weapon('Crossbow', 'bow', 4, 'All the patience is in the winding.', {
    soldFrom: 4,
    classes: BLADED,
    roll: '2d6+2',
    range: 'missile',
    twoHanded: true,
  }),
  weapon('Arbalest', 'bow', 7, 'Mind what is behind the target, and behind that.', {
    soldFrom: 7,
    classes: BLADED,
    roll: '2d10+2',
    range: 'missile',
    twoHanded: true,
  }),
  weapon('Storm Bow', 'bow', 6, 'The thunder arrives just after the arrow.', {
    classes: BLADED,
    roll: '2d6+1',
    range: 'missile',
    twoHanded: true,
    accuracy: 2,
    elements: { shock: 5 },
  }),
  weapon('Shuriken', 'throwing star', 6, 'There is always one more up the sleeve.', {
    classes: ['ninja'],
    roll: '3d6+2',
    range: 'missile',
    onHit: [inflict('poisoned', 30)],
  }),
  weapon('Hush', 'bow', 9, 'Wizards lose their place when it speaks.', {
    classes: BLADED,
    roll: '3d8+2',
    range: 'missile',
    twoHanded: true,
    onHit: [dispel, inflict('silenced', 50)],
  }),
];
