import type { Item } from '../../rules/definitions/items.ts';
import { inflict } from '../effects.ts';
import { weapon } from './gear.ts';
import { BLADED, daily, KNIGHTS, ROGUES, WARRIORS } from './item.ts';

export const BLADES: readonly Item[] = [
  weapon('Long Sword', 'sword', 1, 'Plain steel, honestly made.', {
    price: 30,
    soldFrom: 0,
    classes: BLADED,
    roll: '1d8',
  }),
  weapon('Keen Sword', 'sword', 2, 'It has never needed the whetstone.', {
    soldFrom: 2,
    classes: BLADED,
    roll: '1d8+2',
    accuracy: 1,
  }),
  weapon('Broadsword', 'sword', 4, 'Settles most questions in the broad sense.', {
    soldFrom: 4,
    classes: BLADED,
    roll: '2d6+2',
  }),
  weapon('Watered Sword', 'sword', 6, 'The ripples are in the steel, not the price.', {
    soldFrom: 6,
    classes: BLADED,
    roll: '2d8+2',
    accuracy: 1,
  }),
  weapon("Guildmaster's Sword", 'sword', 8, 'Signed by the smith, in two places.', {
    soldFrom: 8,
    classes: BLADED,
    roll: '3d6+3',
    accuracy: 1,
  }),

  weapon('Ember Blade', 'sword', 4, 'Keeps its scabbard warm all winter.', {
    classes: BLADED,
    roll: '1d10+1',
    elements: { fire: 4 },
  }),
  weapon("Headsman's Axe", 'axe', 6, 'Not made for foes who move.', {
    classes: KNIGHTS,
    roll: '2d10',
    twoHanded: true,
    multiplier: 1.3,
    accuracy: -2,
  }),
  weapon('Beanstalk Axe', 'axe', 7, 'It has brought down taller things than trees.', {
    classes: WARRIORS,
    roll: '2d10+2',
    bane: 'giant',
  }),
  weapon('Kingsbane', 'sword', 9, 'Nine notches, and room for a tenth.', {
    classes: WARRIORS,
    roll: '2d6+1',
    stats: { strength: 1 },
    multiplier: 1.2,
    damage: 2,
    elements: { shock: 3 },
  }),

  weapon('Dagger', 'dagger', 1, 'Also does for cheese.', {
    price: 20,
    soldFrom: 0,
    classes: [...BLADED, 'mage'],
    roll: '1d4',
    accuracy: 3,
  }),
  weapon("Adder's Fang", 'dagger', 3, 'Lick nothing after cleaning it.', {
    classes: BLADED,
    roll: '1d6+2',
    accuracy: 2,
    onHit: [inflict('poisoned', 60)],
  }),
  weapon('Lullaby', 'dagger', 5, 'It hums, and they never hear the second verse.', {
    classes: ROGUES,
    roll: '2d6+2',
    cunning: 10,
    onHit: [inflict('asleep', 35)],
  }),
  weapon("Gorgon's Tooth", 'dagger', 8, 'Hard to pull out, when it works.', {
    classes: BLADED,
    roll: '2d6+3',
    accuracy: 2,
    onHit: [inflict('stoned', 10)],
  }),

  weapon('Wakizashi', 'sword', 3, 'The short one. It is quite long enough.', {
    classes: ['samurai', 'ninja'],
    roll: '1d10+3',
    accuracy: 2,
  }),
  weapon('Katana', 'sword', 5, 'Folded more often than a map.', {
    classes: ['samurai'],
    roll: '2d8+1',
    multiplier: 1.2,
    accuracy: 1,
  }),
  weapon('Oathkeeper', 'sword', 7, 'It remembers what you promised.', {
    classes: ['lord'],
    roll: '2d8+2',
    elements: { holy: 4 },
    bane: 'demon',
    ...daily('madios', 2),
  }),
  weapon('Falling Petal', 'sword', 9, 'The cut is noticed some time afterwards.', {
    classes: ['samurai'],
    roll: '3d8+2',
    multiplier: 1.3,
    accuracy: 2,
  }),
  weapon('Second Shadow', 'dagger', 9, 'There is one blade, but count the wounds.', {
    classes: ['ninja'],
    roll: '2d8+4',
    swings: 1,
    cunning: 10,
  }),
];
