import { translateProgram } from '../../compiler/index.ts';
import type { InstructionSet } from '../../vm/index.ts';
import type { CExample } from './lesson.ts';

/** A line of C, and the lines of assembly that the compiler made of it. */
export interface CPair {
  /** Counted from 1. */
  readonly line: number;
  readonly assembly: readonly string[];
}

/**
 * In the order of the assembly, so a C line comes again where its code does, as a loop's test may.
 * What the compiler adds to start a program and to print is left out. Where it cannot be shown, the result is the reason.
 */
export function pairsOf({ c, only }: CExample, set: InstructionSet): CPair[] | string {
  const { compiled, diagnostics } = translateProgram({ source: c, syntax: 'c' }, { set });
  if (!compiled) return `Line ${diagnostics[0].line} of the C: ${diagnostics[0].message}`;
  const { assembly, assemblyLines, origins, functions } = compiled;
  const shown = functions.find(({ name }) => name === only);
  if (only && !shown) return `The C has no function called ${only}.`;
  // A function's label comes before its first instruction.
  const [first, last] = shown
    ? [assemblyLines[shown.from - 1] ?? 0, assemblyLines[shown.to - 1]]
    : [0, Infinity];

  const pairs: { line: number; assembly: string[] }[] = [];
  let labels: string[] = [];
  for (const [at, text] of assembly.split('\n').slice(0, last).entries()) {
    const line = origins[at];
    if (at < first || /^\s*(;|$)/.test(text)) continue;
    if (text.endsWith(':') && line === 0) {
      labels.push(text);
      continue;
    }
    if (line > 0) {
      if (pairs.at(-1)?.line !== line) pairs.push({ line, assembly: [] });
      pairs.at(-1)?.assembly.push(...labels, text);
    }
    labels = [];
  }
  return pairs;
}
