import { describe, expect, it } from 'vitest';
import { marksOf } from '../../engine/index.ts';
import { learnSpells, lightOf, wanderersAt } from '../../tombs/testing/probes.ts';
import { only, range } from '../../tombs/testing/scenes.ts';
import { inTownWith, linger, rulesWith, setOut } from '../testing/playing.ts';
import bathhouse from './bathhouse.ts';
import firebrand from './firebrand.ts';
import marketDays from './market-days.ts';
import thorns from './thorns.ts';
import torches from './torches.ts';
import wildHunt from './wild-hunt.ts';

it('a torch burns down and dims, a spare is lit, and each trip begins with a new one', () => {
  const play = setOut(rulesWith(torches).tombs);
  const state = () => ({ light: lightOf(play.game), ...marksOf(play.game.world)[0] });
  expect(linger(play, 180)).toEqual(['The torch begins to gutter.']);
  expect(state()).toMatchObject({ light: 3, text: 'Torch, 0 spare', gauge: 0.25 });
  linger(play, 60);
  expect(state()).toMatchObject({ light: 1, text: 'Embers, 0 spare', gauge: 0 });
  play.grant(play.game.members[0], 'pitch-torch');
  expect(linger(play, 2)).toEqual(['You light a fresh one.']);
  expect(state()).toMatchObject({ light: 4, text: 'Torch, 0 spare', gauge: 239 / 240 });
  play.do('interact');
  expect(marksOf(play.game.world)).toEqual([]);
  play.enter();
  expect(state().gauge).toBe(1);
});

describe('the bathhouse', () => {
  const { tombs } = rulesWith(bathhouse);
  const [SOAK, STEAM, DIVE] = [0, 1, 2].map((offer) => ({ place: 'bathhouse', offer }));
  function visit() {
    const play = inTownWith(tombs);
    play.game.party.gold = 500;
    return [play, play.game.members[0]];
  }

  it('heals and cures those who need it, and every fourth soak is free', () => {
    const [play, hero] = visit();
    expect(play.refusal('patronise', SOAK)).toBe('Nobody is hurt.');
    for (let soaks = 0; soaks < 4; soaks++) {
      hero.hp = 1;
      play.do('patronise', SOAK);
    }
    hero.statuses = ['poisoned'];
    play.do('patronise', STEAM);
    expect([hero.hp, hero.statuses, play.game.party.gold]).toEqual([hero.maxHp, [], 500 - 3 * 4 - 15]);
  });

  it('gives a potion for some dives', () => {
    const [play] = visit();
    const carried = () => play.game.members.flatMap(({ items }) => items).length;
    const before = carried();
    const told = Array.from({ length: 12 }, () => only('told', play.do('patronise', DIVE))[0].text);
    const finds = told.filter((text) => text.includes('glints')).length;
    expect([finds > 0, finds < 12, carried() - before]).toEqual([true, true, finds]);
  });
});

describe('the wild hunt', () => {
  const { tombs } = rulesWith(wildHunt);

  it.each([
    ['moon-hound', 1],
    ['briar-boar', 3],
    ['pale-rider', 5],
  ])('the %s wanders level %i, and draws blood', (name, depth) => {
    const play = setOut(tombs);
    expect(wanderersAt(play.game, depth).map((kind) => kind.name)).toContain(name);
    for (const hero of play.game.members) Object.assign(hero, { hp: 200, maxHp: 200 });
    play.meet([[name, 2]]);
    for (let round = 0; round < 5; round++) play.round();
    expect(play.reloaded().game.members.some(({ hp }) => hp < 200)).toBe(true);
  });

  it('a mage learns its spell, and its seed casts that spell', () => {
    const play = setOut(tombs);
    const mage = play.game.members.find(({ heroClass }) => heroClass === 'mage');
    mage.level = 4;
    expect(learnSpells(play.game, mage)).toContain('spinato');
    const uid = play.grant(play.game.members[0], 'bramble-seed');
    const [boar] = play.meet(['briar-boar'], 'monsters');
    play.round({ 0: { do: 'use', uid, target: boar.group } });
    expect([boar.hp < boar.maxHp, boar.accuracy]).toEqual([true, -2]);
  });
});

it('a crown of thorns takes 1 from each hit on its wearer, and pricks whatever struck', () => {
  const play = setOut(rulesWith(thorns).tombs);
  const { members } = play.game;
  for (const hero of members) Object.assign(hero, { hp: 900, maxHp: 900 });
  play.grant(members[0], 'crown-of-thorns', { worn: true });
  for (const monster of play.meet([['jackdaw', 9]])) Object.assign(monster, { hp: 900, maxHp: 900 });
  const events = range(6).flatMap(() => play.round());
  const hits = only('struck', events).filter(({ by }) => !by.hero);
  const onWearer = hits.filter(({ target }) => target.id === members[0].id);
  expect([onWearer.length > 0, hits.length > onWearer.length]).toEqual([true, true]);
  for (const hit of hits) expect(hit.sum.byMods ?? 0).toBe(onWearer.includes(hit) ? -1 : 0);
  expect(only('harmed', events).map(({ target }) => target.id)).toEqual(onWearer.map(({ by }) => by.id));
});

it('a firebrand sets a group burning, which hurts each round, and hits it twice as hard', () => {
  const play = inTownWith(rulesWith(firebrand).tombs);
  play.do('leave', { hero: play.game.members[0].id });
  const hero = { name: 'Cinder', race: 'ashborn', heroClass: 'firebrand', alignment: 'good', portrait: 0 };
  play.do('create', { ...hero, bonus: { strength: 4, agility: 4, luck: 4 } });
  play.game.party.members = play.game.party.members.toReversed();
  for (const member of play.game.members) Object.assign(member, { hp: 900, maxHp: 900 });
  play.enter();
  const foes = play.meet([['jackdaw', 9]]);
  for (const foe of foes) Object.assign(foe, { hp: 900, maxHp: 900 });
  const [{ group }] = foes;

  const kindled = play.round({ 0: { do: 'feat', target: group } });
  const idsOf = (type) => only(type, kindled).map(({ target }) => target.id);
  expect(idsOf('afflicted').length).toBeGreaterThan(4);
  expect(new Set(idsOf('harmed'))).toEqual(new Set(idsOf('afflicted')));

  const hitsWith = (statuses) =>
    range(8).flatMap(() => {
      for (const foe of foes) foe.statuses = [...statuses];
      return only('struck', play.round({ 0: { do: 'attack', target: group } })).filter(({ by }) => by.hero);
    });
  const factors = (hits) => new Set(hits.map(({ sum }) => sum.total / (sum.total - (sum.byMods ?? 0))));
  expect([factors(hitsWith(['burning'])), factors(hitsWith([]))]).toEqual([new Set([2]), new Set([1])]);
});

it('the fair has one bargain a day, and a day passes with a night at the inn or a trip', () => {
  let play = inTownWith(rulesWith(marketDays).tombs);
  const BARGAIN = { place: 'fair', offer: 0 };
  const day = () => marksOf(play.game.world)[0].text;
  const held = () => play.game.members.flatMap(({ items }) => items.map(({ item }) => item));
  function buy() {
    const [before, gold] = [held(), play.game.party.gold];
    play.do('patronise', BARGAIN);
    const count = (items, name) => items.filter((item) => item === name).length;
    return [held().find((item) => count(held(), item) > count(before, item)), gold - play.game.party.gold];
  }
  play.game.party.gold = 500;
  expect([day(), ...buy()]).toEqual(['Day 1: Herb Day', 'healing-potion', 15]);
  expect(play.refusal('patronise', BARGAIN)).toBe('Come back tomorrow.');

  expect(only('told', play.do('rest', { room: 'stables' }))[0].text).toMatch(/^It is Still Day/);
  play = play.reloaded();
  expect([day(), ...buy()]).toEqual(['Day 2: Still Day', 'strong-cordial', 50]);
  play.enter();
  play.do('interact');
  expect([day(), ...buy()]).toEqual(['Day 3: Iron Day', 'long-sword', 20]);
});
