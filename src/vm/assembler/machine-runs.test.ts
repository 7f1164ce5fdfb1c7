import { expect, it } from 'vitest';
import { tanksRuleset } from '../../tanks/index.ts';
import { assemble, DEFAULT_STEP_LIMIT, StandaloneMachine } from '../index.ts';
import { language } from '../testing/assembling.ts';
import runs from './fixtures/machine-runs.json';

it.each(runs.cases)('$name', ({ source, input, expect: expected }) => {
  const { bytecode } = assemble(source, { ...language, standalone: true });
  const machine = new StandaloneMachine(tanksRuleset()).start({ bytecode, input }).run(DEFAULT_STEP_LIMIT);
  const { output, steps, haltReason, registers } = machine;
  expect({ output, steps, haltReason, registers }).toMatchObject(expected);
});
