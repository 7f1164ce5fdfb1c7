import { expect, test } from 'vitest';
import { BUILT_IN_MONSTERS } from '../content/monsters/index.ts';
import { MONSTER_FIGURES } from './art/figures.ts';

test('every monster has a figure that the view can draw', () => {
  const figures = BUILT_IN_MONSTERS.map(({ look }) => look.figure);
  expect(figures.filter((figure) => !MONSTER_FIGURES.includes(figure))).toEqual([]);
});

test('no two monsters look the same', () => {
  const looks = BUILT_IN_MONSTERS.map(({ look }) => `${look.figure} ${look.tint}`);
  expect(looks.filter((look, i) => looks.indexOf(look) !== i)).toEqual([]);
});
