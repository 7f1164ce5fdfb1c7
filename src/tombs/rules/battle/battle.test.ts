import { describe, expect, it } from 'vitest';
import { bite, item, monster } from '../../testing/content.ts';
import { below, firstThat, only, range, typesOf } from '../../testing/scenes.ts';
import { retreatOdds } from './commands.ts';
import { drawBands, rollSurprise } from './encounters.ts';
import { recognise } from './monsters.ts';

const attack = (target = 1) => ({ do: 'attack', target });
const blows = (events) => events.filter(({ type }) => type === 'struck' || type === 'missed');
const rounds = (play, count) => range(count).flatMap(() => (play.mode === 'battle' ? play.round() : []));

/** The places in the line that monsters struck at. */
function placesStruck(play, events) {
  return [...new Set(blows(events).map(({ target }) => play.game.party.members.indexOf(target.id)))].sort();
}

function facing(traits, { count = 1, ...options } = {}) {
  const play = below({ ...options, content: { monsters: [monster('foe', traits)] } });
  return { play, foe: play.meet([['foe', count]])[0] };
}

describe('rows and reach', () => {
  it.each([
    ['a club', 0, undefined, [true, true, false]],
    ['a club', 3, undefined, [false, false, false]],
    ['a spear', 3, 'reach', [true, true, false]],
    ['a bow', 3, 'missile', [true, true, true]],
  ])('%s in place %i', (_, place, reaches, groups) => {
    const play = below({ content: { items: [item('club', { slot: 'weapon', range: reaches })] } });
    play.meet(['dummy', 'dummy', 'dummy']);
    const hero = play.game.party.members[place];
    expect([1, 2, 3].map((group) => !play.refusal('order', { hero, order: attack(group) }))).toEqual(groups);
  });

  it('monsters strike the front row, and the next hero steps up when one falls', () => {
    const play = below();
    play.meet([['brute', 9]]);
    expect(placesStruck(play, rounds(play, 4))).toEqual([0, 1, 2]);
    play.slay([play.game.members[1]]);
    expect(placesStruck(play, rounds(play, 4))).toEqual([0, 2, 3]);
  });

  it('a far group strikes only with reach, which finds the back row too', () => {
    const play = below({ content: { monsters: [monster('pike', { attacks: [bite('1')], reach: true })] } });
    const monsters = play.meet(['dummy', 'dummy', 'brute', ['pike', 9]]);
    const events = rounds(play, 6);
    expect(blows(events).map(({ by }) => by.id)).not.toContain(monsters[2].id);
    expect(placesStruck(play, events)).toEqual(range(6));
  });
});

it('one who is three levels behind learns three times as fast', () => {
  const play = below();
  const { members } = play.game;
  for (const [place, level] of [5, 3, 2].entries()) members[place].level = level;
  play.meet(['rat']);
  const [{ experience }] = only('battleEnded', play.finish());
  expect(members.slice(0, 3).map((hero) => hero.experience / experience)).toEqual([1, 1, 3]);
});

describe('surprise', () => {
  it('can fall on either side, but mostly on neither', () => {
    const { game } = below();
    const rolls = range(300).map(() => rollSurprise(game, [{ monster: 'rat', count: 1 }]));
    expect(new Set(rolls)).toEqual(new Set(['party', 'foes', null]));
    expect(rolls.filter((side) => side === null).length).toBeGreaterThan(150);
  });

  it.each([
    ['party', [false]],
    ['foes', [true]],
  ])('costs the %s the first round only', (side, strikers) => {
    const play = below();
    play.meet(['brute'], side);
    const sides = () => [...new Set(blows(play.do('fight')).map(({ by }) => by.hero))].sort();
    expect(play.refusal('retreat') !== undefined).toBe(side === 'party');
    expect([sides(), sides()]).toEqual([strikers, [false, true]]);
  });
});

describe('orders', () => {
  it('a retreat earns nothing, and one that fails gives the monsters a round', () => {
    const attempt = (ending) =>
      firstThat((seed) => {
        const { play } = facing({ agility: 20, attacks: [bite('1')] }, { seed });
        expect(retreatOdds(play.game)).toBeLessThan(60);
        const events = play.do('retreat');
        return play.mode === ending && { play, events };
      });
    const away = attempt('exploring');
    expect(away.events).toEqual([{ type: 'battleEnded', result: 'retreated', experience: 0, gold: 0 }]);
    expect(away.play.game.monsters.all()).toEqual([]);
    const caught = attempt('battle');
    expect(typesOf(caught.events)).toContain('retreatFailed');
    expect(blows(caught.events).map(({ by }) => by.hero)).toEqual([false]);
  });

  it('one who hides is passed over, and then strikes double, once', () => {
    const play = firstThat((seed) => {
      const play = below({ seed });
      play.meet([['brute', 9]]);
      return typesOf(play.round({ 0: { do: 'hide' } })).includes('hid') && play;
    });
    expect(placesStruck(play, rounds(play, 3))).toEqual([1, 2]);
    const own = () => only('struck', play.round({ 0: attack() })).find(({ by }) => by.hero);
    expect(own()).toMatchObject({ verb: 'ambushes', sum: { multipliers: [2] } });
    expect(own()).toMatchObject({ verb: 'hits', sum: { multipliers: [] } });
  });

  it('casting a spell ends the hiding', () => {
    const play = below();
    const mage = play.game.members[5];
    play.meet(['dummy']);
    mage.hidden = 1;
    play.round({ 5: { do: 'cast', spell: 'spark', target: 1 } });
    expect(mage.hidden).toBe(0);
  });

  it('repeat does the same again until it cannot be done, and not in the next battle', () => {
    const play = below();
    const mage = play.game.members[5];
    const spark = { 5: { do: 'cast', spell: 'spark', target: 1 } };
    const casts = () => only('cast', play.do('repeat')).length;
    mage.slots.mage[0] = 2;
    play.meet(['dummy']);
    play.round(spark);
    expect([casts(), casts(), mage.slots.mage[0]]).toEqual([1, 0, 0]);

    mage.slots.mage[0] = 5;
    play.round(spark);
    play.finish('retreat');
    play.meet(['dummy']);
    expect(casts()).toBe(0);
  });

  it('a blow aimed at a group that has gone falls on the next', () => {
    const play = below();
    const [, dummy] = play.meet(['rat', 'dummy']);
    play.round({ 0: attack(), 1: attack(), 2: attack() });
    expect(dummy.hp).toBeLessThan(1000);
  });
});

describe('monsters', () => {
  it('make each of their attacks, with its effects', () => {
    const poison = { type: 'inflict', status: 'poisoned', chance: 100 };
    const { play } = facing({ level: 50, attacks: [bite('1', poison), bite('1'), bite('1')] });
    expect(blows(play.round())).toHaveLength(3);
    expect(only('afflicted', rounds(play, 5))[0].status).toBe('poisoned');
  });

  it('breathe on everyone even when silenced, and defending halves it', () => {
    const power = { target: 'foes', effects: [{ type: 'damage', roll: '10', element: 'fire' }] };
    const { play, foe } = facing({ abilities: [{ type: 'power', chance: 100, verb: 'breathes', power }] });
    foe.statuses.push('silenced');
    play.round({ 0: attack() });
    expect(play.game.members.map(({ hp }) => hp)).toEqual([90, 95, 95, 95, 95, 95]);
  });

  it.each([
    ['cast spells', [], '', { type: 'cast', spell: 'spark' }],
    ['falter when silenced', ['silenced'], '', { type: 'faltered', why: 'silenced' }],
    ['falter in anti-magic', [], '2', { type: 'faltered', why: 'antiMagic' }],
  ])('%s', (_, statuses, zones, event) => {
    const { play, foe } = facing({ abilities: [{ type: 'spell', spell: 'spark', chance: 100 }] }, { zones });
    foe.statuses = statuses;
    const events = play.round();
    expect(events[1]).toMatchObject(event);
    expect(only('harmed', events)).toHaveLength(Number(event.type === 'cast'));
  });

  it('call for help, up to nine', () => {
    const { play } = facing({ abilities: [{ type: 'call', chance: 100 }] });
    rounds(play, 15);
    expect(play.game.monsters.all()).toHaveLength(9);
  });

  it('flee only when hurt, and are then worth nothing', () => {
    const { play, foe } = facing({ abilities: [{ type: 'flee', chance: 100 }] });
    expect(typesOf(play.round())).not.toContain('fled');
    foe.hp = 500;
    expect(play.round().at(-1)).toEqual({ type: 'battleEnded', result: 'won', experience: 0, gold: 0 });
  });

  it('regenerate, up to their full HP', () => {
    const { play, foe } = facing({ regenerates: 7 });
    foe.hp = 990;
    expect(only('healed', rounds(play, 3)).map(({ hp }) => hp)).toEqual([997, 1000]);
  });

  it('are vague until recognised, and then every group of their kind is known', () => {
    const play = below();
    play.meet(['brute', 'brute', 'dummy']);
    const { groups } = play.game.battle;
    recognise(play.game, groups[0]);
    expect(groups.map(({ known }) => known)).toEqual([true, true, false]);
    expect(blows(play.round()).map(({ by }) => by.name)).toEqual(['brute', 'brute']);
    const stranger = below();
    stranger.meet(['brute']);
    expect(blows(stranger.round())[0].by.name).toBe('shape');
  });

  it('come in four groups of nine at most, and in greater numbers further down', () => {
    const { game } = below({ content: { monsters: [monster('rat', { weight: 0.5, depths: [1, 9] })] } });
    const sizes = (depth) => {
      game.party.tile = (depth - 1) * 900;
      return range(50).map(() => drawBands(game, game.dice).map(({ count }) => count));
    };
    const [upper, deep] = [sizes(1), sizes(9)];
    expect([Math.max(...deep.map(({ length }) => length)), Math.max(...deep.flat())]).toEqual([4, 9]);
    expect(Math.max(...upper.flat())).toBeLessThan(9);
  });

  it.each([
    ['ogre', {}, 'to an ogre'],
    ['Pale Queen', { boss: { escort: [], ending: '' } }, 'to the Pale Queen'],
  ])('are named in an epitaph: %s', (name, traits, how) => {
    const play = below({
      content: { monsters: [monster(name, { ...traits, level: 50, attacks: [bite('500')] })] },
    });
    play.meet([name]);
    rounds(play, 3);
    expect(play.game.members.find(({ fall }) => fall).fall).toEqual({
      where: 'level 1 of The Corridor',
      how,
    });
  });
});

describe('the end of a battle', () => {
  it('shares experience among those who stand, pays gold, and clears what passes', () => {
    const play = below();
    const { members, party, bestiary } = play.game;
    play.slay([members[5]]);
    Object.assign(members[4], { statuses: ['silenced', 'poisoned'], might: 3 });
    play.meet([['rat', 2]]);
    const [{ result, experience, gold }] = only('battleEnded', play.finish());
    expect([result, experience > 0, gold > 0, party.gold]).toEqual(['won', true, true, gold]);
    expect(members.map((hero) => hero.experience)).toEqual([...new Array(5).fill(experience), 0]);
    expect([members[4].statuses, members[4].might, bestiary.rat.slain]).toEqual([['poisoned'], 0, 2]);
  });

  it('is a wipe if poison kills the last survivor in the round that wins it', () => {
    const play = below();
    const { members } = play.game;
    play.slay(members.slice(0, 5));
    Object.assign(members[5], { hp: 1, statuses: ['poisoned'] });
    play.meet(['rat']);
    const events = play.round({ 5: { do: 'cast', spell: 'spark', target: 1 } });
    expect(only('died', events).map(({ target }) => target.hero)).toEqual([false, true]);
    expect(events.slice(-3)).toMatchObject([{ result: 'lost' }, { type: 'wiped' }, { type: 'returned' }]);
    expect([play.mode, play.game.monsters.all(), play.refusal('recruitParty')]).toEqual([
      'town',
      [],
      undefined,
    ]);
  });

  it('is a wipe when all are stoned or paralysed, but not when they sleep', () => {
    const modeWith = (...statuses) => {
      const play = below();
      play.meet(['dummy']);
      for (const [i, hero] of play.game.members.entries()) hero.statuses = [statuses[i % statuses.length]];
      play.do('fight');
      return play.mode;
    };
    expect([modeWith('stoned', 'paralysed'), modeWith('asleep')]).toEqual(['town', 'battle']);
  });
});
