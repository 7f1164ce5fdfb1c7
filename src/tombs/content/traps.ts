import type { Trap } from '../rules/lore/powers.ts';

export const BUILT_IN_TRAPS: readonly Trap[] = [
  { name: 'crossbow bolt', fromDepth: 1, on: 'one', effects: [{ type: 'damage', roll: '1d6' }] },
  { name: 'alarm bell', fromDepth: 1, on: 'one', effects: [], alarm: true },
  {
    name: 'poison needle',
    fromDepth: 2,
    on: 'one',
    effects: [{ type: 'inflict', status: 'poisoned', chance: 95 }],
  },
  { name: 'fire bomb', fromDepth: 2, on: 'all', effects: [{ type: 'damage', roll: '1d6', element: 'fire' }] },
  {
    name: 'gas cloud',
    fromDepth: 4,
    on: 'all',
    effects: [{ type: 'inflict', status: 'poisoned', chance: 50 }],
  },
  {
    name: 'stunner',
    fromDepth: 5,
    on: 'one',
    effects: [
      { type: 'damage', roll: '1d6', element: 'shock' },
      { type: 'inflict', status: 'paralysed', chance: 80 },
    ],
  },
  {
    name: "gorgon's mirror",
    fromDepth: 7,
    on: 'one',
    effects: [{ type: 'inflict', status: 'stoned', chance: 70 }],
  },
];
