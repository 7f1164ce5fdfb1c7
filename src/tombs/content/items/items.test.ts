import { describe, expect, test } from 'vitest';
import { tombsRuleset } from '../../plugin.ts';
import { meanOf } from '../../rules/definitions/basics.ts';
import { Content } from '../../rules/definitions/content.ts';
import { GEAR_SLOTS } from '../../rules/definitions/items.ts';
import { canWear } from '../../rules/heroes/belongings.ts';
import { range } from '../../testing/scenes.ts';
import { BUILT_IN_CLASSES as classes } from '../classes.ts';
import { missing, NINE, names, valuesOf } from '../testing/survey.ts';
import { BUILT_IN_ITEMS as items } from './index.ts';

const stockAt = (depth) => items.filter(({ soldFrom }) => soldFrom <= depth);
const game = { content: new Content(tombsRuleset()) };
const wearable = (stock, heroClass, slot) =>
  stock.filter((item) => item.slot === slot && canWear(game, { heroClass }, item));

describe('the market', () => {
  test.each(classes)('can fill every slot of a $name by the third level', ({ name }) => {
    expect(GEAR_SLOTS.filter((slot) => wearable(stockAt(3), name, slot).length === 0)).toEqual([]);
  });

  test.each(NINE)("keeps a fighter's armour and sword in step with level %i", (depth) => {
    const best = (slot, score) => Math.max(...wearable(stockAt(depth), 'fighter', slot).map(score));
    const armour = GEAR_SLOTS.reduce((total, slot) => total + best(slot, (item) => item.armour ?? 0), 0);
    const blow = best('weapon', ({ roll, twoHanded }) => (twoHanded ? 0 : meanOf(roll)));
    expect(Math.abs(armour - (3 + 1.1 * depth))).toBeLessThan(1.5);
    expect(Math.abs(blow - (4.5 + 1.1 * depth))).toBeLessThan(1.5);
  });

  test('sells a way home from the third level', () => {
    expect(names(stockAt(3))).toContain('scroll-of-loktofeit');
  });
});

describe('chests', () => {
  test.each(NINE)('level %i brings a dozen finds or more, about a third of them not for wearing', (depth) => {
    const finds = items.filter((item) => item.depth === depth);
    expect(finds.length).toBeGreaterThanOrEqual(12);
    const share = finds.filter(({ slot }) => !slot).length / finds.length;
    expect(Math.abs(share - 1 / 3)).toBeLessThan(0.12);
  });

  test('there is something new at each depth of the higher tiers', () => {
    const depths = range(15).map((index) => 10 + index);
    expect(depths.filter((depth) => !items.some((item) => item.depth === depth))).toEqual([]);
  });
});

describe('items', () => {
  test('they fill every slot and depth, and use every property', () => {
    expect(items.length).toBeGreaterThanOrEqual(155);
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
      'swings',
      'potency',
      'cunning',
      'regenerates',
      'bane',
      'onHit',
    ];
    expect(missing([...modifiers, 'twoHanded', 'cursed', 'use'], items.flatMap(Object.keys))).toEqual([]);
  });

  test('a cursed item passes for a good one, and is never stocked', () => {
    const sound = valuesOf(
      items.filter(({ cursed }) => !cursed),
      'vague',
    );
    const cursed = items.filter((item) => item.cursed);
    expect(cursed.length).toBeGreaterThanOrEqual(12);
    expect(missing(valuesOf(cursed, 'vague'), sound)).toEqual([]);
    expect(names(cursed.filter(({ soldFrom }) => soldFrom !== undefined))).toEqual([]);
  });

  test('kit and first aid are sold from the start', () => {
    const stock = names(items.filter(({ soldFrom }) => soldFrom === 0));
    expect(missing([...valuesOf(classes, 'kit'), 'healing-potion', 'antidote'], stock)).toEqual([]);
  });

  test.each(classes)('a $name can wear the whole kit at once', ({ name, kit }) => {
    const gear = items.filter((item) => kit.includes(item.name));
    const slots = gear.flatMap(({ slot, twoHanded }) => (twoHanded ? [slot, 'shield'] : [slot]));
    expect(new Set(slots).size).toBe(slots.length);
    expect(names(gear.filter(({ classes }) => classes && !classes.includes(name)))).toEqual([]);
  });
});
