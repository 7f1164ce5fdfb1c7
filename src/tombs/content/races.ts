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
    face: { width: 0.9, nose: 0.82, ears: 78, beards: 0, hairStyle: 'long' },
  },
  {
    name: 'dwarf',
    title: 'Dwarf',
    description: 'Strong and hard to kill, but slow.',
    stats: stats(11, 7, 10, 12, 6, 7),
    face: { width: 1.14, nose: 1.35, beards: 1, beardLength: 120, hasHornedHelms: true },
  },
  {
    name: 'gnome',
    title: 'Gnome',
    description: 'Devout and nimble.',
    stats: stats(7, 9, 11, 8, 10, 8),
    face: { width: 1.02, nose: 1.65, ears: 46, beards: 0.9, beardLength: 66 },
  },
  {
    name: 'halfling',
    title: 'Halfling',
    description: 'Small, quick and very lucky.',
    stats: stats(6, 8, 7, 7, 11, 14),
    face: { width: 1.1, nose: 0.95, ears: 22, beards: 0, hairStyle: 'curly', isRosy: true },
  },
];
