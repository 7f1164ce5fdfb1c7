import { expect, test } from 'vitest';
import { below } from '../../testing/scenes.ts';
import { cueOf, foesAfter, foesOf } from './staging.ts';

const hero = { id: 1, name: 'Ada', hero: true };
const rat = { id: 7, name: 'rat', hero: false };
const effectsOf = (event) => cueOf(event).effects ?? [];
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
  expect(new Set(events.map((event) => cueOf(event).sound)).size).toBe(3);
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

test('foes are shown with their wounds and statuses, but not named until they are known', () => {
  const play = below();
  const [monster] = play.meet(['rat']);
  Object.assign(monster, { hp: 1, statuses: ['asleep'], readied: 1 });
  expect(foesOf(play.game)).toMatchObject([
    {
      vague: true,
      title: play.game.lore.monsters.get('rat').vague,
      monsters: [{ hp: 1, statuses: ['asleep'], readied: true }],
    },
  ]);
});

test('newcomers and new looks appear at their own event, and give away nothing later', () => {
  const group = (id, look, ...ids) => ({ id, look, monsters: ids.map((id) => ({ id })) });
  const [shown, latest] = [[group(1, 'old', 5, 6)], [group(1, 'new', 6, 7, 8), group(2, 'other', 9)]];
  const after = (type, id) => foesAfter(shown, { type, by: { id }, count: 1 }, latest);
  expect(after('transformed', 6)).toEqual([group(1, 'new', 5, 6)]);
  expect(after('joined', 7)).toEqual([group(1, 'new', 5, 6, 7)]);
  expect(after('joined', 9)).toEqual([...shown, group(2, 'other', 9)]);
  expect(after('joined', 4)).toBe(shown);
});
