import type { Instruction } from '../../machine/instruction.ts';
import { SP } from '../../machine/registers.ts';
import type { Context } from '../context.ts';
import { type Problem, quote, type Report, replaceWith } from '../diagnostics.ts';
import { instructionRefusal, registerRefusal } from '../language.ts';
import { type Line, labelsOf, type Outline } from '../outline.ts';
import { readStatement } from '../statements.ts';
import { parseLine } from '../text/parser.ts';
import type { Token } from '../text/tokenizer.ts';

/** Finds the slips that show in one line. */
export function warnOfLines(outline: Outline, report: Report): void {
  let marked: Token | undefined;
  for (const line of outline.lines.toReversed()) {
    marked = line.mnemonic ?? marked;
    for (const problem of instructionsAsLabels(line, marked, outline)) report(line.line, problem);
    for (const label of labelsOf(line)) report(line.line, labelLikeRegister(label, outline));
    report(line.line, numberInComment(line, outline));
  }
  // Second, since reading a comment's jump marks its label as used.
  for (const line of outline.lines) {
    for (const problem of instructionInComment(line, outline)) report(line.line, problem);
  }
}

/** To someone who has not met the full machine, "halt" and "not" are only words. */
function mayBeMeant(instruction: Instruction, word: Token, { language, full }: Context): boolean {
  if (instructionRefusal(instruction, { ...language, core: language.core && instruction.extended }))
    return false;
  return !instruction.extended || full || word.text === word.key;
}

/** `FIRE:` marks a place and fires nothing. If nothing jumps there, and it does not mark a FIRE, it was meant as one. */
function instructionsAsLabels(parsed: Line, marked: Token | undefined, context: Context): Problem[] {
  const { line } = parsed;
  const { names, language } = context;
  return parsed.labels
    .filter((label) => {
      const instruction = language.set.find(label.key);
      if (instruction?.operands.length !== 0 || !mayBeMeant(instruction, label, context)) return false;
      // "halt:" with nothing after it does what it says.
      const isHarmless = label.key === marked?.key || (instruction.flow === 'halt' && !marked);
      return !isHarmless && !names.isUsed(label) && names.find(label)?.kind !== 'data';
    })
    .map((label) => {
      const colon = { from: label.to, to: label.to + line.text.slice(label.to).search(/[:：﹕︓]/) + 1 };
      const alone = !parsed.mnemonic && label === parsed.labels.at(-1);
      return {
        at: label,
        message: `The colon makes ${label.key} a label, so it does nothing. For the instruction, remove the colon.`,
        fix: replaceWith(colon, alone ? '' : '\n', 'Remove the colon'),
      };
    });
}

function labelLikeRegister(label: Token, { names, language }: Context): Problem | undefined {
  const register = language.set.findRegister(label.key) ?? Infinity;
  if (register > SP || registerRefusal(register, language) || names.find(label)?.kind !== 'code')
    return undefined;
  return {
    at: label,
    message: `${label.key} is also a register. In a jump, ${quote(label.text)} means this label, and anywhere else the register. Give the label another name.`,
  };
}

/** ARM's `ADD R0, R0, #1` assembles here, as `ADD R0, R0` and a comment. */
function numberInComment(
  { mnemonic, operands, comment, line }: Line,
  { language }: Context,
): Problem | undefined {
  if (!mnemonic || !comment || operands.length !== 2 || !/^#-?\d/.test(comment.text)) return undefined;
  const isSum = language.set.find(mnemonic.key)?.operands.join() === 'writable,value';
  if (!isSum || line.text.slice(operands[1].to, comment.from).trim() !== ',') return undefined;
  const message = `# starts a comment, so this number is not used. ${mnemonic.key} takes two operands, as in ${mnemonic.key} R0, 1.`;
  return { at: comment, message };
}

/** In `MOV_F; FIRE`, the semicolon starts a comment, where in many languages it parts two statements. */
function instructionInComment(parsed: Line, context: Context): Problem[] {
  const { mnemonic, operands, comment, line, scope } = parsed;
  const { set } = context.language;
  if (!mnemonic || !comment?.text.startsWith(';')) return [];

  const hidden = parseLine(comment.text.slice(1), set);
  const instruction = hidden.mnemonic && set.find(hidden.mnemonic.key);
  if (!hidden.mnemonic || !instruction || hidden.strays.length + hidden.labels.length > 0) return [];
  const statement = { ...hidden, mnemonic: hidden.mnemonic, line, scope };
  if (!mayBeMeant(instruction, hidden.mnemonic, context)) return [];
  if (readStatement(statement, instruction, { ...context, language: { set } }).problems.length > 0) return [];

  // Set apart from the code, "FIRE  ; fire" and "JE idle  ; wait" are prose.
  const end = (operands.at(-1) ?? mnemonic).to;
  const isWord = hidden.operands.length === 0 && /^[A-Z]?[a-z]+$/.test(hidden.mnemonic.text);
  const isProse =
    isWord ||
    instruction === set.find(mnemonic.key) ||
    (/[a-z]/.test(hidden.mnemonic.text) && !/[a-z]/.test(mnemonic.text));
  if (comment.from > end && isProse) return [];

  const gap = { from: end, to: comment.from + 1 + line.text.slice(comment.from + 1).search(/\S/) };
  return [
    {
      at: comment,
      message: `; starts a comment, so this ${hidden.mnemonic.key} never runs. Give it a line of its own.`,
      fix: replaceWith(gap, '\n', `Move ${hidden.mnemonic.key} to the next line`),
    },
  ];
}
