import { expect, it } from 'vitest';
import { generateDungeon } from '../../mapgen/index.ts';
import { rulesetWith } from '../../testing/content.ts';
import { below, inTown, Play } from '../../testing/scenes.ts';
import { Campaign } from '../campaign.ts';
import { whereaboutsOf } from '../heroes/condition.ts';

const mapsOf = (game) => game.dungeons.map(({ id }) => game.mapOf(id));

function begun(seed, hardcore = false) {
  const play = new Play(new Campaign(rulesetWith()));
  play.do('newGame', { seed, hardcore });
  return play;
}

it('a new game has three distinct dungeons, fixed by its seed, and nothing else', () => {
  const play = begun('one', true);
  const { game } = play;
  const maps = mapsOf(game);
  expect(['name', 'theme'].map((key) => new Set(maps.map((map) => map[key])).size)).toEqual([3, 3]);
  expect([play.mode, game.progress.hardcore, game.heroes.all(), game.party.gold]).toEqual([
    'town',
    true,
    [],
    0,
  ]);
  expect(JSON.stringify(mapsOf(begun(' one ').game))).toBe(JSON.stringify(maps));
  expect(play.refusal('newGame', { seed: 'two', hardcore: false })).toMatch(/in town/);
});

it.each([' \n', 'x'.repeat(101)])('a new game refuses the seed %#', (seed) => {
  expect(new Campaign(rulesetWith()).refusal({ type: 'newGame', seed, hardcore: false })).toMatch(/seed/);
});

it("adding a dungeon adds that seed's map at that tier, and changes nothing else", () => {
  const play = inTown();
  const before = play.campaign.snapshot();
  play.do('addDungeon', { tier: 3, seed: 'typed' });
  expect(play.refusal('addDungeon', { tier: 3, seed: 'typed' })).toMatch(/here already/);
  const { entities, resources } = play.campaign.snapshot();
  expect(mapsOf(play.game)).toEqual([...Object.values(before.resources.Maps), generateDungeon('typed')]);
  expect(resources.Dungeons).toMatchObject([before.resources.Dungeons[0], { tier: 3, deepest: 0 }]);
  expect([entities, resources.Town]).toEqual([before.entities, before.resources.Town]);

  play.do('enter', { dungeon: resources.Dungeons[1].id });
  expect(play.meet(['rat'])[0].level).toBeGreaterThan(5);
});

it('there are 5 tiers, and 50 dungeons at most', () => {
  const play = inTown();
  const { dungeons } = play.game;
  expect([0, 1, 5, 6].map((tier) => !play.refusal('addDungeon', { tier }))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  while (dungeons.length < 49) dungeons.push(dungeons[0]);
  play.do('addDungeon', { tier: 1 });
  expect(play.refusal('addDungeon', { tier: 1 })).toMatch(/50 dungeons/);
});

it('regenerating replaces every dungeon, brings everyone home, and keeps the rest', () => {
  const play = below();
  const { game } = play;
  const [stranded, [survivor]] = [game.members, game.members];
  play.grant(survivor, 'ruby');
  game.party.gold = 100;
  survivor.statuses.push('paralysed');
  play.slay(stranded.slice(1));
  play.do('search');
  play.do('recruitParty');
  play.enter();
  const camped = game.members;
  game.party.gold = 20;
  game.dungeon.unlocked.push('gate');
  play.slay([camped[5]]);
  for (const type of ['makeCamp', 'leaveCamped', 'recruitParty']) play.do(type);
  play.do('dismiss', { hero: stranded.pop().id });
  play.do('addDungeon', { tier: 4 });
  play.do('takeQuest', { quest: game.town.quests[0].id });
  const kept = () =>
    structuredClone([game.heroes.all().map(({ items }) => items), game.town.hall, game.party.members]);
  const [before, oldIds, oldMaps] = [kept(), game.dungeons.map(({ id }) => id), mapsOf(game)];

  play.do('regenerate');
  const where = (heroes) => heroes.map((hero) => whereaboutsOf(game, hero)).join(' ');
  expect(where(stranded)).toBe('inn temple temple temple temple');
  expect(where(camped)).toBe('inn inn inn inn inn temple');
  expect([kept(), game.party.gold, game.parties.all().length, game.piles.all()]).toEqual([
    before,
    120,
    1,
    [],
  ]);
  const fresh = { deepest: 0, unlocked: [], seen: new Array(9).fill('') };
  expect(game.dungeons).toMatchObject([
    { tier: 1, ...fresh },
    { tier: 4, ...fresh },
  ]);
  expect(oldIds.map((id) => game.mapOf(id))).toEqual([undefined, undefined]);
  expect(new Set([...oldMaps, ...mapsOf(game)].map(({ seed }) => seed)).size).toBe(4);
  expect(game.town.quests.filter(({ taken, dungeon }) => taken || oldIds.includes(dungeon))).toEqual([]);
});

it('dungeons whose maps have one name are numbered, in a saved game too, and the maps stay as they are', () => {
  const play = inTown();
  const { name } = generateDungeon('twin');
  const added = [1, 2, 3].map((tier) => play.do('addDungeon', { tier, seed: 'twin' })[0].name);
  expect(added).toEqual([name, `${name} (2)`, `${name} (3)`]);
  const { game } = play.reloaded();
  expect(game.dungeons.slice(1).map(({ id }) => game.nameOf(id))).toEqual(added);
  expect(mapsOf(game).at(-1)).toEqual(generateDungeon('twin'));
});
