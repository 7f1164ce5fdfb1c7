import { bonusOf, clamp, ELEMENTS, type Element } from '../definitions/basics.ts';
import type { Modifiers } from '../definitions/items.ts';
import type { DamageSum } from '../state/events.ts';

export interface DamageParts {
  /** Base attack power. */
  readonly base: number;
  /** The weapon's roll. */
  readonly roll: number;
  /** Before equipment. */
  readonly strength: number;
  /** Equipment, and anything else that acts like it. */
  readonly modifiers: readonly Modifiers[];
  readonly factorFor: (element: Element) => number;
}

/** Multipliers such as 1.1 are not exact in binary, and a product that should be whole must not be floored past. */
const SLACK = 1e-9;

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

export function damageOf({ base, roll, strength: natural, modifiers, factorFor }: DamageParts): DamageSum {
  const strength = bonusOf(natural + total(modifiers.map(({ stats }) => stats?.strength ?? 0)));
  const multipliers = modifiers.map(({ multiplier }) => multiplier).filter((each) => each !== undefined);
  const bonuses = modifiers.map(({ damage = 0 }) => damage).filter((each) => each !== 0);
  const multiplied = multipliers.reduce(
    (product, multiplier) => product * multiplier,
    base + roll + strength,
  );
  const unraised = Math.floor(multiplied + SLACK) + total(bonuses);
  const physical = Math.max(1, unraised);

  const elements = ELEMENTS.map((element) => ({
    element,
    bonus: total(modifiers.map((each) => each.elements?.[element] ?? 0)),
  }))
    .filter(({ bonus }) => bonus > 0)
    .map(({ element, bonus }) => ({ element, bonus, factor: factorFor(element) }));
  const secondary = total(elements.map(({ bonus, factor }) => Math.floor(bonus * factor)));
  const sum = { base, roll, strength, multipliers, bonuses, physical, elements, total: physical + secondary };
  return unraised < physical ? { ...sum, isRaised: true } : sum;
}

/** As a percentage. */
export function hitOdds(accuracy: number, armour: number): number {
  return clamp(55 + 4 * (accuracy - armour), 10, 95);
}
