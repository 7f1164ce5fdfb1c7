import { expect, it } from 'vitest';
import { Dice, nextState, rollBelow, seedFrom } from './index.ts';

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

it('has dice that keep their state in a slot, and stay in range', () => {
  const slot = { value: seedFrom('dice') };
  const dice = new Dice(slot);
  const copy = new Dice({ ...slot });
  const thrown = Array.from({ length: 200 }, () => dice.between(2, 4));
  expect(new Set(thrown)).toEqual(new Set([2, 3, 4]));
  expect(thrown.map(() => copy.between(2, 4))).toEqual(thrown);
  expect(dice.shuffled([1, 2, 3, 4, 5]).sort()).toEqual([1, 2, 3, 4, 5]);
  expect([dice.chance(0), dice.chance(100)]).toEqual([false, true]);
});
