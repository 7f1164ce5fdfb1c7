// Guesses at what a line that cannot be read was meant to say.
import type { Instruction } from '../machine/instruction.ts';
import type { InstructionSet } from '../machine/instruction-set.ts';
import { NEEDS } from './context.ts';
import { between, type Problem, quote, replaceWith, type Span } from './diagnostics.ts';
import { LBL } from './directives.ts';
import { looksLikeNumber } from './numbers.ts';
import type { Statement } from './outline.ts';
import { closest } from './spelling.ts';
import { lineNumber, NO_IF } from './strays.ts';

export type Form = Pick<Instruction, 'name' | 'operands' | 'example'>;

const STEPS: Readonly<Record<string, string>> = { INC: 'ADD', DEC: 'SUB' };

export function unknownInstruction(statement: Statement, set: InstructionSet, jumpedTo: boolean): Problem {
  const { mnemonic, operands, labels } = statement;
  const { key, text } = mnemonic;
  const next = operands.at(0);
  const isKnown = (name: string): boolean => name === LBL || set.find(name) !== undefined;
  const mistaken = (words: string): string | undefined =>
    set.instructions.find(({ mistakenFor }) => mistakenFor?.test(words))?.name;
  const meant = (insert: string, at: Span = mnemonic): Problem => ({
    at,
    message: `There is no instruction ${quote(text)}. Did you mean ${insert}?`,
    fix: replaceWith(at, insert),
  });

  const label = labels.at(-1);
  if (label && isKnown(label.key) && operands.length < (set.find(label.key)?.operands.length ?? 1)) {
    const fix = replaceWith({ from: label.to, to: mnemonic.from }, ' ', 'Remove the colon');
    return { at: label, message: `The colon makes ${label.key} a label. An instruction has no colon.`, fix };
  }
  if (jumpedTo) {
    const fix = replaceWith(mnemonic, `${text}:`, 'Add the colon');
    return { at: mnemonic, message: `A label needs a colon after it: ${quote(`${text}:`)}.`, fix };
  }
  if (/^\d+$/.test(key) && next) return lineNumber(mnemonic, next);
  const twoWords = next && mistaken(`${key} ${next.key}`);
  if (twoWords) return meant(twoWords, between(mnemonic, next));
  if (Object.hasOwn(STEPS, key) && next && operands.length === 1) {
    return meant(`${STEPS[key]} ${next.text.slice(0, 8)}, 1`, between(mnemonic, next));
  }
  if (/^MOVE?$/.test(key) && operands.length === 2) return meant('SET');
  if (key === 'LABEL') return meant(LBL);
  if (key === 'IF') return { at: mnemonic, message: NO_IF };
  if (/^(HALT|HLT|END|STOP)$/.test(key)) {
    return {
      at: mnemonic,
      message: `There is no instruction ${quote(text)}. A program halts after its last line.`,
    };
  }

  const fitting = set.names().filter((name) => set.find(name)?.operands.length === operands.length);
  const likely = mistaken(key) ?? closest(key, [...fitting, LBL, ...set.names()]);
  if (likely) return meant(likely);
  return {
    at: mnemonic,
    message: `There is no instruction ${quote(text)}. If this is a note, start it with ;`,
  };
}

export function missingOperand({ mnemonic, operands, comment }: Statement, form: Form): Problem {
  const kinds = form.operands.slice(operands.length);
  if (comment && /^#[-+]?\w/.test(comment.text) && kinds[0] === 'value') {
    const hash = { from: comment.from, to: comment.from + 1 };
    const message = `# starts a comment, so ${form.name} has no value. Write the number without the #.`;
    return { at: hash, message, fix: replaceWith(hash, '', 'Remove the #') };
  }
  const needs =
    kinds.length === 2 && kinds[0] === kinds[1]
      ? 'two registers'
      : kinds.map((kind) => NEEDS[kind]).join(' and ');
  const message = `${form.name} ${operands.length > 0 ? 'also ' : ''}needs ${needs}, as in ${form.example}.`;
  return { at: between(mnemonic, operands.at(-1) ?? mnemonic), message };
}

export function extraOperand({ mnemonic, operands }: Statement, form: Form, set: InstructionSet): Problem {
  const count = form.operands.length;
  const kept = operands[count - 1] ?? mnemonic;
  const extra = operands[count];
  const at = between(extra, operands[operands.length - 1]);

  if (set.find(extra.key)) {
    const fix = replaceWith({ from: kept.to, to: extra.from }, '\n', `Move ${extra.key} to the next line`);
    return { at, message: `${extra.key} needs a line of its own: there is one instruction to a line.`, fix };
  }
  if (count > 0 && /^-?\d{1,2}$/.test(kept.key) && /^\d{3}$/.test(extra.key)) {
    const fix = replaceWith(between(kept, extra), kept.text + extra.text);
    return { at: between(kept, extra), message: 'A number has no comma or space inside it.', fix };
  }
  const needless = set.find(form.name)?.needless;
  if (extra.key === needless?.word) {
    const fix = replaceWith({ from: kept.to, to: extra.to }, '', `Remove the ${extra.key}`);
    return { at, message: `${form.name} ${needless.because}.`, fix };
  }
  if (count === 0 && /^\d+$/.test(extra.key)) {
    return {
      at,
      message: `${form.name} takes no number. To do it more than once, repeat it or loop with DJNZ.`,
    };
  }
  if (looksLikeNumber(extra) || set.registers.some(({ name }) => name === extra.key)) {
    const sums =
      count === 2 ? ' A sum takes a line for each step, and its result goes in the first register.' : '';
    return {
      at,
      message: `${quote(extra.text)} is one value too many: write it as in ${form.example}.${sums}`,
    };
  }
  const message = `${quote(extra.text)} is one word too many: write it as in ${form.example}. A note starts with ;`;
  const fix = replaceWith({ from: kept.to, to: extra.from }, ' ; ', 'Make the rest a comment');
  return { at, message, fix };
}

export function checkCount(statement: Statement, form: Form, set: InstructionSet): Problem | undefined {
  const spare = statement.operands.length - form.operands.length;
  if (spare === 0) return undefined;
  return spare < 0 ? missingOperand(statement, form) : extraOperand(statement, form, set);
}
