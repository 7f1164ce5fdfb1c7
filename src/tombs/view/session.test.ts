import { afterEach, describe, expect, it, vi } from 'vitest';
import { tombsRuleset } from '../plugin.ts';
import { Campaign } from '../rules/campaign.ts';
import { allUids } from '../testing/audit.ts';
import { rulesetWith } from '../testing/content.ts';
import { at } from '../testing/corridor.ts';
import { range } from '../testing/scenes.ts';
import { fillStorage, newBrowser, playing, storedGame } from './saves/testing/browser.ts';

const FEATURES = [{ kind: 'chest', x: 1 }];

const SCENES = {
  town: (play) => play.do('leave', { hero: play.game.party.members[5] }),
  exploring: (play) => [play.enter(), play.walk()],
  camp: (play) => [play.enter(), play.do('makeCamp')],
  event: (play) => [play.enter(), play.walk(), play.do('interact'), play.answer('Inspect')],
  battle: (play) => [play.enter(), play.meet(['brute']), play.do('fight')],
};

afterEach(() => [vi.restoreAllMocks(), vi.useRealTimers()]);

describe.each([false, true])('with hardcore %s', (hardcore) => {
  const begin = () => storedGame({ hardcore, features: FEATURES });

  it.each([
    ['a win', (play) => [play.enter(), play.meet(['rat']), play.finish()], !hardcore],
    ['a retreat', (play) => [play.enter(), play.meet(['dummy']), play.finish('retreat')], !hardcore],
    [
      'a loss, which ends in town',
      (play) => [play.enter(), play.meet(['dummy']), play.slay(), play.do('fight')],
      true,
    ],
    ['a wipe out of battle', (play) => [play.enter(), play.wipe()], true],
    ['returning to town', (play) => [play.enter(), play.do('interact')], true],
    ['leaving town', (play) => play.enter(), !hardcore],
  ])('the autosave after %s', async (_, act, isSaved) => {
    const { browser, play } = await begin();
    const before = play.campaign.snapshot();
    act(play);
    expect(await browser.saved()).toEqual(isSaved ? play.campaign.snapshot() : before);
  });

  it.each([
    ['buying', (play) => play.do('buy', { hero: play.game.party.members[0], item: 'club' })],
    ['banking', (play) => play.do('deposit', { gold: 5 })],
    ['leaving the party', SCENES.town],
    [
      'a revival',
      (play) => {
        const [hero] = play.game.members;
        play.do('leave', { hero: hero.id });
        play.slay([hero]);
        play.do('revive', { hero: hero.id });
      },
    ],
  ])('%s is saved at once', async (_, act) => {
    const { browser, play } = await begin();
    play.game.party.gold = 1000;
    act(play);
    expect(await browser.saved()).toEqual(play.campaign.snapshot());
  });

  it('a change in town is saved as it was, though the party leaves before it is written', async () => {
    const { browser, session, play } = await begin();
    SCENES.town(play);
    const inTown = play.campaign.snapshot();
    play.enter();
    expect(await browser.saved()).toEqual(hardcore ? inTown : play.campaign.snapshot());
    await session.saveOnQuit();
    expect(await browser.saved()).toEqual(play.campaign.snapshot());
  });

  it('a walk that never pauses is saved every 5 seconds, unless it is hardcore', async () => {
    const { browser, play } = await begin();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    play.enter();
    for (const _ of range(2)) {
      const before = await browser.saved();
      for (const second of range(5)) {
        play.do('search');
        play.game.party.danger = 0;
        if (second === 4) expect(await browser.saved()).toEqual(before);
        vi.advanceTimersByTime(1000);
      }
      expect(await browser.saved()).toEqual(hardcore ? before : play.campaign.snapshot());
    }
    expect(vi.getTimerCount()).toBe(0);
  });

  it.each(Object.entries(SCENES).slice(1))(
    '%s is saved by quitting, at that very moment',
    async (mode, reach) => {
      const { browser, session, play } = await begin();
      reach(play);
      expect(play.mode).toBe(mode);
      expect(await browser.saved()).not.toEqual(play.campaign.snapshot());
      expect(await session.saveOnQuit()).toBe(true);
      expect(await browser.saved()).toEqual(play.campaign.snapshot());
    },
  );

  it.each(Object.entries(SCENES))('a manual save in %s', async (mode, reach) => {
    const { browser, session, play } = await begin();
    reach(play);
    const isAllowed = !hardcore && mode !== 'event' && mode !== 'battle';
    expect([session.manualSaveRefusal === undefined, await session.saveByHand()]).toEqual([
      isAllowed,
      isAllowed,
    ]);
    expect(await browser.saved('manual')).toEqual(isAllowed ? play.campaign.snapshot() : undefined);
  });

  it('the map has its charges, which a quit does not refill and town does', async () => {
    const { browser, session, play } = await begin();
    const looks = (player, tries) =>
      range(tries).filter(() => !player.refusal('openMap') && [player.do('openMap'), player.do('closeMap')])
        .length;
    play.enter();
    expect([looks(play, 2), play.refusal('travel', at(1)) !== undefined]).toEqual([2, hardcore]);
    await session.saveOnQuit();
    const { auto, saveStore } = await browser.open();
    const again = playing(auto.good.campaign, saveStore, true).play;
    expect(looks(again, 9)).toBe(hardcore ? 1 : 9);
    again.do('interact');
    again.enter();
    expect(looks(again, 9)).toBe(hardcore ? 3 : 9);
  });

  it('a quit right after a wipe neither undoes it nor duplicates gear', async () => {
    const { browser, session, play } = await begin();
    const uids = allUids(play.game);
    play.enter();
    play.wipe();
    void session.saveOnQuit();
    const { game } = (await browser.open()).auto.good.campaign;
    expect([game.scene.mode, game.party.members, game.piles.all()[0].bodies.length]).toEqual(['town', [], 6]);
    expect(allUids(game)).toEqual(uids);
  });
});

it('the commands of one press make one save, and the copy before it is the game before the press', async () => {
  const { browser, session, play } = await storedGame();
  const before = play.campaign.snapshot();
  for (const hero of [...play.game.party.members]) play.do('leave', { hero });
  await browser.saved();
  const keys = await browser.keys('tombs-save');
  expect([keys.length, session.lastSave.value.count]).toEqual([2, 2]);
  await browser.put(keys[1], 'rubbish');
  expect(await browser.saved()).toEqual(before);
});

it('two autosaves remain when one write fails and the next, begun meanwhile, does not', async () => {
  const { browser, saveStore, play } = await storedGame();
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put')
    .mockImplementationOnce(() => {
      throw new DOMException('Full.', 'QuotaExceededError');
    })
    .mockImplementation(put);
  expect(await Promise.all(range(2).map(() => saveStore.save('auto', play.campaign)))).toEqual([false, true]);
  expect(await browser.keys('tombs-save')).toHaveLength(2);
});

it('a game that has been left saves nothing later', async () => {
  const { browser, session, play } = await storedGame();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  play.enter();
  const left = await browser.saved();
  play.walk();
  session.close();
  play.walk();
  vi.runAllTimers();
  expect(await browser.saved()).toEqual(left);
});

it('a look at the map ends with a step', async () => {
  const { play } = await storedGame({ hardcore: true });
  play.enter();
  play.do('openMap');
  play.walk();
  play.do('openMap');
  expect(play.game.party.charges).toBe(1);
});

it('the manual slot is one, overwritten each time, and apart from the autosave', async () => {
  const { browser, session, play } = await storedGame();
  await session.saveByHand();
  play.enter();
  const first = play.campaign.snapshot();
  play.walk();
  await session.saveByHand();
  const second = play.campaign.snapshot();
  expect(await browser.saved()).toEqual(first);
  play.walk(1, 'back');
  for (const _ of range(3)) [play.do('interact'), play.enter()];
  expect([await browser.saved('manual'), (await browser.keys('tombs-save/manual')).length]).toEqual([
    second,
    1,
  ]);
});

it('a quit while an autosave is failing is a failure too, and the next quit tries again', async () => {
  const { browser, session, play } = await storedGame();
  const makeRoom = fillStorage();
  play.enter();
  expect(await session.saveOnQuit()).toBe(false);
  expect(session.lastSave.value).toMatchObject({ slot: 'auto', stored: false });
  expect(session.hasAutosaveFailed.value).toBe(true);
  makeRoom();
  expect([await session.saveOnQuit(), session.hasAutosaveFailed.value]).toEqual([true, false]);
  expect(await browser.saved()).toEqual(play.campaign.snapshot());
});

it('nothing is stored before a game has begun', async () => {
  const browser = newBrowser();
  const { session } = playing(new Campaign(rulesetWith()), (await browser.open()).saveStore);
  await session.saveOnQuit();
  await session.saveByHand();
  expect(await browser.stored()).toEqual({});
});

it('asks a mod what it draws once for each change, however often that is shown', () => {
  const draw = vi.fn(() => [{ shape: 'hud', text: 'Hello' }]);
  const campaign = new Campaign(tombsRuleset([{ id: 'painter', version: '1.0.0', views: [{ draw }] }]));
  campaign.send({ type: 'newGame', seed: 'marks', hardcore: false });
  const { session } = playing(campaign, newBrowser().newSaveStore());
  const askings = () => range(3).map(() => session.marks.value && draw.mock.calls.length);
  expect(askings()).toEqual([1, 1, 1]);
  session.send({ type: 'recruitParty' });
  expect(askings()).toEqual([2, 2, 2]);
});
