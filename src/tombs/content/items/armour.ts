import type { Item } from '../../rules/definitions/items.ts';
import { armour } from './gear.ts';
import { ALL_BUT_MAGES, KNIGHTS, MAILED, ROGUES, SCHOLARS } from './item.ts';

export const ARMOUR: readonly Item[] = [
  armour('Robe', 'robe', 0, 'Thick wool, with deep pockets.', { price: 10, soldFrom: 0, armour: 1 }),
  armour('Quilted Robe', 'robe', 2, 'Like going to war in bed.', { soldFrom: 2, armour: 2 }),
  armour('Warded Robe', 'robe', 6, 'The embroidery is load-bearing.', { soldFrom: 6, armour: 4 }),
  armour('Mothwing Robe', 'robe', 5, 'Blows and flames slide off the dust on it.', {
    armour: 3,
    factors: { fire: 0.5 },
  }),
  armour('Robe of Stars', 'robe', 9, 'They are not the ones over the town.', {
    classes: SCHOLARS,
    armour: 5,
    potency: 15,
    factors: { cold: 0.5 },
  }),

  armour('Leather Armour', 'jerkin', 1, 'Boiled hard, and smells of it.', {
    price: 40,
    soldFrom: 0,
    classes: ALL_BUT_MAGES,
    armour: 2,
  }),
  armour('Studded Jerkin', 'jerkin', 3, 'Some of the studs are teeth.', {
    price: 420,
    soldFrom: 3,
    classes: ALL_BUT_MAGES,
    armour: 3,
  }),
  armour('Brigandine', 'jerkin', 7, 'Velvet outside, and a surprise within.', {
    price: 1900,
    soldFrom: 7,
    classes: ALL_BUT_MAGES,
    armour: 5,
  }),
  armour('Night Suit', 'jerkin', 4, 'Easily mislaid, with its wearer.', {
    classes: ROGUES,
    armour: 4,
    cunning: 15,
  }),

  armour('Chain Mail', 'mail', 1, 'Twenty thousand rings, most of them closed.', {
    price: 220,
    soldFrom: 0,
    classes: MAILED,
    armour: 3,
  }),
  armour('Scale Mail', 'mail', 4, 'It works for fish.', { soldFrom: 4, classes: MAILED, armour: 4 }),
  armour('Drakescale Mail', 'mail', 8, 'Its first owner had no fear of fire either.', {
    classes: MAILED,
    armour: 7,
    factors: { fire: 0.5 },
  }),

  armour('Plate Armour', 'plate', 5, 'Loud, hot and worth it.', {
    soldFrom: 5,
    classes: [...KNIGHTS, 'priest'],
    armour: 5,
  }),
  armour('Fluted Plate', 'plate', 7, 'Every groove leads a blade somewhere else.', {
    soldFrom: 7,
    classes: [...KNIGHTS, 'priest'],
    armour: 6,
  }),
  armour('Lacquered Armour', 'plate', 6, 'Red, to save on cleaning.', {
    classes: ['samurai'],
    armour: 6,
    stats: { agility: 2 },
    immune: ['afraid'],
  }),
  armour('Coronation Plate', 'plate', 9, 'Made for standing through anything.', {
    classes: ['lord'],
    armour: 8,
    regenerates: 3,
  }),
];
