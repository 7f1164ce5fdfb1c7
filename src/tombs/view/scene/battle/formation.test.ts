import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assignPlaces, placesFor, spotOf } from './formation.ts';

test('every figure stands within the view', () => {
  const views = fc.record({
    width: fc.integer({ min: 320, max: 1400 }),
    height: fc.integer({ min: 200, max: 800 }),
  });
  const sizes = fc.double({ min: 0.1, max: 4, noNaN: true });
  const property = fc.property(
    views,
    fc.integer({ min: 1, max: 4 }),
    sizes,
    fc.nat(4),
    (view, groups, size, random) => {
      const lineup = { groups, grand: random < groups ? random : -1 };
      for (let group = 0; group < groups; group++) {
        for (let place = 0; place < placesFor(lineup); place++) {
          const { x, foot, side } = spotOf(view, lineup, group, place, size);
          expect(foot - side).toBeGreaterThanOrEqual(0);
          expect(foot).toBeLessThan(view.height);
          expect(Math.min(x, view.width - x)).toBeGreaterThan(side * 0.4);
        }
      }
    },
  );
  fc.assert(property);
});

test('a boss stands in the middle, above its escort, wherever it comes in the order', () => {
  const spots = [0, 1, 2].map((group) =>
    spotOf({ width: 900, height: 500 }, { groups: 3, grand: 1 }, group, 0, 1),
  );
  expect(spots.map(({ x }) => Math.sign(x - 450))).toEqual([-1, 0, 1]);
  expect(spots[1].side).toBeGreaterThan(spots[0].side * 1.4);
});

test('a lone escort stands on both sides of the boss', () => {
  const xs = [0, 1].map(
    (place) => spotOf({ width: 900, height: 500 }, { groups: 2, grand: 0 }, 1, place, 1).x,
  );
  expect(xs.map((x) => Math.sign(x - 450))).toEqual([-1, 1]);
});

test('survivors keep their places, and one in waiting fills the gap', () => {
  const before = assignPlaces(new Map(), [1, 2, 3, 4, 5], 3);
  expect(Object.fromEntries(assignPlaces(before, [1, 3, 4, 5], 3))).toEqual({ 1: 0, 4: 1, 3: 2 });
});

test('the last of a group takes the lead', () => {
  expect([...assignPlaces(assignPlaces(new Map(), [1, 2, 3], 3), [3], 3)]).toEqual([[3, 0]]);
});
