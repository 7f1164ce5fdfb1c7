import { afterEach, describe, expect, it, vi } from 'vitest';
import { Campaign } from '../../rules/campaign.ts';
import { rulesetWith } from '../../testing/content.ts';
import { inTown, Play, range } from '../../testing/scenes.ts';
import version1 from './fixtures/version-1.json';
import version2 from './fixtures/version-2.json';
import version3 from './fixtures/version-3.json';
import { fillStorage, newBrowser, playing, storedGame } from './testing/browser.ts';

afterEach(() => vi.restoreAllMocks());

/** A game with an older autosave, a latest one and a manual save. */
async function wellSaved() {
  const game = await storedGame();
  const older = game.play.campaign.snapshot();
  await game.session.saveByHand();
  game.play.do('leave', { hero: game.play.game.party.members[0] });
  await game.session.saveOnQuit();
  return { ...game, older };
}

async function alter(browser, prefix, change) {
  const key = (await browser.keys(prefix)).at(-1);
  const value = change((await browser.stored())[key]);
  await browser.put(key, value);
  return { key, value };
}

const newer = (stored) => ({ ...stored, version: 99 });
const edited = (from, to) => (stored) => JSON.parse(JSON.stringify(stored).replace(from, to));

describe('what cannot be read', () => {
  it.each([
    ['altered', edited('"bankGold":0', '"bankGold":9'), /^is damaged/],
    ['rubbish', () => 'rubbish', /^is damaged/],
    ['from a newer version', newer, /newer version/],
  ])('a save that is %s is named and kept, and the last good one is offered', async (_, change, message) => {
    const { browser, older } = await wellSaved();
    const { key, value } = await alter(browser, 'tombs-save/auto', change);
    const { auto, saveStore } = await browser.open();
    expect(auto.problem.message).toMatch(message);
    expect(auto.good.campaign.snapshot()).toEqual(older);

    const { play } = playing(auto.good.campaign, saveStore, true);
    for (const _ of range(3)) [play.enter(), play.do('interact')];
    expect(await browser.saved()).toEqual(play.campaign.snapshot());
    expect((await browser.stored())[key]).toEqual(value);
  });

  it.each([
    ['damaged', edited('"faces":"', '"faces":"x'), /^is damaged/],
    ['from a newer version', newer, /newer version/],
  ])('a map that is %s spoils only the saves that need it, and is kept', async (_, change, message) => {
    const { browser, session, play } = await wellSaved();
    const [[sound], before] = [await browser.keys('tombs-map'), play.campaign.snapshot()];
    play.do('addDungeon', { tier: 1 });
    await session.saveOnQuit();
    const added = (await browser.keys('tombs-map')).find((key) => key !== sound);
    const { value } = await alter(browser, added, change);
    const { auto, manual, saveStore } = await browser.open();
    expect([auto.problem.message, manual.problem]).toEqual([expect.stringMatching(message), undefined]);
    expect(auto.good.campaign.snapshot()).toEqual(before);
    await saveStore.save('auto', auto.good.campaign);
    expect((await browser.stored())[added]).toEqual(value);
  });
});

it('a failed write is reported and leaves nothing half-written, and the next has all that it needs', async () => {
  const { browser, session, play } = await wellSaved();
  const before = await browser.stored();
  const makeRoom = fillStorage();
  play.do('addDungeon', { tier: 1 });
  expect([await session.saveByHand(), await session.saveOnQuit()]).toEqual([false, false]);
  expect(browser.problems[0]).toMatch(/storage is full/);
  expect(await browser.stored()).toEqual(before);
  makeRoom();
  await session.saveOnQuit();
  expect(await browser.saved()).toEqual(play.campaign.snapshot());
});

it('nothing is written over saves that could not be listed, and a new game takes their place once they can', async () => {
  const { browser } = await wellSaved();
  const before = await browser.stored();
  const listing = vi.spyOn(IDBObjectStore.prototype, 'getAllKeys').mockImplementation(() => {
    throw new DOMException('Busy.', 'UnknownError');
  });
  const { session, play } = playing(inTown({ seed: 'another' }).campaign, browser.newSaveStore());
  expect(await session.replaceStoredGame()).toBe(false);
  listing.mockRestore();
  expect(await browser.stored()).toEqual(before);
  expect(await session.saveOnQuit()).toBe(true);
  expect([await browser.saved(), await browser.saved('manual')]).toEqual([
    play.campaign.snapshot(),
    undefined,
  ]);
});

it('maps are written once, apart from the saves, and old autosaves do not pile up', async () => {
  const { browser } = await wellSaved();
  const { auto, saveStore } = await browser.open();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  await Promise.all(range(4).map(() => saveStore.save('auto', auto.good.campaign)));
  expect(put.mock.calls.map(([, key]) => key.split('/')[0])).toEqual(new Array(4).fill('tombs-save'));
  expect(JSON.stringify(put.mock.calls)).not.toContain('faces');
  expect(await browser.keys('tombs-save/auto')).toHaveLength(2);
});

describe('the old world', () => {
  const survivors = async (browser, old) => (await browser.keys('')).filter((key) => old.includes(key));

  function beginAnew(saveStore) {
    const { play } = playing(new Campaign(rulesetWith()), saveStore);
    play.do('newGame', { seed: 'anew', hardcore: false });
    return play;
  }

  it.each([
    ['a new game', ({ saveStore }) => beginAnew(saveStore)],
    [
      'regenerating',
      ({ saveStore, auto }) => {
        const { play } = playing(auto.good.campaign, saveStore, true);
        return play.do('regenerate') && play;
      },
    ],
  ])('goes whole after %s: both saves, damaged copies and maps', async (_, replace) => {
    const { browser } = await wellSaved();
    await alter(browser, 'tombs-save/auto', () => 'rubbish');
    const old = await browser.keys('');
    const play = replace(await browser.open());
    expect([old.length, await survivors(browser, old)]).toEqual([4, []]);
    expect(await browser.saved()).toEqual(play.campaign.snapshot());
  });

  it('stays if a newer version stored it', async () => {
    const { browser } = await wellSaved();
    const { key } = await alter(browser, 'tombs-save/auto', newer);
    const [old, maps] = [await browser.keys(''), await browser.keys('tombs-map')];
    beginAnew((await browser.open()).saveStore);
    expect(await survivors(browser, old)).toEqual([...maps, key]);
  });

  it('does not take with it the saves made while it is going', async () => {
    const { browser, session, play } = await wellSaved();
    play.do('regenerate');
    const regenerated = play.campaign.snapshot();
    await session.saveByHand();
    expect([await browser.saved(), await browser.saved('manual')]).toEqual([regenerated, regenerated]);
  });

  it('goes with the next save, if the first fails', async () => {
    const { browser, session, play } = await wellSaved();
    const old = await browser.keys('');
    const makeRoom = fillStorage();
    play.do('regenerate');
    await session.saveOnQuit();
    makeRoom();
    await session.saveOnQuit();
    expect(await survivors(browser, old)).toEqual([]);
  });

  it('keeps its manual save if the player goes back to it, after a new game could not be stored', async () => {
    const { browser, saveStore, older } = await wellSaved();
    const makeRoom = fillStorage();
    expect(await saveStore.save('auto', inTown({ zones: '1' }).campaign, { purge: true })).toBe(false);
    makeRoom();
    await saveStore.save('auto', (await saveStore.open()).auto.good.campaign);
    expect(await browser.saved('manual')).toEqual(older);
  });
});

// The fixtures are never to be edited. If this fails, players' saves fail too: add a migration.
it.each([
  [1, {}],
  [2, version2],
  [3, version3],
])('opens a save of version %i in the middle of its battle, and plays on', async (_, newer) => {
  const browser = newBrowser();
  for (const [key, value] of Object.entries({ ...version1, ...newer })) await browser.put(key, value);
  const { auto, manual } = await browser.open();
  expect([auto.problem, manual.problem, manual.good.campaign.game.scene.mode]).toEqual([
    undefined,
    undefined,
    'town',
  ]);
  const play = new Play(auto.good.campaign);
  const { game } = play;
  expect(game.battle).toMatchObject({ round: 3, groups: [{ monster: 'brute' }, { monster: 'rat' }] });
  expect(game.members[5].order).toEqual({ do: 'cast', spell: 'spark', target: 1 });
  expect(game.piles.all().map(({ tile, gold, bodies }) => [tile, gold, bodies.length])).toEqual([
    [2, 500, 5],
  ]);
  expect(game.town).toMatchObject({
    bankGold: 70,
    hall: [{ name: 'Maud' }],
    templeItems: [{ item: 'ruby' }],
  });
  expect([game.dungeon.notes, game.patrols.all().length]).toEqual([{ 1: { icon: 'star', text: 'Here' } }, 1]);

  expect(play.do('fight')[0]).toEqual({ type: 'roundBegan', round: 3 });
  play.finish('retreat');
  play.walk();
  play.do('interact');
  expect(game.party.carried).toHaveLength(5);
});

it('writes the maps again if the browser has cleared its storage in mid-game', async () => {
  const { browser, session } = await storedGame();
  await browser.clear();
  expect(await session.saveByHand()).toBe(true);
  expect(await browser.saved('manual')).toEqual(session.campaign.snapshot());
});
