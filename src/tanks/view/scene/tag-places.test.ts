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

it('keeps the two tags apart and in view, at any zoom and in any corner', () => {
  const tank = fc.record({
    x: fc.constantFrom(0, 1, 2.5, 8, 20, 37, 39),
    y: fc.constantFrom(0, 0.5, 1, 2, 3, 11, 12, 21, 22, 23),
  });
  const pixels = fc.record({ tank, width: fc.integer({ min: 50, max: 200 }) });
  fc.assert(
    fc.property(fc.tuple(pixels, pixels), fc.integer({ min: 6, max: 60 }), (pair, scale) => {
      const tags = pair.map(({ tank, width }) => ({ tank, width: width / scale, height: 18 / scale }));
      const boxes = placeTags(tags, BOUNDS);
      expect(overlaps(boxes[0], boxes[1])).toBe(false);
      for (const { y, height } of boxes) {
        expect(y - height / 2).toBeGreaterThanOrEqual(BOUNDS.top);
        expect(y + height / 2).toBeLessThanOrEqual(BOUNDS.bottom);
      }
    }),
    { seed: 3, numRuns: 3000 },
  );
});
