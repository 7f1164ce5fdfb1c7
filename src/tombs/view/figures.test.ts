import { expect, test } from 'vitest';
import FIGURES from '../../../assets/figures.json';
import { BUILT_IN_MONSTERS } from '../content/monsters/index.ts';

test('every monster has a figure that the view can draw', () => {
  const figures = BUILT_IN_MONSTERS.map(({ look }) => look.figure);
  expect(figures.filter((figure) => !Object.hasOwn(FIGURES.monsters, figure))).toEqual([]);
});

test('no two monsters look the same', () => {
  const looks = BUILT_IN_MONSTERS.map(({ look }) => `${look.figure} ${look.tint}`);
  expect(looks.filter((look, i) => looks.indexOf(look) !== i)).toEqual([]);
});
