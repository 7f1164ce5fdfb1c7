import { expect, it } from 'vitest';
import { RANKED_ARENAS } from '../index.ts';
import { arenaWith, ruleset } from '../testing/matches.ts';
import { arenaReviewer } from './index.ts';

const review = arenaReviewer(ruleset);
const column = (x) => Array.from({ length: 24 }, (_, y) => [x, y]);
const starts = (blue, red) => ({ blue: { x: blue, y: 5, facing: 'E' }, red: { x: red, y: 5, facing: 'W' } });

it('finds no fault with the ranked arenas', () => {
  expect(RANKED_ARENAS.flatMap((arena) => review(arena).warnings)).toEqual([]);
});

it('finds the way through the seam', () => {
  expect(review(arenaWith(column(20), starts(15, 25)))).toEqual({ steps: 30, warnings: [] });
});

it('says where each tank is shut in', () => {
  const { warnings, pens } = review(arenaWith([...column(20), ...column(30)], starts(15, 25)));
  expect(warnings).toEqual([expect.stringContaining('cannot reach each other')]);
  expect([pens.blue.length, pens.red.length]).toEqual([29 * 24, 9 * 24]);
});

it('warns of starts that touch through the seam, until both corners are walled', () => {
  const touching = [expect.stringContaining('touch through the seam')];
  expect(review(arenaWith()).warnings).toEqual(touching);
  expect(review(arenaWith([[39, 12]])).warnings).toEqual(touching);
  expect(
    review(
      arenaWith([
        [39, 12],
        [0, 13],
      ]),
    ).warnings,
  ).toEqual([]);
  expect(review(arenaWith([], starts(10, 11))).warnings).toEqual([]);
});
