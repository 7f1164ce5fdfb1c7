import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { translateProgram } from '../../compiler/index.ts';
import { seedFrom } from '../../engine/index.ts';
import { ARENAS, BOTS, duelBoardOf, Match } from '../../tanks/index.ts';
import { randomFullMatch, randomMatch, ruleset, setupOf } from '../../tanks/testing/matches.ts';
import { standaloneProgram } from '../../tanks/testing/programs.ts';
import { InstructionSet, mnemonicAt, Processor, StandaloneMachine } from '../../vm/index.ts';
import { bytecodeOf } from '../../vm/testing/assembling.ts';
import { compile } from './code.ts';
import { tablesOf } from './ground.ts';
import { ModelMatch, stateOf } from './match.ts';
import { ModelTank } from './tank.ts';

const match = new Match(ruleset);
const model = new ModelMatch();

function start(setup, ground) {
  match.start(setup);
  model.start(...setup.programs.map(compile), ground, setup.seed, setup.turnLimit);
}

/** Compares every turn, and returns the kinds of event that there were. */
function compareMatches(matches, numRuns, afterTurn = () => {}) {
  const seen = new Set();
  fc.assert(
    fc.property(matches, (description) => {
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
        afterTurn(seen);
      }
    }),
    { seed: 8, numRuns },
  );
  return [...seen];
}

it('agrees with the ECS, turn by turn, on random programs', () => {
  // Agreement means little unless the programs reach every rule.
  expect(compareMatches(randomMatch, 3000)).toEqual(
    expect.arrayContaining([
      ...['WALL', 'TANK', 'AMMO', 'LOOP', 'STACK', 'DIV0'].map((error) => `error ${error}`),
      ...['destroyed', 'halted', 'turn-limit'].map((reason) => `ended ${reason}`),
      ...['hit', 'spent wall', 'spent bullet', 'scanned 0', 'scanned 1', 'scanned 2', 'pinged'],
    ]),
  );
});

it('agrees on programs that use the full machine, and on their memory', () => {
  const { memory, inHandler } = match.world.store(Processor);
  const seen = compareMatches(randomFullMatch, 1500, (seen) => {
    for (const [at, entity] of match.world.query(Processor).entities.entries()) {
      const tank = [model.blue, model.red][at];
      const ran = mnemonicAt(match.world.store(Processor).program[entity], match.detail(at).latest);
      assert.equal(inHandler[entity] === 1, tank.inHandler);
      if (model.outcome) assert.deepEqual(memory[entity], tank.memory);
      if (tank.inHandler && (tank.hitWaits || tank.bumpWaits)) seen.add('waiting in a handler');
      if (ran === 'SPOT' && tank.bullet >= 0) seen.add('spotting');
      if (tank.halted) seen.add(`${ran} halts`);
    }
  });
  expect(seen).toEqual(
    expect.arrayContaining([
      ...['error ADDR', 'waiting in a handler', 'spotting'],
      ...['LOAD', 'STORE', 'JMP', 'CALL', 'IRET', 'SUB', 'HALT', 'IN', 'MOV_F'].map(
        (name) => `${name} halts`,
      ),
    ]),
  );
});

it('agrees on programs with no arena, however their steps are cut up', () => {
  const machine = new StandaloneMachine(ruleset);
  const tank = new ModelTank();
  const input = fc.array(fc.integer({ min: -32768, max: 32767 }), { maxLength: 6 });
  const slices = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(standaloneProgram, input, slices, (source, input, slices) => {
      const bytecode = bytecodeOf(source);
      machine.start({ bytecode, input });
      tank.load(compile(bytecode), seedFrom(0, 'standalone'));
      tank.input = [...input];
      let steps = 0;
      for (const slice of slices) {
        machine.run(slice);
        for (let left = slice; left > 0 && !tank.halted; left--) {
          tank.run(1, tank, new Uint8Array(0));
          steps += Number(!tank.halted);
        }
        const { registers, haltReason, output } = stateOf(tank);
        assert.deepEqual(
          [machine.registers, machine.haltReason, machine.output, machine.steps],
          [registers, haltReason, output, steps],
        );
      }
      assert.deepEqual(machine.world.store(Processor).memory[machine.entity], tank.memory);
    }),
    { seed: 9, numRuns: 1500 },
  );
});

it('agrees on whole matches between the examples, on every arena', () => {
  const programs = ruleset
    .content(BOTS)
    .map((bot) => translateProgram(bot, { set: InstructionSet.of(ruleset) }).bytecode);
  for (const [at, arena] of ruleset.content(ARENAS).entries()) {
    const ground = tablesOf(arena);
    for (const [first, blue] of programs.entries()) {
      // Each pairing meets on every fourth arena, which is still about 4,000 matches.
      for (const red of programs.filter((_, second) => (at + first + second) % 4 === 0)) {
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
