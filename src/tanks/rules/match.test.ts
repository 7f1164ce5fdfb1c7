import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Match, verdictOf } from '../index.ts';
import { matchOf, randomMatch, resumed, ruleset, setupOf } from '../testing/matches.ts';
import turns from './fixtures/tank-turns.json';

const IDLE = 'a: NOP / JMP a';
const at = (x, y, facing) => ({ x, y, facing });

describe('the reference cases', () => {
  it.each(turns.cases)('$name', (description) => {
    expect(matchOf(description).result()).toMatchObject(description.expect);
  });
});

it.each([
  {
    name: 'only the tank that was moving gets ERR: TANK',
    blue: 'MOV_F',
    red: 'ROT_L',
    starts: { blue: at(5, 5, 'E'), red: at(6, 5, 'W') },
    turns: 1,
    expected: { blue: { x: 5, error: 'TANK' }, red: { facing: 'S', error: null } },
  },
  {
    name: 'a tank can reverse onto its own bullet',
    blue: `NOP / FIRE / ${'NOP / '.repeat(18)}MOV_B / MOV_B`,
    red: IDLE,
    starts: { blue: at(5, 5, 'E') },
    turns: 21,
    expected: { blue: { x: 4, hp: 2 }, bullets: [] },
  },
  {
    name: 'a bullet destroyed this turn does not reload the gun in time',
    blue: 'FIRE / FIRE',
    red: 'NOP / MOV_F',
    starts: { blue: at(5, 5, 'E'), red: at(7, 4, 'S') },
    turns: 2,
    expected: { blue: { error: 'AMMO' }, red: { hp: 2 }, bullets: [] },
  },
  {
    name: 'a bullet that ends in a wall does not take another with it',
    blue: 'FIRE',
    red: 'FIRE',
    walls: [[7, 5]],
    starts: { blue: at(5, 5, 'E'), red: at(6, 3, 'S') },
    turns: 1,
    expected: { bullets: [{ owner: 'red', x: 6, y: 5 }] },
  },
  {
    name: "Blue's bullet is listed first, though fired second",
    blue: 'NOP / FIRE',
    red: 'FIRE',
    turns: 2,
    expected: { bullets: [{ owner: 'blue' }, { owner: 'red' }] },
  },
  {
    name: 'SCAN does not see bullets, nor the enemy behind a wall',
    blue: 'FIRE / SCAN R0, R1',
    red: IDLE,
    walls: [[15, 5]],
    starts: { blue: at(5, 5, 'E'), red: at(16, 5, 'W') },
    turns: 2,
    expected: { blue: { registers: { R0: 10, R1: 1 } } },
  },
  {
    name: 'a tank that spends its 50 at the end of its program halts only next turn',
    blue: 'SET R0, 49 / a: DJNZ R0, a',
    red: IDLE,
    turns: 1,
    expected: { blue: { error: 'LOOP', halted: false } },
  },
  {
    name: 'a fault is the error of one turn, and the reason for ever',
    blue: 'DIV R0, 0',
    red: IDLE,
    turns: 3,
    expected: { blue: { error: null, halted: true, haltReason: 'DIV0' } },
  },
  {
    name: 'more HP wins when time runs out',
    blue: 'FIRE',
    red: IDLE,
    starts: { blue: at(5, 5, 'E'), red: at(7, 5, 'W') },
    expected: { winner: 'blue', reason: 'turn-limit', turns: 1000 },
  },
  {
    name: 'halted comes before the turn limit',
    blue: '',
    red: '',
    turns: 1,
    expected: { winner: 'draw', reason: 'halted', turns: 1 },
  },
])('$name', (description) => {
  expect(matchOf(description).result()).toMatchObject(description.expected);
});

it('gives each side and each seed its own random numbers', () => {
  const rolled = (seed) => {
    const { blue, red } = matchOf({ blue: 'RAND R0, 30000', red: 'RAND R0, 30000', seed }).result();
    return [blue.registers.R0, red.registers.R0];
  };
  expect(rolled(undefined)).toEqual(rolled(0));
  expect(new Set([...rolled(0), ...rolled(1)]).size).toBe(4);
});

it('tells a turn as events, in order', () => {
  const match = matchOf({
    blue: 'NOP / FIRE',
    red: 'NOP / MOV_F',
    starts: { blue: at(5, 5, 'E'), red: at(8, 5, 'W') },
  });
  expect(match.step()).toEqual({ turn: 1, events: [] });
  expect(match.step().events).toEqual([
    { type: 'moved', tank: 1, from: { x: 8, y: 5 }, to: { x: 7, y: 5 } },
    { type: 'fired', tank: 0, bullet: 3, from: at(5, 5, 'E'), address: 1 },
    { type: 'flew', tank: 0, bullet: 3, from: { x: 5, y: 5 }, facing: 'E' },
    { type: 'flew', tank: 0, bullet: 3, from: { x: 6, y: 5 }, facing: 'E' },
    { type: 'hit', tank: 1, by: 0, bullet: 3, address: 1, at: at(7, 5, 'E'), hp: 2 },
  ]);
  expect(match.step().events.map(({ type }) => type)).toEqual(['halted', 'halted', 'ended']);
});

it('says why a match ended, and why a tank halted', () => {
  const result = matchOf({
    blue: 'FIRE',
    red: 'RET',
    starts: { blue: at(5, 5, 'E'), red: at(7, 5, 'W') },
  }).result();
  expect(verdictOf(result)).toEqual({
    headline: 'Blue wins',
    why: 'Both programs had halted by turn 2, and Blue had more HP: 3 to 2.',
    notes: [expect.stringMatching(/^Blue .* JMP/), expect.stringMatching(/^Red .*ERR: STACK/)],
  });
});

it.each([
  [{ seed: -1 }, 'The seed must be'],
  [{ turnLimit: 0 }, 'The turn limit must be'],
  [{ arena: { name: 'x', rows: [] } }, '"rows" has 0 rows'],
  [{ programs: [{ words: [], mnemonics: {} }, 'FIRE'] }, 'The red program cannot be run'],
  [{ type: 'play', turns: 0.5 }, 'The number of turns must be'],
])('refuses the command with %j, and changes nothing', (fault, reason) => {
  const match = matchOf({ blue: 'FIRE', red: IDLE });
  match.step();
  const before = match.snapshot();
  const reply = match.world.dispatch({ type: 'start', ...setupOf({ blue: '', red: '' }), ...fault });
  expect(reply).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  expect(match.snapshot()).toEqual(before);
});

it('plays no turn before the start or after the end', () => {
  expect(() => new Match(ruleset).step()).toThrow('No match has started.');
  const match = matchOf({ blue: '', red: '' });
  match.playOut();
  expect(() => match.step()).toThrow('The match is over.');
});

describe('on random programs', () => {
  it('a match restored from a snapshot at every turn equals one played straight through', () => {
    fc.assert(
      fc.property(randomMatch, (description) => {
        const straight = matchOf(description);
        let restored = matchOf(description);
        while (!straight.outcome) {
          restored = resumed(ruleset, restored.snapshot());
          expect(restored.step()).toEqual(straight.step());
          expect(restored.snapshot()).toEqual(straight.snapshot());
        }
      }),
      { seed: 5, numRuns: 120 },
    );
  });

  it('a reused world with no listener ends just as a new one that is watched', () => {
    const reused = new Match(ruleset);
    fc.assert(
      fc.property(randomMatch, (description) => {
        const watched = matchOf(description);
        while (!watched.outcome) watched.step();
        reused.start(setupOf(description)).playOut();
        expect(reused.snapshot()).toEqual(watched.snapshot());
      }),
      { seed: 6, numRuns: 300 },
    );
  });
});
