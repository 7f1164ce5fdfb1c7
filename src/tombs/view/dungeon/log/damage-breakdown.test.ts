import { expect, it } from 'vitest';
import { damageOf } from '../../../rules/battle/damage.ts';
import { damageBreakdown } from './damage-breakdown.ts';

it.each([
  [10, [], '0 AP + 1 roll + 0 strength = 1'],
  [4, [], '0 AP + 1 roll − 3 strength, raised to 1'],
  [4, [{ elements: { fire: 4 } }], '0 AP + 1 roll − 3 strength, raised to 1; + floor(4 fire × 0.5) = 3'],
])('a feeble blow with strength %i and %j adds up', (strength, modifiers, breakdown) => {
  expect(damageBreakdown(damageOf({ base: 0, roll: 1, strength, modifiers, factorFor: () => 0.5 }))).toBe(
    breakdown,
  );
});
