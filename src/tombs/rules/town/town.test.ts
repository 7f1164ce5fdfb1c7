import { describe, expect, it } from 'vitest';
import { item, spell } from '../../testing/content.ts';
import { at } from '../../testing/corridor.ts';
import { inTown, only, range } from '../../testing/scenes.ts';
import { STATS } from '../definitions/basics.ts';
import { arrive } from '../dungeon/trips.ts';
import { whereaboutsOf } from '../heroes/condition.ts';
import { experienceFor } from '../heroes/growth.ts';
import { barredFrom, bonusPoints } from '../heroes/recruits.ts';
import { withTile } from '../maps/tile-sets.ts';

function town(options) {
  const play = inTown(options);
  const { party, members } = play.game;
  party.gold = 1000;
  const owned = (name, state) => ({ hero: members[0].id, uid: play.grant(members[0], name, state) });
  return { play, game: play.game, party, hero: members[0], mage: members[5], owned };
}

describe('recruits', () => {
  it('are free, equipped, and fit for their classes', () => {
    const { game } = inTown();
    expect([game.members.length, game.party.gold]).toEqual([6, 0]);
    for (const hero of game.members)
      expect([barredFrom(game.content.classes.get(hero.heroClass), hero), hero.items[0].worn]).toEqual([
        undefined,
        true,
      ]);
  });

  it('are no gold mine, however their kit changes hands', () => {
    const { play, game, hero } = town();
    const [, giver, doomed] = game.members;
    const [{ uid }] = giver.items;
    play.do('give', { hero: giver.id, uid, to: hero.id });
    play.do('depositItem', { hero: hero.id, uid });
    play.do('withdrawItem', { hero: hero.id, uid });
    expect(play.refusal('sell', { hero: hero.id, uid })).toMatch(/no resale value/);
    play.do('dismiss', { hero: doomed.id });
    expect([game.town.templeItems, game.town.hall, game.party.gold]).toEqual([[], [], 1000]);
  });

  it('who are made by hand must spend their points, meet their class and have a name of their own', () => {
    const { play, game, hero } = town();
    const points = bonusPoints(game);
    const bonus = { strength: 5, vitality: Math.floor((points - 5) / 2), luck: Math.ceil((points - 5) / 2) };
    const ada = { name: 'Ada', race: 'human', heroClass: 'fighter', alignment: 'good', portrait: 0, bonus };
    const refusal = (change) => play.refusal('create', { ...ada, ...change });
    expect(refusal({ bonus: { strength: 5 } })).toMatch(/Spend/);
    expect(refusal({ bonus: { ...bonus, piety: 1 } })).toMatch(/more bonus points/);
    expect(refusal({ heroClass: 'lord' })).toMatch(/needs/);
    expect(refusal({ heroClass: 'thief' })).toMatch(/must be/);
    expect(refusal({ name: hero.name.toUpperCase() })).toMatch(/has that name/);
    play.do('create', ada);
    const made = game.heroes.all().at(-1);
    expect([made.stats.strength, whereaboutsOf(game, made)]).toEqual([
      game.content.races.get('human').stats.strength + 5,
      'inn',
    ]);
    expect(play.refusal('join', { hero: made.id })).toMatch(/full/);
  });
});

describe('the inn', () => {
  it.each([
    ['stables', 10, false],
    ['cots', 60, true],
    ['suite', 100, true],
  ])('the %s restore slots, and leave %i HP', (room, hp, costs) => {
    const { play, party, hero, mage } = town();
    const full = [...mage.slots.mage];
    hero.hp = 10;
    mage.slots.mage.fill(0);
    play.do('rest', { room });
    expect([hero.hp, mage.slots.mage, party.gold < 1000]).toEqual([hp, full, costs]);
  });

  it('brings the levels that are due, each moving one to six stats by one, rarely down', () => {
    const changes = range(15).flatMap((seed) => {
      const { play, game } = town({ seed });
      return game.members.flatMap((hero) =>
        [2, 3, 4].map((level) => {
          const [stats, maxHp] = [{ ...hero.stats }, hero.maxHp];
          hero.experience = experienceFor(game, hero, level);
          const events = only('levelled', play.do('rest', { room: 'stables' }));
          expect([events.length, hero.level, hero.maxHp > maxHp]).toEqual([1, level, true]);
          return STATS.map((stat) => hero.stats[stat] - stats[stat]).filter(Boolean);
        }),
      );
    });
    expect(new Set(changes.map(({ length }) => length))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
    expect(new Set(changes.flat())).toEqual(new Set([1, -1]));
    expect(changes.flat().filter((change) => change < 0).length).toBeLessThan(changes.flat().length / 6);
  });

  it('gives more HP for more vitality', () => {
    const gain = (vitality) => {
      const { play, game, hero } = town();
      Object.assign(hero, { experience: experienceFor(game, hero, 2) }).stats.vitality = vitality;
      return play.do('rest', { room: 'stables' })[0].hp;
    };
    expect(gain(18)).toBe(gain(10) + 4);
  });

  it("opens the spells of a hero's own school, with nine slots a level at most", () => {
    const spells = ['mage', 'priest'].map((school) =>
      spell(`great ${school}`, 'self', [], { school, level: 9 }),
    );
    const { play, game, mage } = town({ content: { spells } });
    mage.experience = experienceFor(game, mage, 60);
    play.do('rest', { room: 'stables' });
    expect(mage.spells).toEqual(['spark', 'great mage']);
    expect([mage.slots.mage.join(''), mage.slots.priest.join('')]).toEqual(['999999999', '000000000']);
  });
});

describe('the market and the bank', () => {
  it('sells its stock, and buys for half once a thing is identified', () => {
    const { play, party, hero, owned } = town();
    expect(play.refusal('buy', { hero: hero.id, item: 'ruby' })).toMatch(/does not sell/);
    play.do('buy', { hero: hero.id, item: 'club' });
    const ruby = owned('ruby', { known: false });
    expect(play.refusal('sell', ruby)).toMatch(/identified/);
    expect(play.refusal('appraise', ruby)).toMatch(/Bishop/);
    hero.heroClass = 'bishop';
    play.do('appraise', ruby);
    play.do('sell', ruby);
    expect([party.gold, hero.items.map(({ item }) => item)]).toEqual([950, ['club', 'club']]);
  });

  it('a curse holds an item on, whatever is tried, until it is lifted', () => {
    const items = [item('leech', { slot: 'weapon', cursed: true, classes: ['fighter'] })];
    const { play, hero, mage, owned } = town({ content: { items } });
    const leech = owned('leech', { known: false });
    hero.stats.intellect = 18;
    expect(only('cursed', play.do('equip', leech))).toHaveLength(1);
    for (const type of ['unequip', 'give', 'discard', 'sell', 'depositItem', 'changeClass'])
      expect(play.refusal(type, { ...leech, to: mage.id, heroClass: 'mage' })).toMatch(/curse/);
    expect(play.refusal('equip', { hero: hero.id, uid: hero.items[0].uid })).toMatch(/curse/);
    play.do('uncurse', leech);
    expect(play.refusal('discard', leech)).toBeUndefined();
  });

  it('two hands leave none for a shield', () => {
    const items = [item('pike', { slot: 'weapon', twoHanded: true }), item('targe', { slot: 'shield' })];
    const { play, hero, owned } = town({ content: { items } });
    const wearing = (name) =>
      play.do('equip', owned(name)) && hero.items.filter(({ worn }) => worn).map(({ item }) => item);
    expect(['targe', 'pike', 'targe'].map(wearing)).toEqual([['club', 'targe'], ['pike'], ['targe']]);
  });

  it('the bank gives back no more than it was given', () => {
    const { play, game, party } = town();
    play.do('deposit', { gold: 600 });
    play.do('withdraw', { gold: 100 });
    expect([party.gold, game.town.bankGold]).toEqual([500, 500]);
    for (const type of ['deposit', 'withdraw'])
      expect([501, 0, -1, 0.5].filter((gold) => !play.refusal(type, { gold }))).toEqual([]);
  });
});

it('the Temple cures for a fee', () => {
  const { play, party, hero } = town();
  hero.statuses.push('stoned');
  play.do('cure', { hero: hero.id });
  expect([hero.statuses, party.gold < 1000, play.refusal('cure', { hero: hero.id })]).toEqual([
    [],
    true,
    'They need no cure.',
  ]);
});

it('a change of class goes back to level 1 with HP and spells kept, and unfit gear off', () => {
  const { play, mage } = town({ content: { items: [item('club', { slot: 'weapon', classes: ['mage'] })] } });
  const change = { hero: mage.id, heroClass: 'fighter' };
  expect(play.refusal('changeClass', change)).toMatch(/needs strength/);
  Object.assign(mage, { level: 5, experience: 9000 }).stats.strength = 18;
  play.do('changeClass', change);
  expect([mage.heroClass, mage.level, mage.experience, mage.maxHp, mage.stats.strength]).toEqual([
    'fighter',
    1,
    0,
    100,
    16,
  ]);
  expect([mage.spells, mage.slots.mage[0], mage.items[0].worn]).toEqual([['spark'], 1, false]);
});

it.each([
  [
    'hunt',
    (play) => {
      play.meet([['rat', 9]]);
      play.finish();
    },
  ],
  ['delve', ({ game }) => arrive(game, at(0, 2), 'magic')],
  [
    'survey',
    ({ game: { dungeon } }) => {
      for (const i of range(300)) dungeon.seen[0] = withTile(dungeon.seen[0], { x: i, y: 0 });
    },
  ],
])('a quest to %s pays once, when it is done', (kind, achieve) => {
  const { play, game, party, hero } = town();
  play.enter();
  play.do('interact');
  const { id: quest, gold, experience } = game.town.quests.find((each) => each.kind === kind);
  play.do('takeQuest', { quest });
  expect(play.refusal('claimQuest', { quest })).toMatch(/not done/);
  play.enter();
  achieve(play);
  game.scene = { mode: 'exploring' };
  arrive(game, at(0), 'magic');
  play.do('interact');
  const expected = [party.gold + gold, hero.experience + experience];
  play.do('claimQuest', { quest });
  expect([party.gold, hero.experience]).toEqual(expected);
  expect(play.refusal('claimQuest', { quest })).toMatch(/no such quest/);
});

it('the board never has two hunts for one monster', () => {
  const { play, game } = town();
  play.do('takeQuest', { quest: game.town.quests.find(({ kind }) => kind === 'hunt').id });
  play.do('enter', { dungeon: game.dungeons[0].id });
  play.do('interact');
  const hunted = game.town.quests.flatMap(({ monster }) => monster ?? []);
  expect(hunted).toEqual([...new Set(hunted)]);
});
