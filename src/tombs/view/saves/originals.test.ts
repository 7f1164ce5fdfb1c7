import { afterEach, expect, it, vi } from 'vitest';
import { Ruleset } from '../../../engine/index.ts';
import { item, rulesetWith } from '../../testing/content.ts';
import { inTown, Play, range } from '../../testing/scenes.ts';
import { exportBackup, importBackup } from './backup-file.ts';
import { GameLoader } from './game-loader.ts';
import { SaveNeedsMod } from './save-files.ts';
import { fillStorage, newBrowser } from './testing/browser.ts';

vi.mock('./tab-lock.ts', () => ({ lockTombs: async () => () => {} }));
afterEach(() => vi.restoreAllMocks());

const plain = rulesetWith();
const withMod = (items, version = '1') =>
  new Ruleset([
    ...plain.plugins,
    { id: 'toads', version, isMod: true, requires: ['tombs'], content: { items } },
  ]);
const modded = withMod([item('whistle')]);

function gameWithWhistle(options) {
  const play = inTown(options).reloaded(modded);
  play.grant(play.game.members[0], 'whistle');
  return play.campaign;
}

/** A new page, at the title screen. */
async function visit(browser, ruleset) {
  const storage = browser.newStorage();
  const gameLoader = new GameLoader(ruleset, storage);
  gameLoader.enter();
  await gameLoader.quitToTitle();
  const inPlay = () => {
    const { session } = gameLoader.state.value;
    return { session, play: new Play(session.campaign, session) };
  };
  return { gameLoader, storage, inPlay, ...gameLoader.state.value.slots };
}

async function storedWithWhistle(options) {
  const browser = newBrowser();
  const campaign = gameWithWhistle(options);
  await browser.newSaveStore(modded).save('auto', campaign);
  return { browser, original: campaign.snapshot() };
}

/** It goes on without the mod, and saves many times. */
async function goneOn(options) {
  const { browser, original } = await storedWithWhistle(options);
  const page = await visit(browser, plain);
  page.gameLoader.goOnWithoutMods(page.auto.problem);
  const { session, play } = page.inPlay();
  for (const _ of range(3)) {
    play.enter();
    play.do('interact');
    await Promise.all([session.saveOnQuit(), session.saveByHand()]);
  }
  return { browser, original, page, session, play };
}

const originalsIn = async (browser) =>
  (await browser.open(modded)).originals.map(({ save }) => save.campaign.snapshot());

it('the offer changes nothing until it is taken', async () => {
  const { browser } = await storedWithWhistle();
  const before = await browser.stored();
  const { auto } = await visit(browser, plain);
  expect(auto.problem.reduced.removals.things).toMatchObject([{ kind: 'item', title: 'Whistle' }]);
  expect(await browser.stored()).toEqual(before);
});

it('the same offer is made when a later version of the mod has lost the entry', async () => {
  const { browser } = await storedWithWhistle();
  const { problem } = (await visit(browser, withMod([], '2'))).auto;
  expect(problem.message).toMatch('The version that is on does not have it.');
  expect(problem.reduced.removals.things).toHaveLength(1);
});

it.each([false, true])(
  'the original outlives later saves, and plays once the mod is on (hardcore %s)',
  async (hardcore) => {
    const { browser, original, play } = await goneOn({ hardcore });
    const without = await visit(browser, plain);
    expect(without.auto.good.campaign.snapshot()).toEqual(play.campaign.snapshot());
    expect([play.game.progress.restored, without.originals[0].save]).toEqual([
      false,
      expect.any(SaveNeedsMod),
    ]);
    expect(await originalsIn(browser)).toEqual([original]);

    const page = await visit(browser, modded);
    page.gameLoader.loadOriginal(page.originals[0].save);
    original.resources.Progress.restored = hardcore;
    expect((await browser.open(modded)).auto.good.campaign.snapshot()).toEqual(original);
    page.inPlay().play.enter();
  },
);

it('the original travels in a backup, and in an export of everything', async () => {
  const { original, page, session } = await goneOn();
  const other = newBrowser();
  const there = await visit(other, plain);
  there.gameLoader.restore(importBackup(plain, Buffer.from(session.backup())));
  expect(await originalsIn(other)).toEqual([original]);

  const third = newBrowser();
  const { contents } = await page.storage.everything();
  for (const [key, value] of contents) await third.put(key, value);
  expect(await originalsIn(third)).toEqual([original]);
});

it('a backup that needs a mod is imported without it, and kept as an original', async () => {
  const campaign = gameWithWhistle();
  const backup = importBackup(plain, Buffer.from(exportBackup(campaign)));
  expect(backup.removals.mods).toMatchObject([{ id: 'toads' }]);
  const browser = newBrowser();
  (await visit(browser, plain)).gameLoader.restore(backup);
  expect(await browser.saved()).toEqual(backup.campaign.snapshot());
  expect(await originalsIn(browser)).toEqual([campaign.snapshot()]);
});

it('with storage full nothing changes, and the original goes with the first save that works', async () => {
  const { browser, original } = await storedWithWhistle();
  const [before, page] = [await browser.stored(), await visit(browser, plain)];
  const makeRoom = fillStorage();
  page.gameLoader.goOnWithoutMods(page.auto.problem);
  const { session } = page.inPlay();
  expect([await session.saveOnQuit(), await browser.stored()]).toEqual([false, before]);
  expect(JSON.parse(session.backup()).originals).toHaveLength(1);
  makeRoom();
  await session.saveOnQuit();
  expect(await originalsIn(browser)).toEqual([original]);
});

it('the original goes when it is deleted, and with the old dungeons', async () => {
  const { browser } = await goneOn();
  const { gameLoader, originals } = await visit(browser, plain);
  gameLoader.removeOriginal(originals[0].id);
  await vi.waitFor(() => expect(gameLoader.state.value.slots.originals).toEqual([]));
  expect(await browser.saved()).toBeDefined();

  const second = await goneOn();
  second.play.do('regenerate');
  expect([second.session.hasOriginals, await originalsIn(second.browser)]).toEqual([false, []]);
});
