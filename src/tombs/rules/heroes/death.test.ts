import { describe, expect, it } from 'vitest';
import { at } from '../../testing/corridor.ts';
import { below, firstThat, inTown, only, range } from '../../testing/scenes.ts';
import { chartOf } from '../dungeon/visibility.ts';
import { PACK_SIZE } from './belongings.ts';
import { whereaboutsOf } from './condition.ts';
import { revivalOdds } from './death.ts';
import { ROSTER_SIZE } from './recruits.ts';

/** A level 3 hero with a ruby has died, and been brought home. */
function bereaved(seed) {
  const play = below({ seed });
  const [hero] = play.game.members;
  Object.assign(hero, { level: 3, kills: 7 }).stats.vitality = 3;
  play.grant(hero, 'ruby');
  play.slay([hero]);
  play.do('interact');
  play.game.party.gold = 2000;
  const { id, name } = hero;
  return { play, hero, id, name, revive: () => play.do('revive', { hero: id })[0].result };
}

const afterRevivals = (...results) =>
  firstThat((seed) => {
    const scene = bereaved(seed);
    return results.every((result) => scene.revive() === result) && scene;
  });

/** A party with 500 gold is lost two steps in. */
function lost(prepare = () => {}) {
  const play = below();
  const heroes = play.game.members;
  play.walk(2);
  play.game.party.gold = 500;
  prepare(play, heroes);
  play.slay(heroes.filter(({ statuses }) => statuses.length === 0));
  const events = play.do('turn', { way: 'left' });
  return { play, heroes, events, where: () => heroes.map((hero) => whereaboutsOf(play.game, hero)) };
}

describe('dead, ashes, gone', () => {
  it('a body stays in the party until it is home, and then lies in the Temple', () => {
    const play = below();
    const [dead, ashes] = play.game.members;
    play.slay([dead, ashes]);
    ashes.life = 'ashes';
    const where = () => [dead, ashes].map((hero) => whereaboutsOf(play.game, hero));
    play.do('search');
    expect(where()).toEqual(['party', 'party']);
    play.do('interact');
    expect(where()).toEqual(['temple', 'temple']);
    expect(play.refusal('join', { hero: dead.id })).toMatch(/at the inn/);
  });

  it.each([
    [['alive'], 'alive', 100, 'party', 450],
    [['ashes'], 'ashes', 0, 'temple', 450],
    [['ashes', 'alive'], 'alive', 100, 'party', 450 + 600],
  ])('after %j', (results, life, hp, where, fees) => {
    const { play, hero } = afterRevivals(...results);
    expect([hero.life, hero.hp, whereaboutsOf(play.game, hero), hero.items.length]).toEqual([
      life,
      hp,
      where,
      2,
    ]);
    expect(play.game.party.gold).toBe(2000 - fees);
  });

  it('the gone are in the hall, and their equipment waits until there is room for it', () => {
    const { play, id, name } = afterRevivals('ashes', 'gone');
    const { town, heroes, members, party } = play.game;
    expect([heroes.byId(id), party.gold]).toEqual([undefined, 950]);
    expect(town.hall).toMatchObject([
      { name, level: 3, kills: 7, deepest: 1, where: 'level 1 of The Corridor', how: 'to a test' },
    ]);
    expect(town.templeItems).toMatchObject([{ item: 'club', worn: false }, { item: 'ruby' }]);

    for (const hero of members) while (hero.items.length < PACK_SIZE) play.grant(hero, 'gem');
    expect(play.refusal('retrieve')).toMatch(/room/);
    members[2].items.pop();
    play.do('retrieve');
    expect([members[2].items.at(-1).item, town.templeItems.map(({ item }) => item)]).toEqual([
      'club',
      ['ruby'],
    ]);
  });

  it('the fee has to be in the purse', () => {
    const { play, id } = bereaved(0);
    play.game.party.gold = 449;
    expect(play.refusal('revive', { hero: id })).toMatch(/costs 450/);
  });

  it('the odds follow vitality, and are the odds that are rolled', () => {
    const odds = (life) => [3, 10, 18].map((vitality) => revivalOdds({ life, stats: { vitality } }));
    expect([odds('dead'), odds('ashes')]).toEqual([
      [56, 70, 86],
      [46, 60, 76],
    ]);
    const { play, hero, revive } = bereaved(0);
    const raised = range(1000).filter(() => {
      play.slay([hero]);
      play.game.party.gold = 450;
      return revive() === 'alive';
    });
    expect(Math.abs(raised.length - 590)).toBeLessThan(45);
  });
});

describe('a wipe', () => {
  it('leaves the bodies and the purse on the tile, and the bank alone', () => {
    const { play, events, where } = lost(({ game }) => Object.assign(game.town, { bankGold: 70 }));
    expect(only('wiped', events)).toMatchObject([{ gold: 500, where: 'level 1 of The Corridor' }]);
    expect([play.mode, play.game.party.gold, play.game.town.bankGold]).toEqual(['town', 0, 70]);
    expect(where()).toEqual(new Array(6).fill('lost'));
    expect(play.refusal('enter', { dungeon: play.game.dungeons[0].id })).toMatch(/Form a party/);
  });

  it('is mended by another party, which finds it on the map', () => {
    const { play, where } = lost((_, heroes) => heroes[0].statuses.push('stoned'));
    play.do('recruitParty');
    play.enter();
    expect(chartOf(play.game, 1).prop(at(2))).toBe('remains');
    play.walk(2);
    play.do('interact');
    expect([play.game.party.gold, play.game.piles.all(), where()[0]]).toEqual([500, [], 'carried']);
    play.walk(2, 'back');
    play.do('interact');
    expect(where()).toEqual(['inn', ...new Array(5).fill('temple')]);
  });

  it('of the rescuers drops those whom they carried', () => {
    const { play } = lost();
    play.do('recruitParty');
    play.enter();
    play.walk(2);
    play.do('interact');
    play.wipe();
    expect(play.game.piles.all().map(({ bodies, gold }) => [bodies.length, gold])).toEqual([[12, 500]]);
  });

  it('is mended by the Temple for a fee, and poison passes as it does for all who come home', () => {
    const { play, heroes, where } = lost((_, [first]) => first.statuses.push('paralysed', 'poisoned'));
    const remains = play.game.piles.all()[0].id;
    expect(play.refusal('fetchRemains', { remains })).toMatch(/costs 900/);
    play.game.party.gold = 900;
    play.do('fetchRemains', { remains });
    expect([play.game.party.gold, heroes[0].statuses]).toEqual([500, ['paralysed']]);
    expect(where()).toEqual(['inn', ...new Array(5).fill('temple')]);
  });

  it('keeps the equipment of those who are given up, trip after trip, until it is picked up', () => {
    const { play, heroes } = lost((play, [first]) => {
      play.game.party.gold = 0;
      first.statuses.push('stoned');
      play.grant(first, 'ruby');
    });
    const { game } = play;
    for (const { id } of heroes) play.do('dismiss', { hero: id });
    expect(game.town.hall.map(({ where }) => where)).toEqual(new Array(6).fill('level 1 of The Corridor'));
    play.do('recruitParty');
    for (const hero of game.members) while (hero.items.length < PACK_SIZE) play.grant(hero, 'gem');
    for (const _ of range(2)) {
      play.enter();
      play.walk(2);
      expect(only('looted', play.do('interact'))).toMatchObject([{ items: ['ruby'], left: 1 }]);
      play.walk(2, 'back');
      play.do('interact');
    }
  });

  it('is no dead end, even with no gold and a roster full of the dead', () => {
    const play = inTown();
    for (const _ of range(ROSTER_SIZE / 6)) {
      if (play.game.members.length === 0) play.do('recruitParty');
      play.enter();
      play.wipe();
    }
    const { heroes, party } = play.game;
    expect([heroes.all().filter(({ life }) => life === 'dead').length, party.gold]).toEqual([ROSTER_SIZE, 0]);
    expect(play.refusal('recruitParty')).toMatch(/Delete someone/);
    play.do('dismiss', { hero: heroes.all()[0].id });
    play.do('recruitParty');
    play.enter();
    expect(play.mode).toBe('exploring');
  });
});

it('a camped party waits with its purse, its place and its map charges', () => {
  const play = below({ hardcore: true });
  const { game } = play;
  const { id, members } = Object.assign(game.party, { gold: 30 });
  play.walk(3);
  for (const type of ['openMap', 'makeCamp', 'leaveCamped', 'recruitParty']) play.do(type);
  expect(play.refusal('dismiss', { hero: members[0] })).toMatch(/camped/);
  expect(play.refusal('dismiss', { hero: 9999 })).toMatch(/not on the roster/);
  const [stayer] = game.members;
  game.party.gold = 8;
  play.do('rejoin', { party: id });
  expect([play.x, game.party.members, game.party.gold, game.party.charges]).toEqual([3, members, 30, 2]);
  expect([whereaboutsOf(game, stayer), game.town.bankGold]).toEqual(['inn', 8]);
});

it('a raised Fighter goes back to the front row', () => {
  const { play, id } = afterRevivals('alive');
  expect(play.game.party.members.indexOf(id)).toBe(1);
});

it('a heal in battle cannot be aimed at the dead', () => {
  const play = below();
  const [fighter, , priest] = play.game.members;
  play.meet(['dummy']);
  play.slay([fighter]);
  const order = { do: 'cast', spell: 'mend', target: fighter.id };
  expect(play.refusal('order', { hero: priest.id, order })).toMatch(/past that help/);
});
