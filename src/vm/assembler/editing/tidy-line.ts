// The parts of one line, each spelled in the house style.
import type { InstructionSet } from '../../machine/instruction-set.ts';
import { termsOf } from '../address.ts';
import { isProblem } from '../diagnostics.ts';
import { findDirective, LBL, LBL_FORM } from '../directives.ts';
import { type ParsedLine, parseLine } from '../text/parser.ts';
import { type Token, tokenize } from '../text/tokenizer.ts';

export interface TidyLine {
  /** `margin` is a line that is not indented: labels alone, `LBL`, `.equ` or `.stack`. */
  readonly kind: 'blank' | 'comment' | 'margin' | 'instruction' | 'data' | 'unreadable';
  /** With their colons. */
  readonly labels: string;
  /** What follows them. Of an unreadable line, all of it. */
  readonly code: string;
  /** As it was typed. */
  readonly comment: string;
  readonly commentColumn: number;
}

/** `allLabels` has the key of every label in the program. */
export function tidyLine(
  text: string,
  parsed: ParsedLine,
  allLabels: ReadonlySet<string>,
  set: InstructionSet,
): TidyLine {
  const { mnemonic, operands, comment } = parsed;
  if (!isReadable(text, parsed, set)) {
    return { kind: 'unreadable', labels: '', code: text, comment: '', commentColumn: 0 };
  }
  const labels = parsed.labels.map((label) => `${label.text}:`).join(' ');
  const parts = {
    labels,
    comment: comment ? text.slice(comment.from) : '',
    commentColumn: comment?.from ?? 0,
  };
  if (!mnemonic) return { ...parts, code: '', kind: labels ? 'margin' : comment ? 'comment' : 'blank' };

  const instruction = set.find(mnemonic.key);
  const directive = findDirective(mnemonic.key);
  const word = ({ key, text: typed }: Token): string =>
    set.findRegister(key) !== undefined || set.findValue(key) ? key : typed;
  const operand = (token: Token, i: number): string => {
    const kind = mnemonic.key === LBL ? 'label' : instruction?.operands[i];
    if (token.kind === 'address') return addressText(token, word);
    if (kind === 'event' && token.kind === 'word') return token.key;
    return kind === 'label' && allLabels.has(token.key) ? token.text : word(token);
  };
  const code = `${directive?.name ?? mnemonic.key} ${operands.map(operand).join(', ')}`.trimEnd();
  return { ...parts, code, kind: instruction ? 'instruction' : directive?.makesData ? 'data' : 'margin' };
}

function addressText(address: Token, word: (token: Token) => string): string {
  const terms = termsOf(address);
  if (isProblem(terms)) return address.text;
  const texts = terms.map(
    ({ token, sign, isSubtracted }, i) =>
      (i === 0 ? '' : isSubtracted ? ' - ' : ' + ') + (sign?.text ?? '') + word(token),
  );
  return `[${texts.join('')}]`;
}

function isReadable(text: string, parsed: ParsedLine, set: InstructionSet): boolean {
  const { mnemonic, operands, strays, comment } = parsed;
  if (strays.length > 0 || tokenize(text).some(({ kind }) => kind === 'fence')) return false;
  if (!mnemonic) return true;

  const form = mnemonic.key === LBL ? LBL_FORM : set.find(mnemonic.key);
  const directive = findDirective(mnemonic.key);
  const count = form?.operands.length ?? (directive && (directive.count ?? Math.max(1, operands.length)));
  // A comma would turn the mistaken sum 1+2 into two values.
  const isBroken = (token: Token, i: number): boolean =>
    token.unclosed === true ||
    (token.kind === 'address' && isProblem(termsOf(token))) ||
    token.from === operands[i - 1]?.to;
  if (operands.length !== count || operands.some(isBroken)) return false;

  // In "mov_f; fire", a gap would make the second instruction pass for a note.
  const touches = comment?.from === (operands.at(-1) ?? mnemonic).to && comment.text.startsWith(';');
  return !(touches && set.find(parseLine(comment.text.slice(1), set).mnemonic?.key ?? ''));
}
