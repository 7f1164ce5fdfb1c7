import { describe, expect, it } from 'vitest';
import { ModError, marksOf } from '../engine/index.ts';
import { describeSchedule } from '../engine/testing/describe-schedule.ts';
import { matchOf, resumed } from '../tanks/testing/matches.ts';
import { Campaign } from '../tombs/index.ts';
import { Play } from '../tombs/testing/scenes.ts';
import { arrange, describeMod, loadMods, timed } from './index.ts';
import { setOut } from './testing/playing.ts';

const mod = (id, game, parts = () => ({})) =>
  describeMod(id, (api) => ({ id, version: '1', apiVersion: 1, requires: [game].flat(), ...parts(api) }));
const reasons = ({ failures }) => failures.map(({ message }) => message);
const IDLE = { blue: 'a: NOP / JMP a', red: 'a: NOP / JMP a' };

const reopened = ({ campaign }, ruleset) =>
  new Play(Campaign.resume(ruleset, JSON.parse(JSON.stringify(campaign.snapshot()))));

describe('loading', () => {
  const head = "export default () => ({ id: 'a', version: '1', apiVersion: 1, requires: ['tanks']";
  it.each([
    ['export default (api) => ({', /"a.js" failed to parse: SyntaxError/],
    ['throw new Error("no")', /"a.js" failed to load: no/],
    ['export const mod = 1', /must begin `export default/],
    ['export default () => { id: 1 }', /What it returns must be an object/],
    [`${head}, sistems: [] })`, /sistems is not a part of a mod/],
    [`${head}, systems: [() => {}] })`, /systems.0.* must be made with/],
    ['module.exports = () => ({})', /must begin `export default/],
    ["export default (api) => api.component('A')", /A needs the first values of its fields/],
    ["export default (api) => api.resource('A')", /A needs a first value/],
    ["export default (api) => api.resource('A', { met: new Set() })", /A holds a Set/],
    ["export default (api) => [0, 1].map((n) => api.resource('A', n))", /A is declared twice/],
    [
      `${head.replace('()', '(api)')}, views: [api.tombs.view(() => [])] })`,
      /is for tanks, and uses api.tombs/,
    ],
    [`${head}, version: 1 })`, /version must be text/],
    [`${head}, apiVersion: 2 })`, /needs version 2 of the API/],
    [`${head}, requires: [] })`, /must be for one game/],
    [`//${'x'.repeat(2 ** 20)}`, /limit of 1 MiB/],
  ])('names what is wrong with file %#, and loads the others', async (source, why) => {
    const good = { name: 'b.js', source: `${head.replace("'a'", "'b'")} })` };
    const loaded = await loadMods([{ name: 'a.js', source }, good]);
    expect(reasons(loaded)).toEqual([expect.stringMatching(why)]);
    expect(loaded.tanks.mods.map(({ id }) => id)).toEqual(['b']);
  });

  it('explains a missing dependency, a cycle and a repeated id', () => {
    const arranged = arrange([
      mod('a', 'gone'),
      mod('b', 'c'),
      mod('c', 'b'),
      mod('d', 'tanks'),
      mod('d', 'tombs'),
      mod('e', 'a'),
    ]);
    expect(
      reasons(arranged).map((reason) =>
        /"(\w)".*(same id|cycle|"\w+", which is not)/.exec(reason).slice(1).join(' '),
      ),
    ).toEqual([
      ...['d same id', 'd same id', 'a "gone", which is not', 'e "a", which is not', 'b cycle', 'c cycle'],
    ]);
  });

  it('orders systems by phase, dependency and id, and lets one be replaced or switched off', () => {
    const system = (name, phase, options) => (api) => ({
      systems: [api.tanks.system(name, phase, () => {}, options)],
    });
    const mods = [
      mod('a', 'z', system('A', 'upkeep')),
      mod('z', 'tanks', system('Z', 'upkeep')),
      mod('m', 'tanks', system('M', 'upkeep')),
      mod('r', 'tanks', system('Quiet', 'judge', { replaces: 'ErrorReportSystem' })),
      mod('s', 'tanks', () => ({ disables: ['FireSystem'] })),
    ];
    for (const given of [mods, mods.toReversed()]) {
      const order = describeSchedule(arrange(given).tanks, 'turn');
      expect(order).toMatch(/fire: \(none\).*upkeep: M, Z, A\njudge: Quiet, RefereeSystem/s);
    }
    expect(reasons(arrange([mod('s', 'tanks', () => ({ disables: ['Fire'] }))]))[0]).toMatch('FireSystem');
  });
});

describe('in Assembly Tanks', () => {
  const dice = mod('dice', 'tanks', (api) => {
    const Pip = api.component('Pip', { x: 0, y: 0 });
    const roll = (game, tank, register) => {
      tank.set(register, game.all(Pip).length);
      game.add(Pip, { x: game.random(40), y: tank.y });
    };
    return {
      content: {
        instructions: [
          {
            name: 'ROLL',
            operands: ['writable'],
            action: true,
            summary: 'Rolls.',
            run: roll,
          },
        ],
      },
      systems: [api.tanks.system('Builder', 'begin', (game) => game.setWall(1, 12, true))],
      views: [
        api.tanks.view((game) => game.all(Pip).map(({ x, y }) => ({ shape: 'disc', x, y, colour: 'red' }))),
      ],
    };
  });

  it('a mod adds an instruction, entities, walls and drawing, which a snapshot keeps', () => {
    const { tanks } = arrange([dice]);
    const match = matchOf({ blue: 'ROLL R0 / ROLL R1 / ROLL R2 / SCAN R3, R0', red: '' }, tanks);
    match.step();
    const copy = resumed(tanks, match.snapshot());
    expect(match.result().blue.registers).toMatchObject({ R1: 1, R2: 2, R3: 1 });
    expect(copy.result()).toEqual(match.result());
    expect(marksOf(copy.world)).toEqual(marksOf(match.world));
    expect(marksOf(match.world)).toHaveLength(3);
  });

  it('a failure is named, and leaves the match at the end of the turn before', () => {
    const spoil = ({ turn, tanks: [blue] }) => {
      blue.hp -= turn < 1 ? 1 : 0.5;
    };
    const match = matchOf(
      IDLE,
      arrange([mod('half', 'tanks', (api) => ({ systems: [api.tanks.system('Halver', 'upkeep', spoil)] }))])
        .tanks,
    );
    match.step();
    const before = match.snapshot();
    expect(() => match.step()).toThrow(ModError);
    expect(() => match.step()).toThrow(/"half" failed in Halver: RangeError: A tank's hp/);
    expect(match.snapshot()).toEqual(before);
  });

  it('each system can be timed', () => {
    let now = 0;
    const [ruleset, costs] = timed(arrange([dice]).tanks, () => now++);
    matchOf({ ...IDLE, turns: 10 }, ruleset).playOut();
    expect([costs.get('Builder'), costs.get('VMSystem')]).toEqual([
      { calls: 1, time: 1 },
      { calls: 10, time: 10 },
    ]);
  });
});

describe('in the Tombs', () => {
  const pedometer = mod('pedometer', 'tombs', (api) => {
    const [Blisters, Cairn, Steps] = [
      api.component('Blisters', { count: 0 }),
      api.component('Cairn', { at: null }),
      api.resource('Steps', 0),
    ];
    function wear(game) {
      game.resource(Steps).value++;
      game.of(Blisters, game.party[0]).count++;
      game.add(Cairn, { at: game.position });
    }
    const offers = (game) => [{ label: 'A pebble', price: 5, run: () => game.give('pebble') }];
    return {
      ...{
        systems: [api.tombs.system('Pedometer', 'upkeep', wear)],
      },
      content: {
        items: [
          { name: 'pebble', title: 'Pebble', vague: 'stone', description: 'Round.', price: 1, depth: 0 },
        ],
        places: [{ name: 'quarry', title: 'Quarry', description: 'Stones.', offers }],
      },
      commands: { pay: api.tombs.command((game, { gold }) => Object.assign(game, { gold })) },
      views: [
        api.tombs.view((game) => [
          {
            shape: 'hud',
            text: `${game.resource(Steps).value} ${game.of(Blisters, game.party[0]).count} ${game.all(Cairn).length}`,
          },
        ]),
      ],
    };
  });
  const [modded, plain] = [arrange([pedometer]).tombs, arrange([]).tombs];

  it("a disabled mod's data is carried along, and returns with it", () => {
    const play = setOut(modded);
    play.do('search');
    play.do('search');
    const without = reopened(play, plain);
    without.do('search');
    expect(marksOf(reopened(reopened(without, plain), modded).game.world)).toEqual([
      { shape: 'hud', text: '2 2 2' },
    ]);
  });

  it('a place sells, and a save that holds what it sold names the mod', () => {
    const play = setOut(modded);
    play.do('interact');
    const offer = { place: 'quarry', offer: 0 };
    expect(play.refusal('patronise', offer)).toMatch('costs 5 gold');
    play.do('pay', { gold: 7 });
    play.do('patronise', offer);
    expect(play.game.party.gold).toBe(2);
    expect(() => reopened(play, plain)).toThrow(
      'needs the mod "pedometer", version 1: its "pebble" is in use',
    );
  });

  it.each([
    [(game) => game.give('moon'), /"bad" failed in Bad: "moon" is not among the items/],
    [(game, Junk) => Object.assign(game.resource(Junk), { value: () => {} }), /"bad" failed during "search"/],
  ])('a step that fails half way is undone whole', (run, why) => {
    const bad = mod('bad', 'tombs', (api) => {
      const Junk = api.resource('Junk', null);
      return { systems: [api.tombs.system('Bad', 'upkeep', (game) => run(game, Junk))] };
    });
    const { campaign } = setOut(arrange([bad]).tombs);
    const before = campaign.snapshot();
    const heroes = campaign.game.members;
    const names = heroes.map(({ name }) => name);
    expect(campaign.send({ type: 'search' })).toEqual({
      ok: false,
      mod: 'bad',
      reason: expect.stringMatching(why),
    });
    expect(campaign.snapshot()).toEqual(before);
    expect(heroes.map(({ name }) => name)).toEqual(names);
    expect(campaign.send({ type: 'turn', way: 'left' }).ok).toBe(true);
  });
});
