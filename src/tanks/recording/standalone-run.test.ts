import { expect, it } from 'vitest';
import { StandaloneMachine } from '../../vm/index.ts';
import { ruleset } from '../testing/matches.ts';
import { afterTurn } from './match-point.ts';
import { Recording } from './recording.ts';
import { afterSteps, lastPlaceAfter, STEPS_PER_SLICE, StandaloneRun, stepsAt } from './standalone-run.ts';

const record = (source, spec = {}) => new Recording(new StandaloneRun(ruleset, { source, ...spec }));
const endOf = (recording) => recording.frameAt(afterTurn(recording.history.reach(Infinity)));

it.each([
  ['', 'end', 0, 0],
  ['SET R0, 1\nNOP', 'end', 2, 2],
  ['SET R0, 1\nHALT\nNOP', 'halt', 1, 1],
  ['IN R0\nIN R1\nIN R2', 'input', 2, 2],
  ['NOP\nDIV R0, R1', 'DIV0', 1, 1],
  ['POP R0', 'STACK', 0, 0],
  ['a: NOP\nJMP a', 'limit', 1001, 1],
])('says why %j is over', (source, ending, steps, address) => {
  const spec = { input: [4, 5], stepLimit: 1001 };
  const end = endOf(record(source, spec));
  expect(end.result).toMatchObject({ ending, steps, address });
  expect(stepsAt(end)).toBe(steps);
  expect(lastPlaceAfter(record(source, spec), steps)).toEqual(end.place);
});

it('ends in the slice of its last step, unless that step is also its limit', () => {
  const source = `SET R0, ${STEPS_PER_SLICE - 1}\na: DJNZ R0, a`;
  expect(endOf(record(source)).result).toMatchObject({ ending: 'end', turns: 1, steps: STEPS_PER_SLICE });
  expect(endOf(record(source, { stepLimit: STEPS_PER_SLICE })).result.ending).toBe('limit');
});

it('shows at any step, in any order, what the machine holds after that many', () => {
  const setup = { input: [3, 1, 4], registers: { R2: 7 }, seed: 5 };
  const recording = record('IN R1\na: RAND R3, 100\nADD R0, R3\nPUSH R0\nPOP R2\nOUT R2\nJMP a', setup);
  const { bytecode } = recording.listings[0];
  for (const steps of [9001, 0, 250, 1, 249, 5000, 251]) {
    const frame = recording.frameAt(afterSteps(steps));
    const { registers } = new StandaloneMachine(ruleset).start({ ...setup, bytecode }).run(steps);
    expect(stepsAt(frame)).toBe(steps);
    expect(frame.cpus[0].registers.slice(0, 12)).toEqual(Object.values(registers));
  }
});
