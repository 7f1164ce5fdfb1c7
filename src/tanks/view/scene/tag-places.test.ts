import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BOUNDS } from './framing.ts';
import { overlaps, placeTags } from './tag-places.ts';

it('puts a tag above its tank where there is room', () => {
  const tags = [5, 30].map((x) => ({ tank: { x, y: 10 }, width: 4, height: 1 }));
  expect(placeTags(tags, BOUNDS)).toMatchObject([
    { x: 5, y: 8.6 },
    { x: 30, y: 8.6 },
  ]);
});

it.each([2, 8])('keeps %i tags apart and in view, at any zoom and in any corner', (count) => {
  const tank = fc.record({
    x: fc.constantFrom(0, 1, 2.5, 8, 20, 37, 39),
    y: fc.constantFrom(0, 0.5, 1, 2, 3, 11, 12, 21, 22, 23),
  });
  const pixels = fc.record({ tank, width: fc.integer({ min: 50, max: 200 }) });
  const several = fc.array(pixels, { minLength: count, maxLength: count });
  fc.assert(
    fc.property(several, fc.integer({ min: 6, max: 60 }), (sizes, scale) => {
      // With small tiles, only one tag of a melee has a debug line.
      const isBrief = (at) => count > 2 && scale < 24 && at > 0;
      const tags = sizes.map(({ tank, width }, at) => ({
        tank,
        width: (isBrief(at) ? 44 : width) / scale,
        height: 18 / scale,
      }));
      const boxes = placeTags(tags, BOUNDS);
      expect(boxes.some((box, at) => boxes.slice(0, at).some((other) => overlaps(box, other)))).toBe(false);
      for (const { y, height } of boxes) {
        expect(y - height / 2).toBeGreaterThanOrEqual(BOUNDS.top);
        expect(y + height / 2).toBeLessThanOrEqual(BOUNDS.bottom);
      }
    }),
    { seed: 3, numRuns: count > 2 ? 300 : 3000 },
  );
});
