// Drops what a careful person would not have written: code that cannot run, and instructions that do nothing.
import {
  isJump,
  isLabel,
  type Label,
  type Line,
  OPPOSITE,
  spellLine,
  spellOperand,
  targetOf,
} from './code.ts';
import type { FunctionCode } from './frame.ts';
import { reachable } from './reachable.ts';

/** Each improvement can open the way for another. Any that are left after this many rounds do no harm. */
const MAX_ROUNDS = 8;

/** `main` comes first. */
export function tidy(functions: readonly FunctionCode[]): FunctionCode[] {
  const each = (all: readonly FunctionCode[], improve: (lines: readonly Line[]) => Line[]): FunctionCode[] =>
    all.map((code) => ({ ...code, lines: improve(code.lines) })).filter(({ lines }) => lines.length > 0);
  const size = (all: readonly FunctionCode[]): number =>
    all.reduce((sum, { lines }) => sum + lines.length, 0);

  let all = each(functions, (lines) => lines.filter((line) => !doesNothing(line)));
  for (let round = 0, before = Infinity; round < MAX_ROUNDS && size(all) < before; round++) {
    before = size(all);
    all = each(all, (lines) => withoutNeedlessJumps(withDirectJumps(lines)));
    const live = reachable(all);
    all = each(all, (lines) => withoutUnusedLabels(lines.filter((line) => live.has(line))));
  }
  return each(all, (lines) => withoutRepeatedComparisons(withCountedLoops(lines)));
}

const NEUTRAL: Readonly<Record<string, string>> = {
  ADD: '0',
  SUB: '0',
  OR: '0',
  XOR: '0',
  SHL: '0',
  SAR: '0',
  MUL: '1',
  DIV: '1',
};

function doesNothing({ mnemonic, operands: [first, second] }: Line): boolean {
  if (mnemonic === 'SET') return spellOperand(first) === spellOperand(second);
  return mnemonic in NEUTRAL && spellOperand(second) === NEUTRAL[mnemonic];
}

/** The instruction that each label marks. */
function markedBy(lines: readonly Line[]): Map<Label, Line | undefined> {
  const marked = new Map<Label, Line | undefined>();
  let next: Line | undefined;
  for (const line of lines.toReversed()) {
    if (isLabel(line)) marked.set(targetOf(line), next);
    else next = line;
  }
  return marked;
}

/** A jump to a JMP goes where that does, and a JMP to a RET or a HALT is one itself. */
function withDirectJumps(lines: readonly Line[]): Line[] {
  const marked = markedBy(lines);
  return lines.map((line) => {
    if (!isJump(line)) return line;
    let target = targetOf(line);
    // The count ends the search in a loop that is nothing but jumps.
    for (let hops = 0; hops < MAX_ROUNDS && marked.get(target)?.mnemonic === 'JMP'; hops++) {
      target = targetOf(marked.get(target) as Line);
    }
    const { mnemonic } = marked.get(target) ?? line;
    const ends = line.mnemonic === 'JMP' && (mnemonic === 'RET' || mnemonic === 'HALT');
    return ends ? { ...line, mnemonic, operands: [] } : { ...line, operands: [target] };
  });
}

/** Drops a jump to the next instruction, and turns a conditional jump over a JMP into its opposite. */
function withoutNeedlessJumps(lines: readonly Line[]): Line[] {
  // It works backward, so that it knows what comes next.
  const kept: Line[] = [];
  const marks = (label: Label, skipped: number): boolean => {
    for (let i = kept.length - 1 - skipped; isLabel(kept[i]); i--)
      if (targetOf(kept[i]) === label) return true;
    return false;
  };
  for (const line of lines.toReversed()) {
    const next = kept.at(-1);
    if (isJump(line) && marks(targetOf(line), 0)) continue;
    if (line.mnemonic in OPPOSITE && next?.mnemonic === 'JMP' && marks(targetOf(line), 1)) {
      kept[kept.length - 1] = { ...line, mnemonic: OPPOSITE[line.mnemonic], operands: next.operands };
    } else kept.push(line);
  }
  return kept.reverse();
}

function withoutUnusedLabels(lines: readonly Line[]): Line[] {
  const used = new Set(lines.filter(isJump).map(targetOf));
  return lines.filter((line) => !isLabel(line) || used.has(targetOf(line)));
}

/** `SUB r, 1`, `CMP r, 0` and `JNE` are one `DJNZ`. */
function withCountedLoops(lines: readonly Line[]): Line[] {
  const kept: Line[] = [];
  for (const line of lines) {
    const subtract = kept[kept.length - 2];
    const compare = kept[kept.length - 1];
    const counter =
      line.mnemonic === 'JNE' && compare?.mnemonic === 'CMP' && spellOperand(compare.operands[0]);
    if (
      counter &&
      subtract &&
      spellLine(subtract) === `SUB ${counter}, 1` &&
      spellLine(compare) === `CMP ${counter}, 0`
    ) {
      kept.splice(-2, 2, { ...line, mnemonic: 'DJNZ', operands: [compare.operands[0], targetOf(line)] });
    } else kept.push(line);
  }
  return kept;
}

/** A jump that is not taken leaves CMP as it was. */
function withoutRepeatedComparisons(lines: readonly Line[]): Line[] {
  let latest = '';
  return lines.filter((line) => {
    if (line.mnemonic in OPPOSITE) return true;
    const previous = latest;
    latest = line.mnemonic === 'CMP' ? spellLine(line) : '';
    return latest === '' || latest !== previous;
  });
}
