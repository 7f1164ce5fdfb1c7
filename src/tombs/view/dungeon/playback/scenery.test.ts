import { expect, test } from 'vitest';
import { tileOf } from '../../../rules/maps/maps.ts';
import { offerChest, spoilsChest } from '../../../rules/prompts/chests.ts';
import { below } from '../../../testing/scenes.ts';
import { monstersAfter, monstersOf, nextLevelsOf, visibleSceneryOf } from './scenery.ts';

test('monsters are shown with their wounds and statuses, but not named until they are known', () => {
  const play = below();
  const [monster] = play.meet(['rat']);
  Object.assign(monster, { hp: 1, statuses: ['asleep'], readied: 1 });
  expect(monstersOf(play.game)).toMatchObject([
    {
      vague: true,
      title: play.game.content.monsters.get('rat').vague,
      monsters: [{ hp: 1, statuses: [{ name: 'asleep' }], readied: true }],
    },
  ]);
});

test('a friendly band is shown, unnamed, until the party walks on', () => {
  const play = below();
  play.game.scene = { mode: 'event', prompt: { kind: 'parley', bands: [{ monster: 'rat', count: 3 }] } };
  expect(monstersOf(play.game)).toMatchObject([{ vague: true, monsters: { length: 3 } }]);
  play.answer('Leave in peace');
  expect(monstersOf(play.game)).toEqual([]);
});

test('newcomers and new looks appear at their own event, and give away nothing later', () => {
  const group = (id, look, ...ids) => ({ id, look, monsters: ids.map((id) => ({ id })) });
  const [shown, latest] = [[group(1, 'old', 5, 6)], [group(1, 'new', 6, 7, 8), group(2, 'other', 9)]];
  const after = (type, id) => monstersAfter(shown, { type, by: { id }, count: 1 }, latest);
  expect(after('transformed', 6)).toEqual([group(1, 'new', 5, 6)]);
  expect(after('joined', 7)).toEqual([group(1, 'new', 5, 6, 7)]);
  expect(after('joined', 9)).toEqual([...shown, group(2, 'other', 9)]);
  expect(after('joined', 4)).toBe(shown);
});

test('a chest that monsters leave is shown', () => {
  const { game } = below();
  expect(visibleSceneryOf(game).prop(game.place)).toBe('entrance');
  offerChest(game, spoilsChest(game, 1));
  expect(visibleSceneryOf(game).prop(game.place)).toBe('chest');
});

test('the fire burns for as long as the camp lasts', () => {
  const play = below();
  play.do('makeCamp');
  expect(visibleSceneryOf(play.game).isCamped).toBe(true);
  play.do('breakCamp');
  expect(visibleSceneryOf(play.game).isCamped).toBeUndefined();
});

test('the levels on either side are expected, and from town the first', () => {
  const { game } = below();
  const aheadOf = (depth) => {
    game.party.tile = tileOf({ depth, x: 0, y: 0 });
    return nextLevelsOf(game).map((stratum) => stratum.depth);
  };
  expect([1, 4, 9].map(aheadOf)).toEqual([
    [1, 2],
    [4, 5, 3],
    [9, 8],
  ]);
  game.party.dungeon = 0;
  expect(aheadOf(4)).toEqual([1]);
});
