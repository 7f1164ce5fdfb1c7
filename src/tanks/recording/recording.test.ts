import fc from 'fast-check';
import { expect, it } from 'vitest';
import { API_VERSION } from '../../engine/index.ts';
import { createCpu, PC } from '../../vm/index.ts';
import { Match, tanksRuleset } from '../index.ts';
import { tanksKit } from '../modding.ts';
import { boardOf } from '../rules/board.ts';
import { fieldOf } from '../rules/field.ts';
import { tankHostOf } from '../rules/tank-host.ts';
import { matchOf, randomMatch, randomMelee, ruleset, setupOf } from '../testing/matches.ts';
import { recordingOf } from '../testing/recordings.ts';
import { afterTurn, START } from './match-point.ts';
import { MatchRun } from './match-run.ts';
import { Recording } from './recording.ts';
import { MAX_KEYFRAMES } from './run-history.ts';

/** Plays with no probe and no keyframe, and then gives each CPU its instructions in one run. */
function plainPlay(description, place) {
  const match = matchOf(description);
  let events = [];
  while (match.turn < place.turn) ({ events } = match.step());
  const [board, outcome] = [boardOf(match.world), match.outcome];
  const run = createCpu(match.world, match.world.shared(tankHostOf));
  const { entities } = match.world.shared(fieldOf).tanks;
  for (const [tank, steps] of Object.entries(place.steps)) run(entities[tank], steps);
  return {
    events,
    board,
    isOver: outcome !== null,
    cpus: entities.map((_, tank) => brief(match.detail(tank))),
  };
}

/** As text, a memory is compared far more quickly. */
const brief = ({ registers, latest, output, memory }) => ({
  registers,
  latest,
  output,
  memory: memory.join(),
});

const side = fc.nat(7);
const anyMatch = fc.oneof(randomMatch, randomMelee);
const move = fc.oneof(
  fc.nat(90).map((turn) => () => afterTurn(turn)),
  fc.constantFrom(-1, 1).map((way) => (_, place) => afterTurn(place.turn + way)),
  side.map(
    (who) => (recording, place) =>
      recording.afterInstruction(place, who % recording.listings.length) ?? place,
  ),
  side.map(
    (who) => (recording, place) =>
      recording.beforeInstruction(place, who % recording.listings.length) ?? place,
  ),
);

it('gives the state of plain play after any path of steps and seeks', () => {
  fc.assert(
    fc.property(anyMatch, fc.array(move, { minLength: 12, maxLength: 20 }), (description, moves) => {
      const recording = recordingOf(description);
      let frame = recording.frameAt(START);
      for (const next of moves) {
        frame = recording.frameAt(next(recording, frame.place));
        const { events, board, result, cpus } = frame;
        expect({ events, board, isOver: result !== undefined, cpus: cpus.map(brief) }).toEqual(
          plainPlay(description, frame.place),
        );
      }
      // Run counts, return addresses and the console, too, owe nothing to the way there.
      expect(frame).toEqual(recordingOf(description).frameAt(frame.place));
    }),
    { seed: 5, numRuns: 60 },
  );
});

it('steps through every instruction that a tank runs, counts them, and steps back the same way', () => {
  fc.assert(
    fc.property(anyMatch, side, (description, pick) => {
      const recording = recordingOf({ ...description, turns: Math.min(description.turns, 20) });
      const who = pick % recording.listings.length;
      const runs = recording.listings[who].lines.map(() => 0);
      let place = START;
      for (
        let next = recording.afterInstruction(place, who);
        next;
        next = recording.afterInstruction(place, who)
      ) {
        const address = recording.frameAt(place).cpus[who].registers[PC];
        if (address === runs.length) break;
        runs[address]++;
        const cpu = recording.frameAt(next).cpus[who];
        expect([cpu.latest, ...cpu.runs]).toEqual([address, ...runs]);
        expect(recording.beforeInstruction(next, who)).toEqual(place);
        place = next;
      }
    }),
    { seed: 6, numRuns: 60 },
  );
});

it('steps back to the last instruction of a tank that halted long ago', () => {
  const recording = recordingOf({ blue: 'NOP / SET R0, 1 / ROT_L', red: 'a: NOP / JMP a' });
  const { place } = recording.frameAt(afterTurn(500));
  expect(recording.afterInstruction(place, 0)).toBeUndefined();
  expect(recording.beforeInstruction(place, 0)).toEqual({ turn: 1, steps: { 0: 1 } });
});

it('tells a return address from the same number pushed', () => {
  const recording = recordingOf({
    blue: 'CALL a / PUSH 1 / CALL b / a: RET / b: PUSH 3 / c: NOP / JMP c',
    red: '',
  });
  const { memory, frames } = recording.frameAt(afterTurn(40)).cpus[0];
  expect([...memory.slice(-3)]).toEqual([3, 3, 1]);
  expect(frames).toEqual([{ from: 2, target: 4, slot: 4094, returnsTo: 3 }]);
});

it('traces a hit to the turn of its shot, across a keyframe', () => {
  const recording = recordingOf({ blue: 'NOP / NOP / FIRE / a: NOP / JMP a', red: '' });
  recording.history.reach(100);
  expect(recording.frameAt(afterTurn(22)).incidents).toEqual([
    { turn: 22, causeTurn: 3, tank: 0, target: 0, what: 'self-hit', address: 2 },
  ]);
  expect([21, 22].map((turn) => recording.history.has(turn, 0, 'hit'))).toEqual([false, true]);
});

it('keeps a bounded number of keyframes in a long match, and still finds any turn', () => {
  const description = { blue: 'a: ADD R0, 7 / RAND R1, 99 / ROT_L / JMP a', red: '', turns: 20_000 };
  const recording = recordingOf(description);
  expect(recording.frameAt(afterTurn(1e6)).result).toEqual(
    new Match(ruleset).start(setupOf(description)).result(),
  );
  expect(recording.history.keyframeCount).toBeLessThanOrEqual(MAX_KEYFRAMES);
  for (const turn of [12_345, 4096, 4095, 17])
    expect(recording.frameAt(afterTurn(turn)).board).toEqual(plainPlay(description, afterTurn(turn)).board);
});

it('counts no instruction of a turn in which a mod has failed', () => {
  const slip = tanksKit.system('Slip', 'upkeep', () => {
    throw new Error('Slipped.');
  });
  const ruleset = tanksRuleset([
    { id: 'slip', version: '1', apiVersion: API_VERSION, isMod: true, requires: ['tanks'], systems: [slip] },
  ]);
  const recording = new Recording(
    new MatchRun(ruleset, recordingOf({ blue: 'NOP', red: '' }).frameAt(START).spec),
  );
  expect(() => recording.history.reach(1)).toThrow('Slipped.');
  expect([...recording.frameAt(START).cpus[0].runs]).toEqual([0]);
});
