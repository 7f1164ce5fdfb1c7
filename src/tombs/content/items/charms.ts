import type { Item } from '../../rules/definitions/items.ts';
import { charm } from './gear.ts';

export const CHARMS: readonly Item[] = [
  charm('Tin Saint', 'amulet', 1, 'Nobody knows which, but it is a comfort.', {
    soldFrom: 0,
    immune: ['afraid'],
  }),
  charm('Adder Stone', 'amulet', 3, 'Venom passes through the hole, and not through you.', {
    soldFrom: 3,
    factors: { poison: 0.5 },
    immune: ['poisoned'],
  }),
  charm('Eelskin Band', 'ring', 5, 'It twitches, so you always can.', {
    soldFrom: 5,
    factors: { shock: 0.5 },
    immune: ['paralysed'],
  }),
  charm('Hearthstone', 'amulet', 7, 'Knows all about fire, and keeps out the cold.', {
    soldFrom: 7,
    factors: { fire: 0.5, cold: 0.5 },
  }),

  charm("Hare's Foot", 'amulet', 1, 'Luckier for you than for the hare.', { stats: { luck: 2, agility: 1 } }),
  charm("Cockerel's Spur", 'amulet', 2, 'For its wearer it is always just dawn.', {
    immune: ['asleep'],
    stats: { agility: 2 },
  }),
  charm('Ring of Warding', 'ring', 4, 'Blades turn a finger-width aside.', {
    armour: 1,
    immune: ['paralysed'],
  }),
  charm("Troll's Knuckle", 'amulet', 6, 'Trim it weekly, or it grows a troll.', {
    regenerates: 1,
    factors: { fire: 1.5 },
  }),
  charm('Ring of Fury', 'ring', 7, 'Tightens when a foe is near.', { multiplier: 1.2 }),
  charm('Heart of Winter', 'amulet', 8, 'A lump of ice that beats, slowly.', {
    armour: 1,
    elements: { cold: 3 },
    factors: { cold: 0 },
  }),
];
