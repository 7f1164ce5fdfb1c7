import { tanksRuleset } from '../../tanks/index.ts';
import { assemble, InstructionSet, StandaloneMachine } from '../../vm/index.ts';
import { translate } from '../index.ts';

const ruleset = tanksRuleset();
const machine = new StandaloneMachine(ruleset);

export const inArena = { set: InstructionSet.of(ruleset), syntax: 'c' };
export const byItself = { ...inArena, standalone: true };

/** Throws if the program is refused, or if its assembly gets a warning. */
export function compiled(source, language = byItself) {
  const result = translate(source, language);
  const [problem] = result.bytecode
    ? assemble(result.compiled.assembly, language).diagnostics
    : result.diagnostics;
  if (problem) throw new Error(`${problem.line}: ${problem.message}\n${result.compiled?.assembly ?? source}`);
  return result;
}

export function run(source, input = []) {
  const { output, haltReason, registers, steps } = machine
    .start({ ...compiled(source), input })
    .run(5_000_000);
  return { output, haltReason, result: registers.R0, steps };
}

/** The instructions alone, with no labels or comments. */
export function instructionsOf(source, language = inArena) {
  const { assembly, assemblyLines } = compiled(source, language).compiled;
  const lines = assembly.split('\n');
  return assemblyLines.map((line) => lines[line - 1].trim());
}
