import { expect, it } from 'vitest';
import { copied, frozen } from './data.ts';

const sample = () => ({ walls: [0, 1], spots: [{ x: 1, y: 2 }], name: 'pit', none: null });

it('a frozen value is a copy, frozen at every level, and neither it nor its parts are copied again', () => {
  const original = sample();
  const value = frozen(original);
  original.spots[0].x = 9;
  expect(value).toEqual(sample());
  for (const part of [value, value.walls, value.spots, value.spots[0]]) {
    expect(Object.isFrozen(part)).toBe(true);
    expect(frozen(part)).toBe(part);
  }
});

it('a value that is frozen only at the top is not trusted', () => {
  expect(Object.isFrozen(frozen(Object.freeze(sample())).spots[0])).toBe(true);
});

it('a copy shares nothing with its original, and can be edited', () => {
  const original = frozen(sample());
  const copy = copied(original);
  expect(copy).toEqual(original);
  copy.walls.push(1);
  copy.spots[0].x = 9;
  expect(original).toEqual(sample());
});
