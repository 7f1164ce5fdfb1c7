import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ARENAS, BOTS, duelBoardOf, Match } from '../../tanks/index.ts';
import { randomMatch, ruleset, setupOf } from '../../tanks/testing/matches.ts';
import { bytecodeOf } from '../../vm/testing/assembling.ts';
import { compile } from './code.ts';
import { tablesOf } from './ground.ts';
import { ModelMatch } from './match.ts';

const match = new Match(ruleset);
const model = new ModelMatch();

function start(setup, ground) {
  match.start(setup);
  model.start(...setup.programs.map(compile), ground, setup.seed, setup.turnLimit);
}

it('agrees with the ECS, turn by turn, on random programs', () => {
  const seen = new Set();
  fc.assert(
    fc.property(randomMatch, (description) => {
      const setup = setupOf(description);
      start(setup, tablesOf(setup.arena));
      while (!model.outcome) {
        model.step();
        for (const event of match.step().events) {
          seen.add(
            `${event.type} ${event.error ?? event.against ?? event.reason ?? event.found ?? ''}`.trim(),
          );
        }
        assert.deepEqual(
          { ...duelBoardOf(match.board()), outcome: match.outcome },
          {
            ...model.board(),
            outcome: model.outcome,
          },
        );
      }
    }),
    { seed: 8, numRuns: 3000 },
  );
  // Agreement means little unless the programs reach every rule.
  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...['WALL', 'TANK', 'AMMO', 'LOOP', 'STACK', 'DIV0'].map((error) => `error ${error}`),
      ...['destroyed', 'halted', 'turn-limit'].map((reason) => `ended ${reason}`),
      ...['hit', 'spent wall', 'spent bullet', 'scanned 0', 'scanned 1', 'scanned 2', 'pinged'],
    ]),
  );
});

it('agrees on whole matches between the examples, on every arena', () => {
  const programs = ruleset.content(BOTS).map(({ source }) => bytecodeOf(source));
  for (const arena of ruleset.content(ARENAS)) {
    const ground = tablesOf(arena);
    for (const blue of programs) {
      for (const red of programs) {
        start({ programs: [blue, red], arena, seed: 1, turnLimit: 1000 }, ground);
        model.playOut();
        const { tanks, bullets, ...decision } = match.result();
        expect({ ...decision, ...duelBoardOf({ tanks, bullets }) }).toEqual({
          ...model.outcome,
          turns: model.turn,
          ...model.board(),
        });
      }
    }
  }
});
