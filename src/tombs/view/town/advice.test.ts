import { expect, test, vi } from 'vitest';
import { tombsRuleset } from '../../plugin.ts';
import { gainFrom } from '../../rules/camp/equipping.ts';
import { Campaign } from '../../rules/campaign.ts';
import { MAX_STAT, STATS } from '../../rules/definitions/basics.ts';
import { barredFrom } from '../../rules/heroes/recruits.ts';
import { tileOf } from '../../rules/maps/maps.ts';
import { stockOf } from '../../rules/town/market.ts';
import { chaptersOf } from '../bestiary/chapters.ts';
import { pointsShortOf } from '../sheet/classes/class-facts.ts';
import { roughlyWhere } from '../wording.ts';
import { levelsFor } from './edge/difficulty.ts';
import { CATEGORIES, sortedStock } from './market/stock.ts';
import { suggestPoints } from './training/suggest-points.ts';

vi.mock('../../../ui/media.ts', () => ({ media: () => ({ value: false }) }));

const campaign = new Campaign(tombsRuleset());
campaign.send({ type: 'newGame', seed: 'advice', hardcore: false });
campaign.send({ type: 'recruitParty' });
const { game } = campaign;

test('every ware is on one shelf, and the best come first, one to a slot', () => {
  const [fighter] = game.members;
  Object.assign(game.progress, { deepest: 9 });
  game.party.gold = 1000;
  const shelved = CATEGORIES.slice(2).flatMap((category) =>
    sortedStock(game, category, 'Cheapest first', fighter),
  );
  expect(shelved.map(({ name }) => name).sort()).toEqual(
    stockOf(game)
      .map(({ name }) => name)
      .sort(),
  );

  const stock = sortedStock(game, 'All', 'Best first', fighter);
  const picks = stock.slice(
    0,
    stock.findIndex(({ slot }) => !slot),
  );
  expect(picks.length).toBeGreaterThan(2);
  expect(new Set(picks.map(({ slot }) => slot)).size).toBe(picks.length);
  expect(picks.filter((item) => item.price > 1000 || gainFrom(game, fighter, item) <= 0)).toEqual([]);
});

test('suggested points are all spent, and meet the class whenever there are enough', () => {
  const { races, classes } = game.content;
  for (const { stats: base } of races.all)
    for (const heroClass of classes.all)
      for (const points of [9, 23]) {
        const bonus = suggestPoints(points, base, heroClass);
        const stats = Object.fromEntries(STATS.map((stat) => [stat, base[stat] + (bonus[stat] ?? 0)]));
        expect(Object.values(bonus).reduce((sum, each) => sum + each)).toBe(points);
        expect(Math.max(...Object.values(stats))).toBeLessThanOrEqual(MAX_STAT);
        const isBarred = barredFrom(heroClass, { stats, alignment: heroClass.alignments[0] }) !== undefined;
        expect(isBarred).toBe(pointsShortOf(heroClass, { stats: base }) > points);
      }
});

test('the bestiary has each monster once', () => {
  const { all } = game.content.monsters;
  const listed = chaptersOf(all).flatMap(({ kinds }) => kinds);
  expect([listed.length, new Set(listed).size]).toEqual([all.length, all.length]);
});

test.each([
  [29, 0, 'north-east'],
  [15, 15, 'middle'],
  [9, 20, 'south-west'],
])('tile %i, %i is in the %s', (x, y, region) => {
  expect(roughlyWhere(tileOf({ depth: 3, x, y }))).toBe(`in the ${region} of level 3`);
});

test('a higher tier suits higher levels', () => {
  expect([1, 2].map(levelsFor)).toEqual(['1–13', '12–21']);
});
