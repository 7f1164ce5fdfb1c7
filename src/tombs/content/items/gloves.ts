import type { Item } from '../../rules/definitions/items.ts';
import { gloves } from './gear.ts';
import { ALL_BUT_MAGES, BLADED, daily, SCHOLARS, WARRIORS } from './item.ts';

export const GLOVES: readonly Item[] = [
  gloves('Leather Gloves', 'gloves', 1, 'A better grip, and fewer splinters.', { soldFrom: 0, accuracy: 1 }),
  gloves('Spiked Gloves', 'gloves', 3, 'Unwelcome at a handshake.', {
    soldFrom: 3,
    classes: BLADED,
    damage: 1,
    accuracy: 1,
  }),
  gloves('Steel Gauntlets', 'gloves', 6, 'All ten fingers, there and back.', {
    soldFrom: 6,
    classes: ALL_BUT_MAGES,
    armour: 1,
    accuracy: 1,
  }),
  gloves("Locksmith's Mittens", 'gloves', 2, 'Fingerless, as their last owner ended up.', {
    soldFrom: 2,
    cunning: 10,
  }),
  gloves('Salamander Gloves', 'gloves', 5, 'Ask before touching the curtains.', {
    elements: { fire: 3 },
    factors: { fire: 0.5, cold: 1.5 },
  }),
  gloves('Ogre Gauntlets', 'gloves', 6, 'Too large, until they are put on.', {
    classes: WARRIORS,
    armour: 1,
    stats: { strength: 2 },
    damage: 1,
  }),
  gloves("Surgeon's Gloves", 'gloves', 8, 'They were white once.', {
    classes: [...SCHOLARS, 'lord'],
    potency: 10,
    ...daily('dialma'),
  }),
  gloves('Quicksilver Gloves', 'gloves', 9, 'They finish before you have decided.', {
    classes: BLADED,
    swings: 1,
    accuracy: -3,
  }),
];
