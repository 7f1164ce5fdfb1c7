import { describe, expect, it } from 'vitest';
import { marksOf } from '../engine/index.ts';
import {
  ARENAS,
  BOTS,
  DEFAULT_ARENA,
  judge,
  LESSONS,
  Match,
  rulesOfLesson,
  verdictOf,
} from '../tanks/index.ts';
import { afterTurn } from '../tanks/recording/index.ts';
import { matchOf, resumed, setupOf } from '../tanks/testing/matches.ts';
import { recordingOf } from '../tanks/testing/recordings.ts';
import captureTheFlag from './examples/capture-the-flag.ts';
import conveyors from './examples/conveyors.ts';
import crates from './examples/crates.ts';
import slalom from './examples/slalom.ts';
import { IDLE, rulesWith } from './testing/playing.ts';

const at = (x, y, facing = 'E') => ({ x, y, facing });

/** A mod with one system for each phase given. Each gets the game, the built-in components and one of the mod's. */
const modOf = (phases, content) => (api) => {
  const kinds = { ...api.tanks.components, Own: api.component('Own', {}) };
  const systems = Object.entries(phases).map(([phase, run]) =>
    api.tanks.system(phase, phase, (game) => run(game, kinds)),
  );
  return { id: 'test', version: '1', apiVersion: 1, requires: ['tanks'], systems, content };
};
const rulesOf = (...parts) => rulesWith(modOf(...parts)).tanks;

it("lets a mod clone a tank, and says why the tank's own place cannot be set", () => {
  const clones = [];
  const rules = rulesOf({
    upkeep(game) {
      const [blue] = game.tanks;
      clones.push(structuredClone(blue), { ...blue });
      blue.hp = 1;
      expect(() => blue.x++).toThrow('its x cannot be set');
    },
  });
  const match = matchOf({ blue: 'MOV_F', red: IDLE }, rules);
  match.step();
  const blue = { id: expect.any(Number), number: 0, team: 0, side: 'blue', hp: 3, ...at(1, 12) };
  expect(clones).toStrictEqual([blue, blue]);
  expect(match.board().blue.hp).toBe(1);
});

it('moves and turns tanks and bullets, and a replay knows where they came from', () => {
  const rules = rulesOf({
    upkeep(game, { Position }) {
      if (game.turn > 0) return;
      Object.assign(game.of(Position, game.tanks[1]), at(2, 9, 'S'));
      game.of(Position, game.bullets[0]).facing = 'N';
    },
  });
  const recording = recordingOf({ blue: 'FIRE', red: IDLE }, rules);
  expect(recording.frameAt(afterTurn(3)).board.tanks[1]).toMatchObject({ ...at(2, 9, 'S'), hp: 2 });
  expect(recording.frameAt(afterTurn(1)).origins[1]).toEqual(at(39, 13, 'W'));
});

it('reads events, contacts and CPUs, even in a match that nobody watches, and removes a bullet', () => {
  const seen = [];
  const rules = rulesOf({
    upkeep(game, { Tank, Processor, Bullet }) {
      const [{ error, registers }] = game.all(Tank, Processor);
      seen.push([game.events.map(({ type }) => type).join(), game.contacts, error, registers.R0]);
      for (const bullet of game.all(Bullet)) game.remove(Bullet, bullet);
    },
  });
  const match = matchOf({ blue: 'SET R0, 7 / MOV_F', red: 'FIRE', walls: [[1, 12]], turns: 1 }, rules);
  match.decide();
  expect(seen).toEqual([['fired,flew,flew', [{ kind: 'wall', id: 1, other: 1 }], 'WALL', 7]]);
  expect(match.board().bullets).toEqual([]);
});

it.each([
  [true, { x: 0, error: 'WALL', registers: { R0: 1, R1: 1 } }, 3],
  [false, { x: 1, error: null, registers: { R0: 4, R1: 2 } }, 2],
])('treats a body with solid: %s as a wall, or as nothing', (solid, blue, hp) => {
  const rules = rulesOf({
    begin: (game, { Own, Position, Body }) => game.add([Own, Position, Body], { x: 1, y: 12, solid }),
  });
  const match = matchOf(
    { blue: 'SCAN R0, R1 / FIRE / MOV_F', red: IDLE, starts: { red: at(4, 12) }, turns: 3 },
    rules,
  );
  match.step();
  expect(resumed(rules, match.snapshot()).result()).toMatchObject({ blue, red: { hp }, bullets: [] });
});

it('ends a match for a team, overrules the referee, and cannot end one that has not begun', () => {
  const tanks = [0, 1, 1].map((team, x) => ({ x, y: 0, source: IDLE, team }));
  const early = rulesOf({
    upkeep: (game) => game.turn === 4 && game.endMatch(game.tanks[2], 'Five is enough.'),
  });
  const result = matchOf({ tanks }, early).result();
  expect([result.turns, verdictOf(result)]).toEqual([
    5,
    { headline: 'Team B wins', why: 'Five is enough.', notes: [] },
  ]);

  const judge = (game) =>
    game.events.some(({ type }) => type === 'ended') && game.endMatch(game.tanks[0], 'Mine.');
  expect(matchOf({ tanks, turns: 3 }, rulesOf({ judge })).decide()).toMatchObject({
    winner: 'blue',
    turns: 3,
  });
  expect(() => matchOf({ tanks }, rulesOf({ begin: (game) => game.endMatch(null, 'No.') }))).toThrow(
    'before its first turn',
  );
  expect(() => matchOf({ tanks }, rulesOf({ upkeep: (game) => game.endMatch(1, 'No.') })).step()).toThrow(
    'must be a tank',
  );
});

it('gives copies of tanks and bullets, which stay where they were', () => {
  const kept = [];
  const rules = rulesOf({ upkeep: (game) => kept.push([game.tanks[0], game.bullets[0]]) });
  matchOf({ blue: 'FIRE / MOV_F / MOV_F', red: IDLE, turns: 3 }, rules).result();
  expect(kept.map((pieces) => pieces.map(({ x }) => x))).toEqual([
    [0, 2],
    [1, 4],
    [2, 6],
  ]);
  expect(() => Object.assign(kept[0][0], { x: 5 })).toThrow('game.of(Position, tank)');
});

it("gives an event's tanks as tanks, so that one can be named the winner", () => {
  function firstBlood(game) {
    for (const { type, by } of game.events) if (type === 'hit') game.endMatch(by, 'First blood.');
  }
  const shot = { blue: IDLE, red: 'FIRE', starts: { red: at(4, 12, 'W') } };
  expect(matchOf(shot, rulesOf({ upkeep: firstBlood })).result()).toMatchObject({
    winner: 'red',
    reason: 'mod',
  });
});

it('cannot mend a wreck', () => {
  const tanks = [0, 1, 2].map((x) => ({ x, y: 0, source: IDLE }));
  const rules = rulesOf({ upkeep: (game) => Object.assign(game.tanks[2], { hp: game.turn }) });
  expect(matchOf({ tanks, turns: 9 }, rules).result()).toMatchObject({
    turns: 9,
    tanks: [{ hp: 3 }, { hp: 3 }, { hp: 0 }],
  });
});

it.each(['WAIT', 'PING', 'ADD'])("lets a mod's %s win over the built-in one", (name) => {
  const rules = rulesOf(
    {},
    { instructions: [{ name, summary: 'Mine.', run: (_, tank) => tank.set(0, 42) }] },
  );
  expect(matchOf({ blue: `NOP / ${name}`, red: '' }, rules).result().blue.registers.R0).toBe(42);
});

it("judges a mod's lesson for one tank without another mod's system, which counts on two", () => {
  const { tanks } = rulesWith(slalom, modOf({ upkeep: (game) => game.tanks[1].hp }));
  const lesson = tanks.content(LESSONS).at(-1);
  expect(judge(rulesOfLesson(tanks, lesson), lesson, lesson.solution).stars).toBe(3);
});

describe('conveyors', () => {
  const { tanks } = rulesWith(conveyors);
  const belts = tanks.content(ARENAS).find(({ name }) => name === 'conveyors');
  const tanksAfter = (turns, blue, arena = belts) =>
    new Match(tanks).start({ ...setupOf({ blue, red: IDLE, turns }), arena }).result().tanks;

  it('carry both tanks from their starts, round a corner and home again', () => {
    expect(tanksAfter(1, IDLE)).toMatchObject([at(1, 12), at(38, 13, 'W')]);
    expect(tanksAfter(18, IDLE)).toMatchObject([at(16, 10), at(23, 15, 'W')]);
    expect(tanksAfter(46, IDLE)).toMatchObject([at(0, 12), at(39, 13, 'W')]);
  });

  it('let a tank drive off, and are in no other arena', () => {
    expect(tanksAfter(9, 'ROT_R / MOV_F')[0]).toMatchObject(at(1, 13, 'S'));
    expect(tanksAfter(9, IDLE, DEFAULT_ARENA)[0]).toMatchObject(at(0, 12));
  });
});

describe('crates', () => {
  const { tanks } = rulesWith(crates);
  const inRow = (match) =>
    marksOf(match.world)
      .filter(({ y, size }) => y === 12 && size === 0.9)
      .map(({ x }) => x);
  const [first] = inRow(matchOf({ blue: '', red: '' }, tanks));

  it('are pushed as far as a wall', () => {
    const match = matchOf(
      { blue: 'a: MOV_F / JMP a', red: IDLE, walls: [[first + 2, 12]], turns: 30 },
      tanks,
    );
    expect([match.result().blue, inRow(match)[0]]).toMatchObject([{ x: first, error: 'WALL' }, first + 1]);
  });

  it('stop two bullets, and then are gone', () => {
    const starts = { blue: at(first - 1, 12), red: at(first + 1, 12) };
    const match = matchOf({ blue: 'FIRE / FIRE / FIRE', red: IDLE, starts }, tanks);
    const turns = [1, 2, 3].map(() => match.step() && [inRow(match).includes(first), match.board().red.hp]);
    expect(turns).toEqual([
      [true, 3],
      [false, 3],
      [false, 2],
    ]);
  });
});

describe('capture the flag', () => {
  const { tanks } = rulesWith(captureTheFlag);
  const runner = tanks.content(BOTS).at(-1).source;
  const starts = { blue: at(5, 5), red: at(9, 5) };

  it('is won by the tank that brings the flag home', () => {
    const result = matchOf({ blue: runner, red: 'ROT_R / MOV_F', starts }, tanks).result();
    expect(result).toMatchObject({ winner: 'blue', reason: 'mod', turns: 10, blue: { x: 5, hp: 3 } });
  });

  it('sends the flag back when its carrier is hit', () => {
    const red = 'MOV_F / ROT_L / ROT_L / NOP / FIRE';
    const match = matchOf(
      { blue: 'MOV_F / MOV_F / MOV_F / MOV_F / a: MOV_B / JMP a', red, starts, turns: 8 },
      tanks,
    );
    expect([match.result().reason, match.board().blue, marksOf(match.world)[1].x]).toMatchObject([
      'turn-limit',
      { x: 5, hp: 2 },
      9,
    ]);
  });
});
