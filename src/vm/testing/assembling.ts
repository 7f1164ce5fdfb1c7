import { tanksRuleset } from '../../tanks/index.ts';
import { assemble, InstructionSet } from '../index.ts';

export const language = { set: InstructionSet.of(tanksRuleset()) };

export function bytecodeOf(source, set = language.set) {
  const { bytecode, diagnostics } = assemble(source, { set });
  if (!bytecode) throw new Error(`${diagnostics[0].message}\n${source}`);
  return bytecode;
}

export function applyFix(source, { from, to, insert }) {
  return source.slice(0, from) + insert + source.slice(to);
}
