import { expect, it } from 'vitest';
import { arenasByPair, pairProblem, spawnsProblem, toArena, verdictOf } from '../index.ts';
import { arenaWith, matchOf } from '../testing/matches.ts';
import { cases } from './fixtures/melee-turns.json';

const pose = (x, y, facing = 'E') => ({ x, y, facing });

it.each(cases)('$name', ({ programs, spawns, teams, walls, turns, expect: expected }) => {
  const tanks = programs.map((source, at) => ({ source, ...spawns[at], team: teams?.[at] }));
  const match = matchOf({ tanks, walls, turns });
  expect({ ...match.result(), places: match.places() }).toMatchObject(expected);
});

it('keeps the error of the turn in which a tank fell, for that turn only', () => {
  const match = matchOf({
    walls: [[6, 5]],
    tanks: [
      { source: 'a: MOV_F / JMP a', ...pose(5, 5) },
      { source: 'a: FIRE / JMP a', ...pose(3, 5) },
      { source: 'a: NOP / JMP a', ...pose(20, 20) },
    ],
  });
  const errors = [1, 2, 3, 4].map(() => {
    const reported = match.step().events.some(({ type, tank }) => type === 'error' && tank === 0);
    return [match.board().tanks[0].error, reported];
  });
  expect(errors.slice(2)).toEqual([
    ['WALL', true],
    [null, false],
  ]);
});

it.each([
  ['top: NOP / JMP top', 'Time ran out after turn 9, with the leaders on 3 HP each.'],
  ['', 'All the remaining programs had halted by turn 4, with the leaders on 3 HP each.'],
])('explains a draw that a third tank has no share in', (source, why) => {
  const tanks = [
    { source: 'FIRE / FIRE / FIRE', ...pose(1, 1) },
    { source: '', ...pose(2, 1) },
    { source, ...pose(9, 9) },
  ];
  expect(verdictOf(matchOf({ tanks, turns: 9 }).result()).why).toBe(why);
});

it('gives an arena for each start pair', () => {
  const pairs = [{ blue: pose(1, 1), red: pose(2, 2, 'N') }];
  const arena = toArena(arenaWith([], { pairs, spawns: [pose(1, 1), pose(3, 3)] }));
  expect(arenasByPair(arena)).toEqual([arena, { name: 'test', rows: arena.rows, ...pairs[0] }]);
  expect(arenasByPair(arena, 1)).toEqual([arena]);
  expect([pairProblem(arena, 2), pairProblem(arena, 3)]).toEqual([
    undefined,
    expect.stringContaining('has 2 start pairs'),
  ]);
  expect([spawnsProblem(arena, 2), spawnsProblem(arena, 3)]).toEqual([
    undefined,
    expect.stringContaining('only 2 spawns'),
  ]);
});

it.each([
  [{ pairs: [{ blue: pose(1, 1) }] }, 'The red start of pair 2 must be an object'],
  [
    { pairs: [{ blue: pose(1, 1), red: pose(9, 9) }] },
    'The red start of pair 2, at x 9 and y 9, is on a wall.',
  ],
  [{ pairs: [{ blue: pose(1, 1), red: pose(1, 1) }] }, 'In pair 2, blue and red both start on one tile'],
  [{ pairs: new Array(16).fill({ blue: pose(1, 1), red: pose(2, 1) }) }, 'of 1 to 15'],
  [{ spawns: [pose(1, 1)] }, 'of 2 to 8'],
  [
    { spawns: [pose(1, 1), pose(2, 1), pose(1, 1)] },
    'Among the spawns, blue and green both start on one tile',
  ],
  [{ spawns: [pose(1, 1), pose(40, 1)] }, 'The red spawn (number 2) needs "x"'],
])('refuses an arena with %j', (starts, message) => {
  expect(() => toArena(arenaWith([[9, 9]], starts))).toThrow(message);
});
