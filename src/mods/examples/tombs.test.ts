import { describe, expect, it } from 'vitest';
import { marksOf } from '../../engine/index.ts';
import { learnSpells, lightOf, wanderersAt } from '../../tombs/testing/probes.ts';
import { only } from '../../tombs/testing/scenes.ts';
import { inTownWith, linger, rulesWith, setOut } from '../testing/playing.ts';
import bathhouse from './bathhouse.ts';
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
