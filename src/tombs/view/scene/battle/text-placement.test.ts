import fc from 'fast-check';
import { expect, test } from 'vitest';
import { freeBoxNear, overlap } from './text-placement.ts';

const view = { width: 940, height: 590 };
const number = { x: 400, y: 300, width: 50, height: 60 };

function boxesFor(wishes) {
  const taken = [];
  for (const wanted of wishes) taken.push(freeBoxNear(wanted, taken, view));
  return taken;
}

test('nine numbers on one figure all have room, and the tenth takes that of the oldest', () => {
  const boxes = boxesFor(new Array(10).fill(number));
  expect(boxes.map((box) => boxes.slice(0, 9).filter((other) => overlap(box, other)).length)).toEqual(
    new Array(10).fill(1),
  );
  expect([boxes[0], boxes[9]]).toEqual([number, number]);
});

test('words keep clear of those of a neighbouring figure', () => {
  expect(overlap(...boxesFor([number, { ...number, x: 440, width: 160 }]))).toBe(false);
});

test('words are always wholly in the view', () => {
  const wish = fc.record({
    x: fc.integer({ min: -50, max: 1000 }),
    y: fc.integer({ min: -50, max: 700 }),
    width: fc.integer({ min: 20, max: 300 }),
    height: fc.integer({ min: 20, max: 90 }),
  });
  fc.assert(
    fc.property(fc.array(wish), (wishes) =>
      boxesFor(wishes).every(
        ({ x, y, width, height }) =>
          Math.min(x, view.width - x) >= width / 2 && Math.min(y, view.height - y) >= height / 2,
      ),
    ),
    { seed: 1 },
  );
});
