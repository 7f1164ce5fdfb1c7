// Guesses at what was meant by a line with too few operands, or too many.
import type { Instruction } from '../../machine/instruction.ts';
import type { InstructionSet } from '../../machine/instruction-set.ts';
import { NEEDS } from '../context.ts';
import { between, type Problem, quote, replaceWith } from '../diagnostics.ts';
import type { Statement } from '../outline.ts';
import { looksLikeNumber } from '../text/numbers.ts';
import type { Token } from '../text/tokenizer.ts';

export type Form = Pick<Instruction, 'name' | 'operands' | 'example'>;

/** For a line that lacks its value, as in `SET R0, #5`. */
export function hashBeforeValue(comment: Token | undefined, name: string): Problem | undefined {
  if (!comment || !/^#[-+']?\w/.test(comment.text)) return undefined;
  const hash = { from: comment.from, to: comment.from + 1 };
  const message = `# starts a comment, so ${name} has no value. Write the number without the #.`;
  return { at: hash, message, fix: replaceWith(hash, '', 'Remove the #') };
}

function missingOperand({ mnemonic, operands, comment }: Statement, form: Form): Problem {
  const kinds = form.operands.slice(operands.length);
  const hash = kinds[0] === 'value' ? hashBeforeValue(comment, form.name) : undefined;
  if (hash) return hash;
  const needs =
    kinds.length === 2 && kinds[0] === kinds[1]
      ? 'two registers'
      : kinds.map((kind) => NEEDS[kind]).join(' and ');
  const message = `${form.name} ${operands.length > 0 ? 'also ' : ''}needs ${needs}, as in ${form.example}.`;
  return { at: between(mnemonic, operands.at(-1) ?? mnemonic), message };
}

function extraOperand({ mnemonic, operands }: Statement, form: Form, set: InstructionSet): Problem {
  const count = form.operands.length;
  const kept = operands[count - 1] ?? mnemonic;
  const extra = operands[count];
  const at = between(extra, operands[operands.length - 1]);

  // Words of the full machine, such as "on" and "in", more often start a note.
  const second = set.find(extra.key);
  if (
    second &&
    (!second.extended || (second.operands.length === operands.length - count - 1 && extra.text === extra.key))
  ) {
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
  if (count === 0 && /^\d+$/.test(extra.key) && set.find(form.name)?.flow === undefined) {
    return {
      at,
      message: `${form.name} takes no number. To do it more than once, repeat it or loop with DJNZ.`,
    };
  }
  if (extra.kind !== 'word' || looksLikeNumber(extra) || set.findRegister(extra.key) !== undefined) {
    const sums =
      form.operands.join() === 'writable,value'
        ? ' A sum takes a line for each step, and its result goes in the first register.'
        : '';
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
