import { expect, it } from 'vitest';
import { BreadthFirstSearch, UNREACHED } from './index.ts';

const WAYS = [[2, 1], [3], [4], [5], [3, 0], [], [0]];
const search = new BreadthFirstSearch(WAYS.length);
const run = (start, goal) =>
  search.run(start, (tile) => {
    for (const next of WAYS[tile]) search.reach(next, tile);
    return tile === goal;
  });

it('reaches tiles nearest first, each by its shortest way', () => {
  expect(run(0, 6)).toBeUndefined();
  expect(search.reached()).toEqual([0, 2, 1, 4, 3, 5]);
  expect([...search.steps]).toEqual([0, 1, 1, 2, 2, 3, UNREACHED]);
  expect([search.pathTo(5), search.pathTo(0)]).toEqual([[1, 3, 5], []]);
});

it('stops at its goal, and keeps nothing from the run before', () => {
  run(0);
  expect(run(6, 0)).toBe(0);
  expect(search.reached()).toEqual([6, 0, 2, 1]);
  expect(search.steps[5]).toBe(UNREACHED);
});
