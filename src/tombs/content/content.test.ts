import { describe, expect, test } from 'vitest';
import { BUILT_IN_CLASSES as classes } from './classes.ts';
import { BUILT_IN_ITEMS as items } from './items/index.ts';
import { BUILT_IN_MONSTERS as monsters } from './monsters/index.ts';
import { BUILT_IN_RACES as races } from './races.ts';
import { BUILT_IN_SPELLS as spells } from './spells/index.ts';
import { BUILT_IN_STORIES as stories } from './stories/index.ts';
import { BUILT_IN_TALES as tales } from './tales/index.ts';
import { missing, names, valuesOf } from './testing/survey.ts';
import { BUILT_IN_TRAPS as traps } from './traps.ts';

const everything = { classes, items, monsters, races, spells, stories, tales, traps };

describe('references', () => {
  test.each(Object.entries(everything))('%s have distinct, plain names', (_, list) => {
    expect(
      names(list).filter((name, i, all) => all.indexOf(name) !== i || !/^[a-z][a-z' -]*$/.test(name)),
    ).toEqual([]);
  });

  test.each([
    ['items', ['item', 'kit', 'trophy'], items],
    ['monsters', ['monster', 'boss'], monsters],
    ['spells', ['spell', 'power'], spells],
    ['classes', ['classes'], classes],
  ])('all the %s that are named exist', (_, keys, list) => {
    const named = valuesOf(everything, ...keys);
    expect(named).not.toEqual([]);
    expect(missing(named, names(list))).toEqual([]);
  });

  test('all the spells that texts mention exist', () => {
    const mentioned = [...JSON.stringify(everything).matchAll(/\{([^"{}]*)\}/g)].map(([, name]) => name);
    expect(mentioned).toContain('halito');
    expect(missing(mentioned, names(spells))).toEqual([]);
  });
});
