import type { Item } from '../../rules/lore/items.ts';
import { ALL_BUT_MAGES, BLADED, item, KNIGHTS, MAILED, WARRIORS } from './item.ts';

export const ARMOUR: readonly Item[] = [
  item('Robe', 'robe', 0, 10, 'Thick wool, with deep pockets.', { slot: 'armour', soldFrom: 0, armour: 1 }),
  item('Leather Armour', 'jerkin', 1, 40, 'Boiled hard, and smells of it.', {
    slot: 'armour',
    soldFrom: 0,
    classes: ALL_BUT_MAGES,
    armour: 2,
  }),
  item('Chain Mail', 'mail', 1, 220, 'Twenty thousand rings, most of them closed.', {
    slot: 'armour',
    soldFrom: 0,
    classes: MAILED,
    armour: 3,
  }),
  item('Plate Armour', 'plate', 4, 1200, 'Loud, hot and worth it.', {
    slot: 'armour',
    soldFrom: 3,
    classes: [...KNIGHTS, 'priest'],
    armour: 5,
  }),
  item('Mail of the Drowned', 'mail', 3, 90, 'It never dries, and it drags.', {
    slot: 'armour',
    classes: MAILED,
    armour: 1,
    stats: { agility: -3 },
    factors: { shock: 1.5 },
    cursed: true,
  }),
  item('Mothwing Robe', 'robe', 5, 2400, 'Blows and flames slide off the dust on it.', {
    slot: 'armour',
    soldFrom: 7,
    armour: 4,
    factors: { fire: 0.5 },
  }),
  item('Drakescale Mail', 'mail', 8, 8000, 'Its first owner had no fear of fire either.', {
    slot: 'armour',
    classes: MAILED,
    armour: 7,
    factors: { fire: 0.5 },
  }),

  item('Small Shield', 'shield', 1, 20, 'Limewood, with an iron boss.', {
    slot: 'shield',
    soldFrom: 0,
    classes: ALL_BUT_MAGES,
    armour: 1,
  }),
  item('Kite Shield', 'shield', 2, 380, 'The arms of a lost house are painted on it.', {
    slot: 'shield',
    soldFrom: 2,
    classes: MAILED,
    armour: 2,
  }),
  item('Mirror Shield', 'shield', 7, 5200, 'Some gazes are best returned.', {
    slot: 'shield',
    classes: MAILED,
    armour: 3,
    immune: ['stoned'],
  }),

  item('Iron Cap', 'helm', 1, 110, 'Low ceilings have dented it more than foes.', {
    slot: 'helm',
    soldFrom: 0,
    classes: ALL_BUT_MAGES,
    armour: 1,
  }),
  item('Helm of Whispers', 'helm', 4, 120, 'It has a great deal to say about your friends.', {
    slot: 'helm',
    armour: 1,
    accuracy: -2,
    stats: { intellect: -2, piety: -2 },
    cursed: true,
  }),
  item("Sentry's Helm", 'helm', 5, 2100, 'Its wearer never nods, and never flinches.', {
    slot: 'helm',
    soldFrom: 7,
    classes: MAILED,
    armour: 2,
    immune: ['asleep', 'afraid'],
  }),

  item('Spiked Gloves', 'gloves', 3, 700, 'Unwelcome at a handshake.', {
    slot: 'gloves',
    soldFrom: 4,
    classes: BLADED,
    damage: 2,
  }),
  item('Ogre Gauntlets', 'gloves', 6, 3600, 'Too large, until they are put on.', {
    slot: 'gloves',
    classes: WARRIORS,
    armour: 1,
    stats: { strength: 2 },
    damage: 2,
  }),
];
