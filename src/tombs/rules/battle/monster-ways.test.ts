import { describe, expect, it } from 'vitest';
import { bite, item, monster, spell } from '../../testing/content.ts';
import { below, firstThat, only, range, typesOf } from '../../testing/scenes.ts';
import { standardAt } from '../definitions/standard-monster.ts';
import { applyEffects } from './effects.ts';
import { rollSurprise } from './encounters.ts';
import { groupsOf, livingMonsters, monsterArmour, reinforce } from './monsters.ts';

const ATTACK = { 0: { do: 'attack', target: 1 } };
const hurt = (roll) => ({ type: 'damage', roll });
const blast = (roll, more = {}) => ({
  type: 'power',
  verb: 'blasts',
  chance: 100,
  power: { target: 'foes', effects: [hurt(roll)] },
  ...more,
});
const hpOf = ({ game }) => game.members.map(({ hp }) => hp);
const kindsIn = ({ game }) => livingMonsters(game).map(({ kind }) => kind);
const everyone = (value) => Array(6).fill(value);
const befall = ({ game }, target, effect) =>
  applyEffects(game, [target], { cause: 'a test', effects: [effect] });

/** The foe's blows land 95 times in 100. */
function facing(traits, { groups = ['foe'], surprised = null, seed = 0, tier = 1, ...content } = {}) {
  const play = below({ seed, content: { ...content, monsters: [monster('foe', traits)] } });
  play.game.dungeon.tier = tier;
  const [foe] = play.meet(groups, surprised);
  foe.accuracy = 50;
  return { play, foe };
}

/** The first scene in which no blow of the first round misses. */
const withNoMiss = (traits, { orders = {}, prepare = () => {}, ...options } = {}) =>
  firstThat((seed) => {
    const scene = facing(traits, { ...options, seed });
    prepare(scene);
    const events = scene.play.round(orders);
    return !typesOf(events).includes('missed') && { ...scene, events };
  });

describe('a warning', () => {
  const traits = { abilities: [blast('20', { warning: 'breathes in' })] };

  it('comes a round before the blow', () => {
    const { play } = facing(traits);
    expect([only('readied', play.round()).length, hpOf(play)]).toEqual([1, everyone(100)]);
    play.round();
    expect(hpOf(play)).toEqual(everyone(90));
  });

  it.each([
    ['asleep', 100],
    ['afraid', 100],
    ['paralysed', 100],
    ['silenced', 90],
  ])('and then being %s leaves the party %i HP', (status, hp) => {
    const { play, foe } = facing(traits);
    play.round();
    befall(play, foe, { type: 'inflict', status, chance: 100 });
    foe.statuses = [];
    play.round();
    expect(hpOf(play)).toEqual(everyone(hp));
  });

  it('is remembered by a save', () => {
    const { play } = facing(traits);
    play.round();
    const resumed = play.reloaded();
    resumed.round();
    expect(hpOf(resumed)).toEqual(everyone(90));
  });
});

describe('death', () => {
  it('is put off once by rising, but not when it is outright', () => {
    const { play, foe } = facing({ hp: '30', rises: true }, { groups: [['foe', 2]] });
    befall(play, foe, hurt('99'));
    expect([foe.life, foe.hp]).toEqual(['alive', 10]);
    befall(play, foe, hurt('99'));
    befall(play, livingMonsters(play.game)[0], { type: 'slay', chance: 100 });
    expect(kindsIn(play)).toEqual([]);
  });

  it('sets off throes once, and what crawls out keeps the battle going', () => {
    const throes = { verb: 'bursts', power: blast('10').power, leaves: { monster: 'dummy', count: 2 } };
    const { play } = withNoMiss({ hp: '1', throes }, { orders: ATTACK });
    play.round();
    expect([play.mode, kindsIn(play)]).toEqual(['battle', ['dummy', 'dummy']]);
    expect(hpOf(play)).toEqual([90, 95, 95, 95, 95, 95]);
  });

  it('is not what a monster that flees suffers, so it has no throes', () => {
    const throes = { verb: 'bursts', power: blast('10').power };
    const { play } = facing({ throes, abilities: [{ type: 'flee', chance: 100, when: 'alone' }] });
    play.round();
    expect([play.mode, hpOf(play)]).toEqual(['exploring', everyone(100)]);
  });
});

describe('summoning', () => {
  const caller = { abilities: [{ type: 'call', monster: 'dummy', chance: 100 }] };
  const sizesOf = ({ game }) =>
    groupsOf(game).map(({ id }) => livingMonsters(game).filter(({ group }) => group === id).length);

  it('opens groups at the back, and stops at four groups of nine', () => {
    const { play } = facing(caller);
    for (const _ of range(80)) play.round();
    expect(sizesOf(play)).toEqual([1, 9, 9, 9]);
    expect(groupsOf(play.game).map((group) => group.monster)).toEqual(['foe', 'dummy', 'dummy', 'dummy']);
  });

  it('is not tried when there is no room', () => {
    const { play } = facing(caller, { groups: ['foe', 'rat', 'rat', 'rat'] });
    expect(only('called', play.round())).toEqual([]);
  });

  it('dries up after sixty monsters', () => {
    const { play } = facing({});
    for (const _ of range(10))
      for (const come of reinforce(play.game, { monster: 'rat', count: 9 })) befall(play, come, hurt('1'));
    expect(play.game.monsters.all()).toHaveLength(60);
  });
});

describe('phases', () => {
  const phases = [
    { below: 60, text: 'Second.', armour: 7, summons: [{ monster: 'dummy', count: 2 }] },
    { below: 30, text: 'Third.', abilities: [blast('20')] },
  ];

  it('are passed through in order by one great wound, and each builds on the last', () => {
    const { play, foe } = facing({ phases });
    foe.hp = 300;
    expect(only('transformed', play.round()).map(({ text }) => text)).toEqual(['Second.', 'Third.']);
    expect([monsterArmour(play.game, foe), kindsIn(play), hpOf(play)]).toEqual([
      7,
      ['foe', 'dummy', 'dummy'],
      everyone(90),
    ]);
  });

  it('shake off sleep and a wind-up, and are not undone by healing', () => {
    const { play, foe } = facing({ phases, abilities: [blast('20', { warning: 'swells' })] });
    play.round();
    Object.assign(foe, { hp: 600, statuses: ['asleep'] });
    play.round();
    expect([foe.statuses, foe.readied, hpOf(play)]).toEqual([[], 0, everyone(100)]);
    foe.hp = 1000;
    play.round();
    expect(foe.phase).toBe(1);
  });
});

describe('theft', () => {
  const thief = {
    hoards: 0,
    attacks: [bite('1', { type: 'steal', chance: 100 })],
    abilities: [{ type: 'flee', chance: 100 }],
  };
  const robbed = () =>
    withNoMiss(thief, { prepare: ({ play }) => Object.assign(play.game.party, { gold: 500 }) });

  it('is made good if the thief is slain', () => {
    const { play, foe } = robbed();
    expect(play.game.party.gold).toBeLessThan(500);
    befall(play, foe, hurt('1000'));
    play.game.run('round');
    expect(play.game.party.gold).toBe(500);
  });

  it('is for good if it gets away, which it does unhurt', () => {
    const { play, foe } = robbed();
    const { loot } = foe;
    play.round();
    expect([loot > 0, play.mode, play.game.party.gold]).toEqual([true, 'exploring', 500 - loot]);
  });
});

describe('defences', () => {
  it.each([
    [0, 990],
    [100, 1000],
  ])('wards of %i leave %i HP after a spell', (wards, hp) => {
    const { play, foe } = facing({ wards }, { spells: [spell('zap', 'foe', [hurt('10')])] });
    const [hero] = play.game.members;
    hero.spells.push('zap');
    hero.slots.priest[0] = 1;
    play.round({ 0: { do: 'cast', spell: 'zap', target: 1 } });
    expect(foe.hp).toBe(hp);
  });

  it('the insubstantial take half of a blow, and wards take none of it away', () => {
    const [solid, thin, warded] = [{}, { insubstantial: true }, { wards: 100 }].map(
      (traits) =>
        1000 -
        withNoMiss(traits, { orders: ATTACK, items: [item('club', { slot: 'weapon', roll: '20' })] }).foe.hp,
    );
    expect([solid > 20, thin, warded]).toEqual([true, Math.floor(solid / 2), solid]);
  });

  it.each([
    [undefined, 93],
    ['reach', 100],
  ])('thorns leave one whose range is %s with %i HP', (reach, hp) => {
    const items = [item('club', { slot: 'weapon', range: reach })];
    const { play } = withNoMiss(
      { thorns: { verb: 'bristles', effects: [hurt('7')] } },
      { orders: ATTACK, items },
    );
    expect(hpOf(play)[0]).toBe(hp);
  });
});

describe('attacks', () => {
  it.each([
    [500, 508],
    [997, 1000],
  ])('leeching takes a monster from %i HP to %i', (hp, after) => {
    const prepare = ({ foe }) => Object.assign(foe, { hp });
    expect(withNoMiss({ attacks: [{ ...bite('8'), leeches: true }] }, { prepare }).foe.hp).toBe(after);
  });

  it.each([
    ['weakest', true],
    ['casters', true],
    [undefined, false],
  ])('preying on %s singles one out: %s', (preys, isSingled) => {
    const { play } = facing({ preys, reach: true, attacks: range(60).map(() => bite('1')) });
    for (const hero of play.game.members) hero.spells = [];
    const prey = Object.assign(play.game.members[4], preys === 'casters' ? { spells: ['mend'] } : { hp: 99 });
    play.round();
    expect(prey.hp < 75).toBe(isSingled);
  });

  it.each([
    [1, [1, 2, 1]],
    [0, [1, 2]],
    [-1, [1]],
    [-2, [1]],
  ])('haste of %i gives the blows %j', (haste, blows) => {
    const prepare = ({ foe }) => Object.assign(foe, { haste });
    const { events } = withNoMiss({ attacks: [bite('1'), bite('2')] }, { prepare });
    expect(only('struck', events).map(({ sum }) => sum.total)).toEqual(blows);
  });

  it('an ambusher surprises the party far more often, unless it is vigilant', () => {
    const { game } = facing({ ambushes: true }).play;
    const surprises = (name) =>
      range(500).filter(() => rollSurprise(game, [{ monster: name }]) === 'party').length;
    expect(surprises('foe')).toBeGreaterThan(2.5 * surprises('dummy'));
    game.party.auras.vigilance = 10;
    expect(surprises('foe')).toBe(0);
  });
});

describe('an ability that waits for its time', () => {
  const waiting = (when, options) => facing({ abilities: [blast('20', { when })] }, options);

  it.each([
    [null, [90, 90, 90]],
    ['foes', [100, 90, 90]],
  ])('opens the first round that it has (surprised: %s)', (surprised, hp) => {
    const { play } = waiting('opening', { surprised });
    expect(range(3).map(() => play.round() && hpOf(play)[0])).toEqual(hp);
  });

  it.each([
    [501, 100],
    [500, 90],
  ])('at %i HP of 1000 leaves the party %i', (hp, left) => {
    const { play, foe } = waiting('hurt');
    foe.hp = hp;
    play.round();
    expect(hpOf(play)).toEqual(everyone(left));
  });

  it.each([
    [2, 100],
    [1, 90],
  ])('in a group of %i leaves the party %i', (count, left) => {
    const { play } = waiting('alone', { groups: [['foe', count], 'dummy'] });
    play.round();
    expect(hpOf(play)).toEqual(everyone(left));
  });
});

describe('a higher tier', () => {
  const [first, ninth] = [standardAt(1), standardAt(9)];
  const fiercer = ninth.damage / first.damage;

  it('scales HP, armour, powers and regeneration as the standard does, eight levels on', () => {
    const { play, foe } = facing({ regenerates: 10, abilities: [blast('10')] }, { tier: 2 });
    expect(foe.maxHp).toBe(Math.floor((1000 * ninth.hp) / first.hp));
    expect(monsterArmour(play.game, foe)).toBe(-50 + ninth.armour - first.armour);
    foe.hp = 1;
    play.round();
    const scaled = Math.floor(10 * fiercer);
    expect([foe.hp, hpOf(play)]).toEqual([1 + scaled, everyone(100 - Math.floor(scaled / 2))]);
  });

  it('scales blows too', () => {
    const { play } = withNoMiss({ attacks: [bite('10')] }, { tier: 2 });
    expect(100 - Math.min(...hpOf(play))).toBe(Math.round(10 * fiercer));
  });
});
