import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import FIGURES from '../../../../assets/figures.json';
import { BODY_PLANS, UNDERLAYS } from './body-plans.ts';
import EYES from './eyes.json';

const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
const hasFigure = (name) => Object.values(FIGURES).some((group) => Object.hasOwn(group, name));

test('the outlines match the installed icon set (if not, run .ci/add-figures.mjs)', () => {
  for (const [name, outline] of Object.values(FIGURES).flatMap((group) => Object.entries(group)))
    expect(icons[name].body, name).toBe(`<path fill="currentColor" d="${outline}"/>`);
});

test('every body belongs to a monster, and has a head', () => {
  expect(Object.keys(FIGURES.monsters)).toEqual(expect.arrayContaining([...BODY_PLANS.keys()]));
  for (const [figure, { head = figure }] of BODY_PLANS) expect(hasFigure(head), head).toBe(true);
});

test('eyes and underlays are marked only on figures that exist, and within the grid', () => {
  expect([...Object.keys(EYES), ...UNDERLAYS.keys()].filter((figure) => !hasFigure(figure))).toEqual([]);
  for (const [figure, marks] of Object.entries(EYES))
    expect(marks.length % 2 === 0 && marks.every((mark) => mark > 0 && mark < 512), figure).toBe(true);
});
