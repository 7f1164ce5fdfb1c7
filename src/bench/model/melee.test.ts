import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { translateProgram } from '../../compiler/index.ts';
import { BOTS, Match, MELEE_ARENAS, meleeBoardOf } from '../../tanks/index.ts';
import { ruleset, setupOf } from '../../tanks/testing/matches.ts';
import { fullProgram } from '../../tanks/testing/programs.ts';
import { InstructionSet } from '../../vm/index.ts';
import { ModelMelee } from './melee.ts';

const match = new Match(ruleset);

// Most programs of the whole machine soon fault. These run on, and so make queues, crossfire and wrecks.
const LINES = [
  ...'MOV_F MOV_F MOV_F MOV_B ROT_L ROT_R FIRE FIRE FIRE NOP'.split(' '),
  ...['SCAN R0, R1', 'PING R2, R3 / SET R6, EDIR', 'SPOT R4, R5', 'SET R6, AMMO', 'SET R6, ID'],
  ...['SEND TURN', 'RAND R7, 99 / SEND R7', 'RECV R7, 0', 'RECV R7, 1', 'RECV R7, 2', 'RECV R7, ID'],
];
const livelyProgram = fc
  .tuple(
    fc.subarray(['ON HIT, hit', 'ON BUMP, bump']),
    fc.array(fc.constantFrom(...LINES), { minLength: 1, maxLength: 7 }),
    fc.constantFrom('JMP top', 'JMP top', 'JMP top', 'HALT'),
  )
  .map(([handlers, body, ending]) =>
    [...handlers, 'top:', ...body, ending, 'hit: OUT TURN / IRET', 'bump: ROT_R / IRET'].join(' / '),
  );

// A few tiles astride the seam and against the top.
const tile = fc.tuple(fc.constantFrom(38, 39, 0, 1, 2), fc.nat(2));
const tank = fc.record({
  source: fc.oneof({ weight: 4, arbitrary: livelyProgram }, { weight: 1, arbitrary: fullProgram }),
  facing: fc.constantFrom('E', 'S', 'W', 'N'),
  team: fc.nat(7),
});
const randomMelee = fc
  .record({
    tanks: fc.array(tank, { minLength: 2, maxLength: 8, size: 'max' }),
    tiles: fc.uniqueArray(tile, { minLength: 8, maxLength: 11, selector: String }),
    mostTeams: fc.constantFrom(2, 3, 8),
    seed: fc.nat(),
    turns: fc.integer({ min: 1, max: 60 }),
  })
  .map(({ tanks, tiles, mostTeams, ...rest }) => ({
    ...rest,
    walls: tiles.slice(8),
    tanks: tanks.map((each, at) => ({
      ...each,
      x: tiles[at][0],
      y: tiles[at][1],
      team: each.team % mostTeams,
    })),
  }))
  .filter(({ tanks }) => tanks.some(({ team }) => team !== tanks[0].team));

// Three bullets that meet, and an end with only a wreck not halted. Chance seldom brings either.
const RARE = [
  [
    { source: 'FIRE', x: 8, y: 10 },
    { source: 'FIRE', x: 12, y: 10, facing: 'W' },
    { source: 'FIRE', x: 10, y: 8, facing: 'S' },
  ],
  [
    { source: 'FIRE / FIRE / FIRE / FIRE / NOP', x: 8, y: 10 },
    { source: 'top: SEND TURN / NOP / JMP top', x: 9, y: 10 },
    { source: '', x: 11, y: 10 },
  ],
];

const stateOfMatch = () => [meleeBoardOf(match.board()), match.places(), match.outcome?.reason ?? null];
const stateOfModel = (model) => [model.board(), model.places(), model.reason];

/** The rules that only a melee has, among those that a turn reached. */
function rulesReached(events, { tanks }, before) {
  const count = (wanted) =>
    events.filter((event) => Object.entries(wanted).every(([key, value]) => event[key] === value)).length;
  const hits = events.filter(({ type }) => type === 'hit');
  return Object.entries({
    'an ally is seen': count({ type: 'scanned', found: 4 }) > 0,
    'a friend is hit': hits.some(({ tank, by }) => tank !== by && tanks[tank].team === tanks[by].team),
    "a wreck's bullet hits": hits.some(({ by }) => before[by] === 0),
    'a tank is hit twice': new Set(hits.map(({ tank }) => tank)).size < hits.length,
    'three tanks stop': count({ error: 'TANK' }) >= 3,
    'three bullets meet': count({ against: 'bullet' }) === 3,
    'a tank drives over a wreck': tanks.some(
      ({ hp, tile }) => hp > 0 && tanks.some((other) => other.hp === 0 && other.tile === tile),
    ),
    'a friend is heard': tanks.some(
      (each) =>
        each.radio !== 0 && each.mates().some((mate) => mate !== each && mate.registers[7] === each.radio),
    ),
    'a handler runs': tanks.some(({ inHandler }) => inHandler),
    'a bullet is spotted': tanks.some(({ registers }) => registers[4] > 0 && registers[5] > 0),
    'all halt with a wreck there': count({ reason: 'halted' }) > 0 && before.includes(0),
    'one team is left': count({ reason: 'destroyed' }) > 0,
  });
}

it('agrees with the ECS, turn by turn, on random melees', () => {
  const reached = new Map();
  fc.assert(
    fc.property(randomMelee, (description) => {
      const setup = setupOf(description);
      const model = new ModelMelee(setup);
      match.start(setup);
      while (!model.reason) {
        const before = model.tanks.map(({ hp }) => hp);
        model.step();
        const { events } = match.step();
        assert.deepEqual(stateOfMatch(), stateOfModel(model));
        for (const [rule, now] of rulesReached(events, model, before))
          reached.set(rule, reached.get(rule) || now);
      }
      // With no events and with laps skipped, other code runs.
      assert.equal(match.start(setup).decide().turns, model.turn);
      assert.deepEqual(stateOfMatch(), stateOfModel(model));
    }),
    { seed: 16, numRuns: 500, examples: RARE.map((tanks) => [{ tanks, turns: 20 }]) },
  );
  // Agreement means little unless the programs reach every rule.
  expect([...reached].filter(([, wasReached]) => !wasReached)).toEqual([]);
});

it.each(MELEE_ARENAS)('agrees on whole melees between the examples on $name', (arena) => {
  const language = { set: InstructionSet.of(ruleset) };
  const bots = ruleset.content(BOTS).map((bot) => translateProgram(bot, language).bytecode);
  for (let seed = 0; seed < bots.length; seed++) {
    const starts = arena.spawns.slice(0, 3 + (seed % 6));
    const programs = starts.map((_, at) => bots[(seed + 5 * at) % bots.length]);
    const teams = starts.map((_, at) => (seed % 4 === 0 ? at : at % 2));
    const setup = { programs, teams, starts, arena, seed, turnLimit: 500 };
    const model = new ModelMelee(setup);
    while (!model.reason) model.step();
    expect([match.start(setup).decide().turns, ...stateOfMatch()]).toEqual([
      model.turn,
      ...stateOfModel(model),
    ]);
  }
});
