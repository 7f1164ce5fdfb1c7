import { tanksRuleset } from '../../tanks/index.ts';
import { assemble, InstructionSet } from '../index.ts';

export const language = { set: InstructionSet.of(tanksRuleset()) };

export function bytecodeOf(source, set = language.set) {
  const { bytecode, diagnostics } = assemble(source, { set });
  if (!bytecode) throw new Error(`${diagnostics[0].message}\n${source}`);
  return bytecode;
}

/** In tests, " / " parts the lines of a program. */
export const lines = (source) => source.replaceAll(' / ', '\n');

export function errorsOf(source, options = {}) {
  const { diagnostics } = assemble(lines(source), { ...language, ...options });
  return diagnostics.filter(({ severity }) => severity === 'error');
}

export function applyFix(source, { from, to, insert }) {
  return source.slice(0, from) + insert + source.slice(to);
}
