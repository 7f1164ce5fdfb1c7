import fc from 'fast-check';
import { expect, it } from 'vitest';
import { API_VERSION } from '../../engine/index.ts';
import { tanksRuleset } from '../index.ts';
import { matchOf, randomFullMatch, randomMatch } from '../testing/matches.ts';

it.each([
  ['basic', randomMatch],
  ['full', randomFullMatch],
])('counting laps ends every match of %s programs just as playing them does', (_, matches) => {
  fc.assert(
    fc.property(matches, fc.integer({ min: 1, max: 700 }), (description, turns) => {
      const [quick, slow] = [0, 1].map(() => matchOf({ ...description, turns }));
      expect({ ...quick.decide(), ...quick.board() }).toEqual(slow.result());
      expect([0, 1].map((tank) => quick.detail(tank))).toEqual([0, 1].map((tank) => slow.detail(tank)));
    }),
    { seed: 5, numRuns: 400 },
  );
});

// Each bullet takes a new id, so the next id tells how many turns were really played.
const SHOOTING = { blue: 'a: FIRE / JMP a', red: '', walls: [[1, 12]], turns: 50_000 };

it('a loop is not played to the end', () => {
  const match = matchOf(SHOOTING);
  expect(match.decide()).toEqual({ winner: 'draw', reason: 'turn-limit', turns: 50_000 });
  expect(match.world.nextId).toBeLessThan(50);
});

it('a loop that only looks like one is played', () => {
  const match = matchOf({ blue: 'SET R0, 900 / a: NOP / DJNZ R0, a / ROT_R / MOV_F', red: '' });
  expect([match.decide(), match.board().blue.y]).toEqual([
    { winner: 'draw', reason: 'halted', turns: 903 },
    13,
  ]);
});

it.each([
  [
    'memory',
    'n: .word 900 / a: NOP / LOAD R0, [n] / SUB R0, 1 / STORE [n], R0 / CMP R0, 0 / SET R0, 0 / JG a',
  ],
  ['TURN', 'a: NOP / CMP TURN, 900 / JLE a'],
])('so is one that counts by %s', (_, blue) => {
  expect(matchOf({ blue, red: '' }).decide()).toMatchObject({ reason: 'halted', turns: 901 });
});

it('a loop that prints loses none of its output', () => {
  const match = matchOf({ blue: 'a: OUTC 65 / NOP / JMP a', red: '' });
  match.decide();
  expect(match.board().blue.output).toHaveLength(1000);
});

it('with a mod loaded, every turn is played', () => {
  const match = matchOf(SHOOTING, tanksRuleset([{ id: 'mod', version: '1', apiVersion: API_VERSION }]));
  match.decide();
  expect(match.world.nextId).toBeGreaterThan(50_000);
});
