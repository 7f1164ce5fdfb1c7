import { expect, test } from 'vitest';
import { inTown } from '../../../testing/scenes.ts';
import { cueOf } from './cues.ts';

const { game } = inTown();
const hero = { id: 1, name: 'Ada', hero: true };
const rat = { id: 7, name: 'rat', hero: false };
const effectsOf = (event) => cueOf(event, game).effects ?? [];
const struck = (verb, by = hero, target = rat) => ({
  type: 'struck',
  by,
  target,
  verb,
  sum: { total: 4, multipliers: [] },
  hp: 2,
});

test('blades, missiles and ambushes each look and sound their own way', () => {
  const events = ['hits', 'shoots', 'ambushes'].map((verb) => struck(verb));
  expect(events.map((event) => effectsOf(event)[0].blow)).toEqual(['blade', 'missile', 'ambush']);
  expect(new Set(events.map((event) => cueOf(event, game).sound)).size).toBe(3);
});

test('a blow shows its damage, and leaves the monster wounded', () => {
  expect(effectsOf(struck('hits'))).toContainEqual({ type: 'words', monster: 7, text: '4', tone: 'harm' });
  expect(effectsOf(struck('hits'))).toContainEqual({ type: 'change', monster: 7, to: { hp: 2 } });
});

test('nothing that befalls a hero is played on a figure', () => {
  const types = ['harmed', 'healed', 'afflicted', 'recovered', 'booned', 'resisted', 'drained', 'died'];
  const effects = types.flatMap((type) =>
    effectsOf({ type, target: hero, amount: 1, hp: 1, status: 'asleep' }),
  );
  expect(effects.length).toBeGreaterThan(4);
  expect(effects.filter(({ monster }) => monster !== undefined)).toEqual([]);
});

test.each([
  ['readied', true],
  ['unleashed', false],
  ['interrupted', false],
])('after "%s", the warning of an attack shows: %s', (type, readied) => {
  expect(effectsOf({ type, by: rat })).toContainEqual({ type: 'change', monster: 7, to: { readied } });
});

test('a hero who falters is named, as the words stand where the whole party does', () => {
  expect(effectsOf({ type: 'faltered', by: hero, why: 'seen' })).toMatchObject([{ text: 'Ada is seen' }]);
});

test("a plugin's status brings its own badge, and the hue of its damage", () => {
  const eachRound = [{ type: 'damage', roll: '1', element: 'cold' }];
  const chilled = { name: 'chilled', noun: 'chill', eachRound, look: { colour: '#00ffff', glyph: 'M0 0' } };
  const play = inTown({ content: { statuses: [chilled] } });
  const { effects } = cueOf({ type: 'afflicted', target: rat, status: 'chilled' }, play.game);
  expect(effects).toContainEqual({ type: 'status', monster: 7, status: chilled, on: true });
  expect(effects).toContainEqual({ type: 'magic', monster: 7, hue: 'cold' });
});
