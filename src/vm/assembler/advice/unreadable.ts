// The passes over the lines that have a stray character or an unknown instruction.
import type { Problem, Report } from '../diagnostics.ts';
import type { Line, Outline } from '../outline.ts';
import { meantDirective } from './foreign-directives.ts';
import { inOurWay } from './our-way.ts';
import { strayCharacter } from './strays.ts';
import { likelyInstruction, slipInName } from './unknown-instructions.ts';

/** Defines the names that they were meant to define, so that each gets one error, and not another for each use. */
export function salvageNames(outline: Outline): void {
  const { names, instructions, unreadable, language } = outline;
  const jumps = instructions.filter(({ instruction }) => instruction.operands.at(-1) === 'label');
  const targets = new Set(jumps.map(({ operands }) => operands.at(-1)?.key));

  for (const statement of unreadable) {
    const { mnemonic, operands, line, scope } = statement;
    const standsAlone = operands.length === 0 || language.set.find(operands[0].key) !== undefined;
    const isLabel = mnemonic && targets.has(mnemonic.key) && standsAlone;
    const token = isLabel ? mnemonic : meantDirective(statement, outline)?.name;
    if (token) names.define({ token, line, scope, kind: 'broken' });
  }
}

export function explainUnreadable(outline: Outline, report: Report): void {
  for (const line of outline.unreadable) report(line.line, explain(line, outline));
}

function explain(line: Line, outline: Outline): Problem {
  const { mnemonic, strays } = line;
  if (strays.length > 0 || !mnemonic)
    return inOurWay(line, outline) ?? strayCharacter(line, outline.language);
  const statement = { ...line, mnemonic };
  return slipInName(statement, outline) ?? inOurWay(line, outline) ?? likelyInstruction(statement, outline);
}
