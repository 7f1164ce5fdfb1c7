import type { Dice } from '../../../engine/index.ts';

export const STATS = ['strength', 'intellect', 'piety', 'vitality', 'agility', 'luck'] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;
export const MIN_STAT = 3;
export const MAX_STAT = 18;

export const ALIGNMENTS = ['good', 'neutral', 'evil'] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

export const ELEMENTS = ['fire', 'cold', 'shock', 'poison', 'holy'] as const;
export type Element = (typeof ELEMENTS)[number];

/** What an element's damage is multiplied by: immune, resistant or weak. One that is left out is 1. */
export type Factors = Readonly<Partial<Record<Element, 0 | 0.5 | 1.5>>>;

export const FAMILIES = [
  'beast',
  'vermin',
  'growth',
  'folk',
  'giant',
  'undead',
  'construct',
  'demon',
  'dragon',
] as const;
export type Family = (typeof FAMILIES)[number];

/** The name of a `StatusKind`. */
export type Status = string;

export const SCHOOLS = ['mage', 'priest'] as const;
export type School = (typeof SCHOOLS)[number];
export const SPELL_LEVELS = 9;

/** Dice as players write them: `2d6`, `1d8+2`, or just `4`. */
export type Roll = `${number}d${number}` | `${number}d${number}+${number}` | `${number}`;

const parsed = new Map<Roll, readonly number[]>();

function partsOf(notation: Roll): readonly number[] {
  const parts = parsed.get(notation) ?? notation.split(/[d+]/).map(Number);
  parsed.set(notation, parts);
  return parts;
}

export function roll(dice: Dice, notation: Roll): number {
  const [count, sides = 1, plus = 0] = partsOf(notation);
  let total = plus;
  for (let i = 0; i < count; i++) total += sides === 1 ? 1 : dice.between(1, sides);
  return total;
}

/** What a stat adds to the things that it governs: 0 at 10 or 11, and 1 more for every 2. */
export function bonusOf(stat: number): number {
  return Math.floor((stat - 10) / 2);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The least and the most that a roll gives. */
export function extremesOf(notation: Roll): number[] {
  const [count, sides = 1, plus = 0] = partsOf(notation);
  return [count + plus, count * sides + plus];
}

/** What a roll gives on average. */
export function meanOf(notation: Roll): number {
  const [count, sides = 1, plus = 0] = partsOf(notation);
  return (count * (sides + 1)) / 2 + plus;
}
