// The pass that explains each line with a stray character or an unknown instruction.
import type { Report } from './diagnostics.ts';
import { unknownInstruction } from './mistakes.ts';
import type { Line, Outline } from './outline.ts';
import { strayCharacter } from './strays.ts';

export function explainUnreadable(outline: Outline, report: Report): void {
  const { names, instructions, unreadable, language } = outline;
  const { set } = language;
  const jumps = instructions.filter(({ instruction }) => instruction.operands.at(-1) === 'label');
  const targets = new Set(jumps.map(({ operands }) => operands.at(-1)?.key));

  // A label without its colon gets one error, and not another for each jump to it.
  const takeAsLabel = ({ mnemonic, operands, line, scope }: Line): boolean => {
    const standsAlone = operands.length === 0 || set.find(operands[0].key) !== undefined;
    const isLabel = mnemonic && targets.has(mnemonic.key) && standsAlone && !names.find(mnemonic, scope);
    if (isLabel) names.define({ token: mnemonic, line, scope, kind: 'broken' });
    return isLabel === true;
  };
  for (const line of unreadable) {
    const { mnemonic, strays } = line;
    const isLabel = takeAsLabel(line);
    const isGarbled = strays.length > 0 || !mnemonic;
    report(
      line.line,
      isGarbled ? strayCharacter(line, set) : unknownInstruction({ ...line, mnemonic }, set, isLabel),
    );
  }
}
