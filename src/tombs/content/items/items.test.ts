import { describe, expect, test } from 'vitest';
import { GEAR_SLOTS } from '../../rules/lore/items.ts';
import { BUILT_IN_CALLINGS as callings } from '../callings.ts';
import { missing, NINE, names, valuesOf } from '../testing/survey.ts';
import { BUILT_IN_ITEMS as items } from './index.ts';

describe('items', () => {
  test('they fill every slot and depth, and use every property', () => {
    expect(items.length).toBeGreaterThanOrEqual(48);
    expect(missing([...GEAR_SLOTS, 'reach', 'missile'], valuesOf(items, 'slot', 'range'))).toEqual([]);
    expect(NINE.filter((depth) => !items.some((item) => item.depth === depth))).toEqual([]);
    const modifiers = [
      'stats',
      'multiplier',
      'damage',
      'elements',
      'armour',
      'accuracy',
      'factors',
      'immune',
    ];
    expect(missing([...modifiers, 'twoHanded', 'cursed', 'use'], items.flatMap(Object.keys))).toEqual([]);
  });

  test('a cursed item passes for a good one, and is never stocked', () => {
    const sound = valuesOf(
      items.filter(({ cursed }) => !cursed),
      'vague',
    );
    const cursed = items.filter((item) => item.cursed);
    expect(missing(valuesOf(cursed, 'vague'), sound)).toEqual([]);
    expect(names(cursed.filter(({ soldFrom }) => soldFrom !== undefined))).toEqual([]);
  });

  test('kit and first aid are sold from the start', () => {
    const stock = names(items.filter(({ soldFrom }) => soldFrom === 0));
    expect(missing([...valuesOf(callings, 'kit'), 'healing-potion', 'antidote'], stock)).toEqual([]);
  });

  test.each(callings)('a $name can wear the whole kit at once', ({ name, kit }) => {
    const gear = items.filter((item) => kit.includes(item.name));
    const slots = gear.flatMap(({ slot, twoHanded }) => (twoHanded ? [slot, 'shield'] : [slot]));
    expect(new Set(slots).size).toBe(slots.length);
    expect(names(gear.filter(({ classes }) => classes && !classes.includes(name)))).toEqual([]);
  });
});
