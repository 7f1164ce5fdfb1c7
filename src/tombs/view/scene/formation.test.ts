import fc from 'fast-check';
import { expect, test } from 'vitest';
import { closeRanks, placesFor, spotOf } from './formation.ts';

test('every figure stands within the view', () => {
  const views = fc.record({
    width: fc.integer({ min: 320, max: 1400 }),
    height: fc.integer({ min: 200, max: 800 }),
  });
  const sizes = fc.double({ min: 0.1, max: 4, noNaN: true });
  const property = fc.property(views, fc.integer({ min: 1, max: 4 }), sizes, (view, groups, size) => {
    for (let group = 0; group < groups; group++) {
      for (let place = 0; place < placesFor(groups); place++) {
        const { x, foot, side } = spotOf(view, groups, group, place, size);
        expect(foot - side).toBeGreaterThanOrEqual(0);
        expect(foot).toBeLessThan(view.height);
        expect(Math.min(x, view.width - x)).toBeGreaterThan(side * 0.4);
      }
    }
  });
  fc.assert(property);
});

test('survivors keep their places, and one in waiting fills the gap', () => {
  const before = closeRanks(new Map(), [1, 2, 3, 4, 5], 3);
  expect(Object.fromEntries(closeRanks(before, [1, 3, 4, 5], 3))).toEqual({ 1: 0, 4: 1, 3: 2 });
});

test('the last of a group takes the lead', () => {
  expect([...closeRanks(closeRanks(new Map(), [1, 2, 3], 3), [3], 3)]).toEqual([[3, 0]]);
});
