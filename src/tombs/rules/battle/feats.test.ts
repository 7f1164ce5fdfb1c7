import { describe, expect, it } from 'vitest';
import { bite, item, monster, spell } from '../../testing/content.ts';
import { below, firstThat, only, range, typesOf } from '../../testing/scenes.ts';

const FEAT = { do: 'feat', target: 1 };
const ATTACK = { do: 'attack', target: 1 };
const BOSS = { boss: { escort: [] } };

/** The first in the line has this class, and a weapon that always rolls 10. */
function leading(heroClass, { level = 3, foe = {}, seed = 0 } = {}) {
  const content = {
    monsters: [monster('foe', foe)],
    items: [item('rod', { slot: 'weapon', roll: '10' })],
    spells: [spell('bolt', 'foe', [{ type: 'damage', roll: '100' }])],
  };
  const play = below({ seed, content });
  const hero = Object.assign(play.game.members[0], { heroClass, level, items: [] });
  hero.stats.strength = 10;
  play.grant(hero, 'rod', { worn: true });
  return { play, hero };
}

/** A round in which the leader follows an order and misses nothing. `lost` is each monster's loss of HP. */
function acting(heroClass, order, { groups = [['foe', 2], 'foe'], arrange = () => {}, ...options } = {}) {
  return firstThat((seed) => {
    const { play, hero } = leading(heroClass, { ...options, seed });
    const foes = [...play.meet(groups)];
    arrange({ hero, foes, members: play.game.members });
    const events = play.round({ 0: order });
    const lost = foes.map(({ hp, maxHp }) => maxHp - hp);
    return only('missed', events).length === 0 && { play, hero, foes, events, lost };
  });
}

/** The share of 200 rounds in which an order kills a healthy monster outright. */
function killRate(heroClass, order, foe) {
  const { play, hero } = leading(heroClass, { foe });
  const [victim] = play.meet(['foe', 'dummy']);
  const kills = range(200).filter(() => {
    Object.assign(victim, { hp: victim.maxHp, life: 'alive' });
    hero.spent = 0;
    play.round({ 0: order });
    return victim.life === 'dead';
  });
  return kills.length / 200;
}

describe('feats', () => {
  it.each([
    // Attack power, with the roll of 10, is 13 for the fighter, 15 for the samurai and 14 for the ninja, who strikes first from hiding.
    ['fighter', [7, 7, 0]],
    ['samurai', [75, 0, 0]],
    ['ninja', [29, 9, 9]],
  ])("a %s's strikes with the weapon", (heroClass, due) => {
    const { lost } = acting(heroClass, FEAT, { foe: BOSS });
    expect([...lost.slice(0, 2).sort((a, b) => b - a), lost[2]]).toEqual(due);
  });

  it("a mage's dart is rolled once for every two levels, and no ward stops it", () => {
    const { lost } = acting('mage', FEAT, { level: 9, groups: ['foe'], foe: { wards: 100 } });
    expect([3, 4, 5, 6].map((rolled) => 5 * rolled)).toContain(lost[0]);
  });

  it.each([
    ['undead', 0.3],
    ['beast', 0],
  ])('a priest turns the %s at odds of %d', (family, odds) => {
    const rate = killRate('priest', FEAT, { family });
    expect(Math.abs(rate - odds)).toBeLessThanOrEqual(odds / 3);
  });

  it("a thief's ashes spoil the aim of one group", () => {
    expect(acting('thief', FEAT).foes.map(({ accuracy }) => accuracy)).toEqual([-3, -3, 0]);
  });

  it("a bishop's anathema strips one group, and may silence it", () => {
    const arrange = ({ foes }) => foes.map((foe) => Object.assign(foe, { armour: 4, might: 2 }));
    const { foes } = acting('bishop', FEAT, { groups: [['foe', 9], 'foe'], arrange });
    expect(foes.map(({ armour, might }) => [armour, might])).toEqual([...range(9).fill([-3, 0]), [4, 2]]);
    expect(foes.flatMap(({ statuses }) => statuses)).toContain('silenced');
  });

  it("a lord's rally heals, rouses and emboldens everyone", () => {
    const arrange = ({ members }) => {
      for (const each of members)
        Object.assign(each, { hp: 50, statuses: each === members[0] ? [] : ['asleep', 'afraid'] });
    };
    for (const { hp, statuses, might } of acting('lord', FEAT, { arrange }).play.game.members) {
      expect([52, 54, 56, 58]).toContain(hp);
      expect([statuses, might]).toEqual([[], 4]);
    }
  });

  it('have to be learnt, and are done once in each battle', () => {
    const { play, hero } = leading('fighter', { level: 2 });
    const refusal = () => play.refusal('order', { hero: hero.id, order: FEAT });
    play.meet(['foe']);
    expect(refusal()).toMatch(/no feat yet/);
    hero.level = 3;
    play.round({ 0: FEAT });
    expect(refusal()).toMatch(/once in a battle/);
    play.finish('retreat');
    play.meet(['foe']);
    expect(refusal()).toBeUndefined();
  });
});

describe('what a class does unbidden', () => {
  it.each([
    ['fighter', [1, 1, 1, 0]],
    ['lord', [1, 1, 1, 0]],
    ['priest', [1, 0, 0, 0]],
  ])('a fighter or a lord cleaves on through a group: %s', (heroClass, due) => {
    expect(acting(heroClass, ATTACK, { groups: [['rat', 3], 'rat'] }).lost).toEqual(due);
  });

  it.each([
    ['thief', 3],
    ['ninja', 3],
    ['fighter', 2],
  ])('a %s ambushes %i times as hard', (heroClass, times) => {
    const [open, ambush] = [0, 1].map(
      (hidden) =>
        acting(heroClass, ATTACK, { foe: BOSS, arrange: ({ hero }) => Object.assign(hero, { hidden }) })
          .lost[0],
    );
    expect(ambush).toBe(open * times);
  });

  it.each([
    ['ninja', null, 1],
    ['ninja', 'party', 0],
    ['thief', null, 0],
  ])('only a ninja who is not surprised lurks: %s, %s', (heroClass, surprised, hidden) => {
    const { play, hero } = leading(heroClass);
    play.meet(['foe'], surprised);
    expect(hero.hidden).toBe(hidden);
  });

  it.each([
    ['samurai', 0.6],
    ['fighter', 0],
  ])('a %s answers %d of misses with a blow', (heroClass, odds) => {
    const { play, hero } = leading(heroClass, { foe: { hp: '100000', attacks: range(9).fill(bite('1')) } });
    const [foe] = play.meet(['foe']);
    const events = range(120).flatMap(() => {
      for (const each of play.game.members) each.hp = each.maxHp;
      return play.round();
    });
    const misses = only('missed', events).filter(({ target }) => target.id === hero.id);
    const cuts = only('struck', events).filter(({ by }) => by.id === hero.id);
    expect(Math.abs(only('riposted', events).length / misses.length - odds)).toBeLessThanOrEqual(odds / 4);
    expect([foe.maxHp - foe.hp, cuts.length > 0]).toEqual([15 * cuts.length, odds > 0]);
  });

  it.each([
    ['samurai', true],
    ['fighter', false],
  ])('only a samurai is ahead of the quickest monster: %s', (heroClass, isFirst) => {
    const { play } = leading(heroClass, { foe: { agility: 40, attacks: [bite('1')] } });
    play.meet(['foe']);
    const [, first] = play.round({ 0: { do: 'attack', target: 1 } });
    expect(first.by.hero).toBe(isFirst);
  });

  it.each([
    ['lord', 100, true],
    ['lord', 33, false],
    ['fighter', 100, false],
  ])('only a lord in health covers the wounded: %s with %i HP', (heroClass, hp, covers) => {
    const { play, hero } = leading(heroClass, { foe: { attacks: range(30).fill(bite('1')) } });
    const friends = play.game.members.slice(1, 3).map((friend) => Object.assign(friend, { hp: 33 }));
    hero.hp = hp;
    play.meet(['foe']);
    expect(typesOf(play.round()).includes('covered')).toBe(covers);
    expect([friends.every((friend) => friend.hp === 33), hero.hp < hp]).toEqual([covers, true]);
  });

  it.each([
    ['mage', 1, 100],
    ['mage', 11, 140],
    ['priest', 11, 130],
    ['bishop', 11, 120],
    ['samurai', 11, 100],
  ])('a spell of 100 from a %s of level %i does %i', (heroClass, level, due) => {
    const arrange = ({ hero }) => Object.assign(hero, { spells: ['bolt'] }).slots.priest.fill(1);
    const order = { do: 'cast', spell: 'bolt', target: 1 };
    expect(acting(heroClass, order, { level, groups: ['foe'], arrange }).lost).toEqual([due]);
  });

  it.each([
    ['ninja', {}, 0.12],
    ['ninja', BOSS, 0],
    ['samurai', {}, 0],
  ])('only a ninja beheads, and never a boss: %s against %j', (heroClass, foe, odds) => {
    const rate = killRate(heroClass, ATTACK, foe);
    expect(Math.abs(rate - odds)).toBeLessThanOrEqual(odds / 2);
  });
});
