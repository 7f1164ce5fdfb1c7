import type { Race } from '../rules/definitions/classes.ts';

const stats = (
  strength: number,
  intellect: number,
  piety: number,
  vitality: number,
  agility: number,
  luck: number,
): Race['stats'] => ({
  strength,
  intellect,
  piety,
  vitality,
  agility,
  luck,
});

export const BUILT_IN_RACES: readonly Race[] = [
  { name: 'human', title: 'Human', description: 'Fair at everything.', stats: stats(9, 9, 8, 9, 9, 9) },
  {
    name: 'elf',
    title: 'Elf',
    description: 'Learned and quick, but frail.',
    stats: stats(7, 11, 11, 7, 10, 7),
  },
  {
    name: 'dwarf',
    title: 'Dwarf',
    description: 'Strong and hard to kill, but slow.',
    stats: stats(11, 7, 10, 12, 6, 7),
  },
  { name: 'gnome', title: 'Gnome', description: 'Devout and nimble.', stats: stats(7, 9, 11, 8, 10, 8) },
  {
    name: 'halfling',
    title: 'Halfling',
    description: 'Small, quick and very lucky.',
    stats: stats(6, 8, 7, 7, 11, 14),
  },
];
