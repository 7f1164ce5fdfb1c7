import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ALLY, ENEMY, Match, verdictOf } from '../index.ts';
import { matchOf, randomMelee, resumed, ruleset, setupOf } from '../testing/matches.ts';

const IDLE = 'a: NOP / JMP a';
const GUNNER = 'a: FIRE / JMP a';
const tank = (x, y, source = IDLE, more = {}) => ({ x, y, source, ...more });

it('plays a lone tank until it halts, with nobody to see or ping', () => {
  const result = matchOf({ tanks: [tank(3, 3, 'SCAN R0, R1 / PING R2, R3 / MOV_F')] }).result();
  expect(result).toMatchObject({
    reason: 'halted',
    turns: 4,
    tanks: [{ x: 4, registers: { R0: 40, R1: 0, R2: -1, R3: -1 } }],
  });
});

it('ends when a lone tank has shot itself three times', () => {
  expect(matchOf({ tanks: [tank(3, 3, GUNNER)] }).result()).toMatchObject({
    winner: 'draw',
    reason: 'destroyed',
  });
});

it('tells a teammate from an enemy, and pings the nearest enemy the short way round', () => {
  const looker = 'SCAN R0, R1 / PING R2, R3';
  const tanks = [
    tank(1, 5, looker, { team: 0 }),
    tank(3, 5, looker, { team: 0 }),
    tank(7, 5, IDLE, { team: 1 }),
    tank(38, 6, IDLE, { team: 1 }),
  ];
  expect(matchOf({ tanks, turns: 2 }).result().tanks.slice(0, 2)).toMatchObject([
    { registers: { R0: 2, R1: ALLY, R2: 38, R3: 6 } },
    { registers: { R0: 4, R1: ENEMY, R2: 7, R3: 5 } },
  ]);
});

it('stops a queue behind a wall, and destroys three bullets that meet', () => {
  const queue = matchOf({
    tanks: [4, 3, 2].map((x) => tank(x, 5, 'MOV_F')),
    walls: [[5, 5]],
    turns: 1,
  }).result();
  expect(queue.tanks.map(({ x, error }) => `${x} ${error}`)).toEqual(['4 WALL', '3 TANK', '2 TANK']);
  const match = matchOf({
    tanks: [tank(8, 10, 'FIRE'), tank(12, 10, 'FIRE', { facing: 'W' }), tank(10, 8, 'FIRE', { facing: 'S' })],
  });
  match.step();
  expect(match.board().bullets).toEqual([]);
});

it('takes a destroyed tank off the field, and plays on until one team is left', () => {
  const match = matchOf({
    tanks: [tank(5, 5, GUNNER), tank(6, 5, 'a: ADD R0, 1 / NOP / JMP a'), tank(7, 5)],
  });
  const result = match.result();
  expect(result).toMatchObject({
    winner: 'blue',
    reason: 'destroyed',
    turns: 6,
    tanks: [{ hp: 3 }, { hp: 0, x: 6, registers: { R0: 3 } }, { hp: 0 }],
  });
  expect(verdictOf(result).why).toBe('The last enemy was destroyed on turn 6. Blue has 3 HP left.');
});

it('gives eight tanks to the team that is left, or that has more HP, by its letter', () => {
  const tanks = [0, 1, 2, 3].flatMap((y) => [tank(6, y, IDLE, { team: 4 }), tank(5, y, GUNNER, { team: 2 })]);
  const result = matchOf({ tanks }).result();
  expect([result.reason, result.turns, verdictOf(result).headline]).toEqual(['destroyed', 3, 'Team C wins']);
  expect(verdictOf(matchOf({ tanks, turns: 1 }).result()).why).toBe(
    'Time ran out after turn 1, and Team C had more HP: 12 to 8.',
  );
});

it.each([
  [{ programs: [] }, 'A match has 1 to 8 tanks.'],
  [{ starts: undefined }, 'There are 3 tanks, and too few starts for them.'],
  [{ teams: [0, 8, 1] }, 'Each tank needs a team from 0 to 7.'],
  [{ starts: [0, 1, 1].map((x) => ({ x, y: 0, facing: 'E' })) }, 'Red and green both start on one tile'],
  [
    { starts: [0, 1, 40].map((x) => ({ x, y: 0, facing: 'E' })) },
    'The green start, at x 40 and y 0, is on a wall.',
  ],
])('refuses %j', (change, reason) => {
  const setup = setupOf({ tanks: [0, 1, 2].map((x) => tank(x, 0)) });
  expect(() => new Match(ruleset).start({ ...setup, ...change })).toThrow(reason);
});

it('ends the same when it skips laps, and when it is resumed from a snapshot', () => {
  fc.assert(
    fc.property(randomMelee, (melee) => {
      const description = { ...melee, turns: 300 };
      const [slow, quick, paused] = [0, 1, 2].map(() => matchOf(description));
      const result = slow.result();
      expect({ ...quick.decide(), ...quick.board() }).toEqual(result);
      while (paused.turn < melee.turns && !paused.outcome) paused.step();
      expect(resumed(ruleset, paused.snapshot(), Match).result()).toEqual(result);
    }),
    { seed: 3, numRuns: 100 },
  );
});
