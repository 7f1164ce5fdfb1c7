import { describe, expect, it } from 'vitest';
import { monster } from '../../testing/content.ts';
import { at } from '../../testing/corridor.ts';
import { below, firstThat, only, range, typesOf } from '../../testing/scenes.ts';
import { arrive } from '../dungeon/trips.ts';
import { chartOf, surroundingsOf } from '../dungeon/visibility.ts';
import { tileOf } from '../maps/maps.ts';

const blocked = (play, way = 'forward') => play.refusal('step', { way });

it('steps go four ways, and walls stop them', () => {
  const play = below();
  expect(['left', 'right', 'back'].map((way) => blocked(play, way))).toEqual(
    new Array(3).fill('A wall is in the way.'),
  );
  play.do('turn', { way: 'right' });
  expect(play.walk(2, 'left').at(-1)).toEqual({ type: 'stepped', to: at(2), direction: 1 });
});

describe('doors', () => {
  it('a plain one opens to a step, and hides what is behind it until then', () => {
    const play = below({ doors: [{ x: 0 }] });
    const isSeen = () => chartOf(play.game, 1).isSeen(at(2));
    expect([isSeen(), play.walk() && isSeen()]).toEqual([false, true]);
  });

  it('a secret one is wall until a search finds it, for good', () => {
    const play = below({ doors: [{ x: 1, secret: true }] });
    play.game.party.members.splice(3, 1);
    play.walk();
    expect(blocked(play)).toMatch(/wall/);
    expect(play.do('search')[0]).toEqual({ type: 'found', what: 'secret' });
    play.walk();
    expect([blocked(play, 'back'), play.do('search')[0].what]).toEqual([undefined, 'nothing']);
  });

  it.each([
    ['key', /takes the old key/],
    ['lever', /must be a lever/],
  ])('a locked one takes its %s, which outlasts the party', (kind, reason) => {
    const features = [{ kind, x: 1, opens: 'gate', name: `old ${kind}` }];
    const play = below({ features, doors: [{ x: 2, lock: 'gate' }] });
    play.game.party.tile = 2;
    expect(blocked(play)).toMatch(reason);
    play.walk(1, 'back');
    if (kind === 'lever') play.do('interact');
    play.wipe();
    play.do('recruitParty');
    play.enter();
    play.walk(3);
    expect(play.x).toBe(3);
  });

  it('a one-way one never opens from behind', () => {
    const play = below({ doors: [{ x: 0, oneWay: true }] });
    play.walk();
    expect(blocked(play, 'back')).toMatch(/other side/);
  });

  it('a shortcut opens from behind, and then both ways', () => {
    const play = below({ doors: [{ x: 1, face: 'W', oneWay: true, shortcut: true }] });
    expect(blocked(play)).toMatch(/other side/);
    arrive(play.game, at(1), 'magic');
    expect(play.walk(1, 'back')).toContainEqual({ type: 'found', what: 'shortcut' });
    expect(blocked(play)).toBeUndefined();
  });
});

describe('between levels', () => {
  it('stairs wait to be taken, and lead back', () => {
    const features = [
      { kind: 'stairs', x: 1, to: [at(5, 2)] },
      { kind: 'stairs', ...at(5, 2), to: [at(1)] },
    ];
    const play = below({ features });
    play.walk();
    const trail = range(2).map(() => play.do('interact') && play.game.place);
    expect([trail, play.game.dungeon.deepest]).toEqual([[at(5, 2), at(1)], 2]);
  });

  it('an elevator stops only where a party has stood', () => {
    const stops = [1, 2, 3].map((depth) => at(1, depth));
    const play = below({
      features: stops.map((stop) => ({
        kind: 'elevator',
        ...stop,
        to: stops.filter((each) => each !== stop),
      })),
    });
    play.walk();
    arrive(play.game, at(0, 3), 'magic');
    play.walk();
    expect(play.refusal('interact', { choice: 1 })).toMatch(/on foot/);
    const trail = [0, 1].map((choice) => play.do('interact', { choice }) && play.game.place.depth);
    expect(trail).toEqual([1, 3]);
  });
});

describe('hazards and zones', () => {
  it.each([
    ['chute', at(7, 2)],
    ['teleporter', at(7)],
  ])('a %s is unseen until it moves the party', (kind, to) => {
    const play = below({ features: [{ kind, x: 1, to: [to] }] });
    const prop = () => chartOf(play.game, 1).prop(at(1));
    expect(prop()).toBeUndefined();
    expect(play.walk().at(-1)).toEqual({ type: 'arrived', at: to, by: kind });
    expect([play.game.place, prop()]).toEqual([to, kind]);
  });

  it('a pit can be found by a search, hurts everyone, and can wipe them', () => {
    const play = below({ features: [{ kind: 'pit', x: 1 }] });
    expect(play.do('search')[0].what).toBe('hazard');
    for (const hero of play.game.members) hero.hp = 1;
    expect(only('died', play.walk())).toHaveLength(6);
    expect(play.game.piles.all()[0].tile).toBe(1);
  });

  it('a spinner turns the party any way, and the map shows what it then faces', () => {
    const spun = range(30).map((seed) => {
      const play = below({ seed, features: [{ kind: 'spinner', x: 10 }] });
      arrive(play.game, at(9), 'magic');
      play.walk();
      return `${play.game.party.facing} ${chartOf(play.game, 1).isSeen(at(6))}`;
    });
    expect(new Set(spun)).toEqual(new Set(['0 false', '1 false', '2 true', '3 false']));
  });

  it('darkness and anti-magic are told on entering, and in the dark only the tile underfoot is mapped', () => {
    const play = below({ zones: '0112' });
    const found = only('found', play.walk(2));
    expect([surroundingsOf(play.game).light, chartOf(play.game, 1).isSeen(at(3))]).toEqual([0, false]);
    expect([...found, ...only('found', play.walk())].map(({ what }) => what)).toEqual([
      'darkness',
      'antiMagic',
    ]);
  });

  it('poison bites on the march, and ends in town with whatever else passes', () => {
    const play = below();
    const [hero] = play.game.members;
    hero.statuses.push('poisoned');
    play.walk(4);
    play.walk(4, 'back');
    hero.statuses.push('asleep');
    play.do('interact');
    expect([hero.hp, hero.statuses]).toEqual([98, []]);
  });
});

describe('encounters', () => {
  it('grow likelier with every step', () => {
    const play = below();
    const waits = range(150).map(() => {
      let steps = 0;
      for (; play.mode === 'exploring'; steps++) play.do('step', { way: play.x === 0 ? 'forward' : 'back' });
      play.finish('retreat');
      return steps;
    });
    const risk = (from) =>
      waits.filter((wait) => wait > from && wait <= from + 8).length /
      waits.filter((wait) => wait > from).length;
    expect(risk(0)).toBe(0);
    expect(risk(24)).toBeGreaterThan(risk(8));
  });

  it('never come from turning, which moves nothing', () => {
    const play = below({ features: [{ kind: 'patrol', x: 3 }] });
    play.game.party.danger = 1000;
    for (const _ of range(100)) play.do('turn', { way: 'left' });
    expect([play.mode, play.game.party.danger, play.game.patrols.all()[0].tile]).toEqual([
      'exploring',
      1000,
      3,
    ]);
  });

  it.each([
    ['Leave in peace', undefined],
    ['Attack', 'foes'],
  ])('may be friendly: %s', (label, surprised) => {
    const play = below({ content: { monsters: [monster('rat', { depths: [1, 9], friendly: 100 })] } });
    play.game.party.danger = 1000;
    play.do('search');
    play.answer(label);
    expect([play.mode, play.game.battle?.surprised]).toEqual([surprised ? 'battle' : 'exploring', surprised]);
  });
});

describe('patrols', () => {
  function hunted(x, layout = {}) {
    const play = below({ features: [{ kind: 'patrol', x }], ...layout });
    return { play, patrol: Object.assign(play.game.patrols.all()[0], { hunts: 1 }) };
  }

  it.each([5, 6])("take a step for each of the party's, and fight on meeting it: from %i", (x) => {
    const { play, patrol } = hunted(x);
    play.walk(2);
    expect([play.mode, patrol.tile]).toEqual(['exploring', x - 2]);
    play.walk();
    expect([play.x, patrol.tile, play.game.battle.source]).toEqual([2, x - 2, { from: 'patrol', tile: x }]);
  });

  it('stay beaten for the trip, and are back on the next', () => {
    const { play } = hunted(1);
    const { game } = play;
    play.do('search');
    play.finish();
    game.scene = { mode: 'exploring' };
    arrive(game, at(0, 2), 'magic');
    arrive(game, at(0), 'magic');
    expect(game.patrols.all()).toHaveLength(0);
    play.do('interact');
    play.enter();
    expect(game.patrols.all()).toHaveLength(1);
  });

  it('give a party that gets away a head start', () => {
    const { play, patrol } = hunted(1);
    play.do('search');
    play.finish('retreat');
    play.do('search');
    expect([play.mode, patrol.tile]).toEqual(['exploring', 1]);
  });

  it('pass no locked door', () => {
    const { play, patrol } = hunted(2, {
      doors: [
        { x: 1, lock: 'gate' },
        { x: 3, secret: true },
      ],
    });
    expect(new Set(range(8).map(() => play.do('search') && patrol.tile))).toEqual(new Set([2, 3]));
  });
});

describe('lairs', () => {
  it('push a retreating party out, and fight until they are beaten once', () => {
    const play = below({ features: [{ kind: 'lair', x: 1 }] });
    play.walk();
    play.finish('retreat');
    expect(play.x).toBe(0);
    play.walk();
    play.finish();
    play.answer('Leave it');
    expect(typesOf([...play.walk(1, 'back'), ...play.walk()])).toEqual(['stepped', 'stepped']);
  });

  it('the boss comes with its escort, its fall is an ending, and play goes on', () => {
    const play = below({ features: [{ kind: 'boss', x: 1 }] });
    play.walk();
    play.answer('Fight');
    expect(play.game.monsters.all().map(({ kind }) => kind)).toEqual(['king', 'rat', 'rat']);
    play.finish();
    expect(play.question).toMatchObject({ title: 'Conquered: The Corridor', text: 'It is over.' });
    play.answer('Continue');
    expect(only('looted', play.answer('Disarm and open'))[0].items.length).toBeGreaterThan(2);
    play.walk(1, 'back');
    play.walk();
    expect([play.mode, play.game.dungeon.conquered]).toEqual(['exploring', true]);
  });
});

describe('the map', () => {
  it('leads to a known tile a step at a time, and to no other', () => {
    const play = below();
    play.do('turn', { way: 'back' });
    expect(play.refusal('travel', at(20))).toMatch(/known tile/);
    expect(range(3).map(() => play.do('travel', at(3))[0])).toEqual(
      [1, 2, 3].map((x) => ({ type: 'stepped', to: at(x), direction: 0 })),
    );
    expect(play.refusal('travel', at(3))).toMatch(/is there/);
  });

  it.each([false, true])('leads through no lair, with remains on it or not: %s', (hasRemains) => {
    const play = below({ features: [{ kind: 'lair', x: 2 }] });
    if (hasRemains) play.game.piles.spawn({ dungeon: play.game.party.dungeon, tile: tileOf(at(2)), gold: 1 });
    expect([play.refusal('travel', at(2)), play.refusal('travel', at(3))]).toEqual([
      undefined,
      'No safe way there is known.',
    ]);
  });

  it('keeps notes', () => {
    const play = below();
    play.do('openMap');
    const note = (given) =>
      play.do('annotate', { ...at(1), note: given }) && chartOf(play.game, 1).note(at(1));
    expect(note({ icon: 'star', text: ' Mind\nthe gap ' })).toEqual({ icon: 'star', text: 'Mind the gap' });
    expect(note(null)).toBeUndefined();
    expect(note({ icon: 'star', text: '🗝'.repeat(80) })).toBeDefined();
    expect(() => note({ icon: 'star', text: 'x'.repeat(81) })).toThrow('80 characters at most');
  });

  it("is helped by a thief's eyes", () => {
    const play = firstThat((seed) => {
      const play = below({ seed, doors: [{ x: 1, secret: true }] });
      return only('found', play.walk()).length > 0 && play;
    });
    expect(blocked(play)).toBeUndefined();
  });
});

it('a refusal points to camp only where camp would help', () => {
  const play = below();
  const [{ id, items }] = play.game.members;
  expect(play.refusal('unequip', { hero: id, uid: items[0].uid })).toMatch(/Make camp first\.$/);
  expect(play.refusal('fight')).toBe('That cannot be done while exploring.');
});
