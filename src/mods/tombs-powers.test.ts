import { describe, expect, it } from 'vitest';
import { AbsentModError } from '../engine/index.ts';
import { FACINGS } from '../grid/index.ts';
import { Campaign } from '../tombs/index.ts';
import { only, range, typesOf } from '../tombs/testing/scenes.ts';
import firebrand from './examples/firebrand.ts';
import { inTownWith, linger, rulesWith, setOut } from './testing/playing.ts';

const head = { id: 'trial', version: '1', apiVersion: 1, requires: ['tombs'] };

/** The rules with one mod, whose systems are `[phase, run, options]`. */
function withSystems(make) {
  const system =
    (api) =>
    ([phase, run, options], i) =>
      api.tombs.system(`Trial${i}System`, phase, run, options);
  return rulesWith((api) => ({
    ...head,
    content: { monsters: [{ name: 'ghoulet', level: 1 }] },
    systems: make(api.tombs.components, api).map(system(api)),
  })).tombs;
}

function inBattle(ruleset, bands = [['ghoulet', 3]]) {
  const play = setOut(ruleset);
  const monsters = play.meet(bands);
  for (const each of [...play.game.members, ...monsters]) Object.assign(each, { hp: 500, maxHp: 500 });
  return { play, monsters };
}

describe('built-in components', () => {
  it('are queried together, with the fields of them all', () => {
    const seen = [];
    const play = setOut(
      withSystems(({ Hero, Vitals }) => [
        [
          'upkeep',
          (game) => seen.push(...game.all(Hero, Vitals).map(({ id, name, hp }) => ({ id, name, hp }))),
        ],
      ]),
    );
    linger(play, 1);
    expect(seen).toEqual(play.game.heroes.all().map(({ id, name, hp }) => ({ id, name, hp })));
  });

  it.each([
    ['Vitals', (game, { Vitals }) => (game.all(Vitals)[0].hp = 9999)],
    ['a list in a Pack', (game, { Pack }) => game.all(Pack)[0].items.pop()],
    ["the party's Position", (game, { Party, Position }) => (game.all(Party, Position)[0].x = 3)],
    ['a Hero, by removing it', (game, { Hero }) => game.remove(Hero, game.party[0])],
  ])('refuse a change to %s, and the step is undone', (_, change) => {
    const play = setOut(withSystems((components) => [['upkeep', (game) => void change(game, components)]]));
    const before = play.campaign.snapshot();
    expect(play.campaign.send({ type: 'search' })).toMatchObject({ ok: false, mod: 'trial' });
    expect(play.campaign.snapshot()).toEqual(before);
  });

  it('let a patrol be moved and turned', () => {
    const play = setOut(
      withSystems(({ Patrol, Position }) => [
        ['upkeep', (game) => void Object.assign(game.all(Patrol, Position)[0], { x: 7, y: 9, facing: 'W' })],
      ]),
    );
    play.do('search');
    const { tile, facing } = play.reloaded().game.patrols.all()[0];
    expect([tile, FACINGS[facing]]).toEqual([9 * 30 + 7, 'W']);
  });
});

describe("a mod's own body", () => {
  const contacts = [];
  const rules = withSystems(({ Position, Body }, api) => {
    const Boulder = api.component('Boulder', { x0: 0 });
    return [
      ['begin', (game) => void game.add([Boulder, Position, Body], {})],
      ['steer', (game) => Object.assign(game.all(Boulder, Body)[0], { heading: 'W' })],
      [
        'upkeep',
        (game) => {
          const [{ id, x, y }] = game.all(Boulder, Position);
          for (const { kind } of game.contacts.filter((contact) => contact.id === id))
            contacts.push([kind, game.isOpen(x, y, 'W')]);
        },
      ],
    ];
  });

  it('rolls until a wall stops it, and the mod reads the contact', () => {
    linger(setOut(rules), 31);
    expect(contacts.at(-1)).toEqual(['wall', false]);
  });

  it('is set aside while the mod is disabled, and comes back where it was', () => {
    const play = setOut(rules);
    linger(play, 1);
    const boulderIn = ({ campaign }) =>
      campaign.snapshot().entities.find(({ components }) => components.Boulder);
    const without = play.reloaded(rulesWith().tombs);
    linger(without, 3);
    expect(boulderIn(without.reloaded(rules)).components).toEqual(boulderIn(play).components);
  });
});

it('a system sees each event once, in order', () => {
  const seen = [];
  const note = (game) => void seen.push(...game.events.map(({ type }) => type));
  const { play } = inBattle(withSystems(() => [['reckon', note]]));
  seen.length = 0;
  const events = range(3).flatMap(() => play.round());
  expect(seen).toEqual(typesOf(events));
  expect(seen).toContain('roundBegan');
});

describe('a blow', () => {
  it('can be made to miss', () => {
    const miss = ({ Blow }) => [['aim', (game) => Object.assign(game.all(Blow)[0], { lands: false })]];
    const { play } = inBattle(withSystems(miss));
    const events = range(4).flatMap(() => play.round());
    expect([only('struck', events), only('missed', events).length > 0]).toEqual([[], true]);
  });

  it('can be turned on another target, before the built-in systems of its phase', () => {
    const { play } = inBattle(
      withSystems(({ Blow }) => [
        [
          'aim',
          (game) => Object.assign(game.all(Blow)[0], { target: game.party[5].id }),
          { before: 'AccuracySystem' },
        ],
      ]),
    );
    const hits = only(
      'struck',
      range(6).flatMap(() => play.round()),
    );
    expect(new Set(hits.map(({ target }) => target.id))).toEqual(new Set([play.game.members[5].id]));
  });

  it('is dealt by poison too, and never heals', () => {
    const kinds = [];
    function cancel(game, Blow) {
      const [blow] = game.all(Blow);
      kinds.push(blow.kind);
      blow.damage = -50;
    }
    const { play } = inBattle(withSystems(({ Blow }) => [['modify', (game) => cancel(game, Blow)]]));
    Object.assign(play.game.members[5], { hp: 100, statuses: ['poisoned'] });
    play.round();
    expect([kinds.at(-1), play.game.members[5].hp]).toEqual(['status', 100]);
  });
});

it.each([
  ['react', 'such as "modify"', (game, { Blow }) => Object.assign(game.all(Blow)[0], { damage: 1 })],
  [
    'aim',
    'no field "dmg". The fields are: kind,',
    (game, { Blow }) => Object.assign(game.all(Blow)[0], { dmg: 1 }),
  ],
  ['aim', 'Use game.affect', (game) => Object.assign(game.party[0], { hp: 1 })],
])('a slip in %s is refused with: %s', (phase, advice, slip) => {
  const { play } = inBattle(withSystems((components) => [[phase, (game) => slip(game, components)]]));
  expect(() => play.round()).toThrow(advice);
});

it('an entity can be logged', () => {
  const logged = [];
  const log = (Deeds) => (game) => logged.push(JSON.stringify(game.of(Deeds, game.party[0])));
  const play = setOut(withSystems(({ Deeds }) => [['begin', log(Deeds)]]));
  expect(JSON.parse(logged[0])).toEqual({ id: play.game.members[0].id, kills: 0, battles: 0, deepest: 1 });
});

describe('orders', () => {
  it("replace a hero's, and one that cannot be obeyed gives its reason", () => {
    const replies = [];
    function command(game) {
      replies.push(game.order(game.party[0], { do: 'attack', target: game.monsters[0] }));
      replies.push(game.order(game.party[0], { do: 'flee' }));
    }
    const { play } = inBattle(withSystems(() => [['orders', command]]));
    const swings = play.round().filter(({ type, by }) => ['struck', 'missed'].includes(type) && by.hero);
    expect(swings.map(({ by }) => by.id)).toEqual([play.game.members[0].id]);
    expect(replies).toEqual([undefined, 'A hero cannot flee.']);
  });

  it('make monsters wait, or flee', () => {
    const tell = (game) => game.monsters.map((each) => game.order(each, { do: game.gold ? 'wait' : 'flee' }));
    const { play } = inBattle(withSystems(() => [['orders', (game) => void tell(game)]]));
    play.game.party.gold = 1;
    for (const _ of range(6)) play.round();
    expect(play.game.members.map(({ hp }) => hp)).toEqual(new Array(6).fill(500));
    play.game.party.gold = 0;
    play.round();
    expect(play.mode).toBe('exploring');
  });
});

describe('the end of a battle', () => {
  it.each(['won', 'retreated'])('is for a mod to decide: %s', (result) => {
    const { play } = inBattle(withSystems(() => [['afflict', (game) => game.endBattle(result)]]));
    expect(only('battleEnded', play.round())).toMatchObject([{ result }]);
    expect([play.mode, play.reloaded().mode]).toEqual(['exploring', 'exploring']);
  });

  it('is put off by monsters that are summoned as the last one falls', () => {
    function reinforce(game) {
      if (game.mode === 'battle' && game.monsters.length === 0)
        game.summon([{ monster: 'ghoulet', count: 2 }]);
    }
    const { play, monsters } = inBattle(
      withSystems(() => [['reckon', reinforce]]),
      ['ghoulet'],
    );
    Object.assign(monsters[0], { hp: 1, statuses: ['poisoned'] });
    expect(typesOf(play.round())).toContain('died');
    expect([play.mode, play.game.monsters.all().filter(({ hp }) => hp > 0).length]).toEqual(['battle', 2]);
  });
});

describe("a mod's names win over the game's", () => {
  it('for content', () => {
    const content = { monsters: [{ name: 'jackdaw', level: 1, hp: '77' }] };
    const [jackdaw] = setOut(rulesWith(() => ({ ...head, content })).tombs).meet(['jackdaw']);
    expect(jackdaw.maxHp).toBe(77);
  });

  it('for a component, a resource and a system, beside which the game goes on', () => {
    const { tombs } = rulesWith((api) => {
      const [Party, Progress] = [api.component('Party', { hats: 2 }), api.resource('Progress', 0)];
      function celebrate(game) {
        game.resource(Progress).value += game.of(Party, game.party[0]).hats;
        game.say(`${game.resource(Progress).value} hats`);
      }
      return { ...head, systems: [api.tombs.system('WearSystem', 'upkeep', celebrate)] };
    });
    const play = setOut(tombs);
    linger(play, 1);
    const again = play.reloaded();
    expect([linger(again, 1), again.game.party.steps]).toEqual([['4 hats'], 2]);
  });
});

it("a save with a mod's class, race and status waits for the mod, or goes on without them", () => {
  const play = inTownWith(rulesWith(firebrand).tombs);
  const [hero] = play.game.members;
  Object.assign(hero, { heroClass: 'firebrand', race: 'ashborn' });
  play.enter();
  play.meet(['jackdaw'])[0].statuses = ['burning'];
  const [plain, snapshot] = [rulesWith().tombs, play.campaign.snapshot()];
  expect(() => Campaign.resume(plain, snapshot)).toThrow(AbsentModError);

  const { campaign, removals } = Campaign.resumeWithoutMods(plain, snapshot);
  expect(removals.things.map(({ kind }) => kind).sort()).toEqual(['class', 'race', 'status']);
  const { members, monsters } = Campaign.resume(plain, campaign.snapshot()).game;
  expect([members[0].name, members[0].heroClass, monsters.all()[0].statuses]).toEqual([
    hero.name,
    'fighter',
    [],
  ]);
});
