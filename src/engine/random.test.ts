import { expect, it } from 'vitest';
import { nextState, rollBelow, seedFrom } from './index.ts';

function rolls(seed, bound, count) {
  let state = seed;
  return Array.from({ length: count }, () => {
    state = nextState(state);
    return rollBelow(state, bound);
  });
}

it('never changes its sequence, which replays depend on', () => {
  expect(rolls(seedFrom(0, 'blue'), 1000, 8)).toEqual([737, 9, 728, 912, 716, 727, 7, 258]);
});

it('tells seeds apart by their parts', () => {
  const seeds = [
    seedFrom('ab', 'c'),
    seedFrom('a', 'bc'),
    seedFrom('abc'),
    seedFrom('abc', ''),
    seedFrom('c', 'ab'),
  ];
  expect(new Set(seeds).size).toBe(seeds.length);
});

it('rolls each pair of faces about equally often', () => {
  const faces = rolls(seedFrom('dice'), 6, 72_000);
  const pairs = new Array(36).fill(0);
  for (let i = 0; i < faces.length; i += 2) pairs[faces[i] * 6 + faces[i + 1]]++;
  expect(Math.min(...pairs)).toBeGreaterThan(880);
  expect(Math.max(...pairs)).toBeLessThan(1120);
});
