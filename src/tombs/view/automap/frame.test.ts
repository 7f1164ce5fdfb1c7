import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cornerOf, frameOf, tileAt, within } from './frame.ts';

test('a click on a tile chooses that tile, at any size', () => {
  const tiles = fc.record({ x: fc.nat(29), y: fc.nat(29) });
  const property = fc.property(fc.integer({ min: 120, max: 2400 }), tiles, (pixels, tile) => {
    const frame = frameOf(pixels);
    const { x, y } = cornerOf(frame, tile);
    expect(tileAt(frame, { x, y: y + frame.tile - 1 })).toEqual({ ...tile });
    expect(Number.isInteger(x) && x > 0 && x + frame.tile < pixels).toBe(true);
  });
  fc.assert(property);
});

test('a minimap has the party in its middle, even at the edge of the level', () => {
  expect(tileAt(frameOf(200, { x: 0, y: 29 }, 4), { x: 100, y: 100 })).toEqual({ x: 0, y: 29 });
});

test('a minimap of a level without the party shows all of it', () => {
  expect(frameOf(200, undefined, 4).tiles).toBe(30);
});

test('a choice stays in the frame and on the level', () => {
  expect(within(frameOf(600), { x: -1, y: 30 })).toEqual({ x: 0, y: 29 });
  expect(within(frameOf(200, { x: 2, y: 10 }, 4), { x: -1, y: 20 })).toEqual({ x: 0, y: 14 });
});
