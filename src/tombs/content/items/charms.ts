import type { Item } from '../../rules/lore/items.ts';
import { item } from './item.ts';

const slot = 'charm';

export const CHARMS: readonly Item[] = [
  item("Hare's Foot", 'amulet', 1, 240, 'Luckier for you than for the hare.', {
    slot,
    stats: { luck: 2, agility: 1 },
  }),
  item('Adder Stone', 'amulet', 3, 800, 'Venom passes through the hole, and not through you.', {
    slot,
    soldFrom: 4,
    factors: { poison: 0.5 },
    immune: ['poisoned'],
  }),
  item('Ring of Warding', 'ring', 4, 1500, 'Blades turn a finger-width aside.', {
    slot,
    soldFrom: 6,
    armour: 1,
    immune: ['paralysed'],
  }),
  item('Ring of Hunger', 'ring', 5, 150, 'It lends strength, and feeds on its wearer.', {
    slot,
    multiplier: 1.1,
    armour: -3,
    stats: { vitality: -3 },
    cursed: true,
  }),
  item('Ring of Fury', 'ring', 7, 5500, 'Tightens when a foe is near.', { slot, multiplier: 1.2 }),
  item('Heart of Winter', 'amulet', 8, 7000, 'A lump of ice that beats, slowly.', {
    slot,
    armour: 1,
    elements: { cold: 5 },
    factors: { cold: 0 },
  }),
];
