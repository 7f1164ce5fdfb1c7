// Operands as other assemblers write them, and the same in ours.

import type { Context } from '../context.ts';
import type { Line } from '../outline.ts';
import { plainLine } from '../text/characters.ts';
import type { Token } from '../text/tokenizer.ts';

/** The registers of MIPS, RISC-V, x86 and ARM. */
const REGISTERS = String.raw`[$%](?:[AKSTV]\d|ZERO|RA|[FG]P|AT)|%?(?:[ER]?(?:[A-D]X|[SD]I|BP)|[A-D][LH])|[XWTSA]\d\d?|R[89]|R1\d|ZERO|RA|LR|FP`;
export const FOREIGN_REGISTER: RegExp = new RegExp(`^(?:${REGISTERS})$`);
export const FOREIGN_SP: RegExp = /^(\$|%?[ER])SP$/;

/** Nobody brings a longer line from another assembler, and the patterns below need not face one. */
const LONGEST = 200;

const GROUP = String.raw`\[[^\]]*\]|\([^)]*\)|\{[^}]*\}|'[^']*'|"[^"]*"`;
const BY_COMMAS = new RegExp(`(?:${GROUP}|[^,])+`, 'g');
const BY_SPACES = new RegExp(`(?:${GROUP}|\\S)+`, 'g');

export interface TypedOperands {
  readonly texts: readonly string[];
  /** Where they end in the line. */
  readonly to: number;
}

/** The text after a token, split into operands. A `#` before a number is taken as part of one, and not as a comment. */
export function operandsAfter(
  start: Pick<Token, 'to'>,
  { line, comment, operands }: Line,
): TypedOperands | undefined {
  let to = comment?.from ?? line.text.length;
  if (to - start.to > LONGEST) return undefined;
  if (comment && /^#[-+$']?\w/.test(comment.text) && /(^|,)\s*$/.test(line.text.slice(start.to, to))) {
    to += line.text.slice(to, to + LONGEST).search(/;|\/\/| #|$/);
  }
  const typed = line.text.slice(start.to, to).trimEnd();
  const text = operands.some(({ kind }) => kind === 'quoted') ? typed : plainLine(typed).text;
  const hasCommas = text.match(BY_COMMAS)?.length !== 1;
  const texts = (text.match(hasCommas ? BY_COMMAS : BY_SPACES) ?? []).map((part) => part.trim());
  return { texts: texts.filter(Boolean), to: start.to + typed.length };
}

const FORMS: readonly [RegExp, string][] = [
  [/^(?:BYTE|[DQ]?WORD) *(?:PTR *)?(?=\[)/i, ''],
  [/^(?:[#=&]|OFFSET +|ADDR +)/i, ''],
  [/^\{ *(\w+) *\}$/, '$1'],
  [/^\$([\dA-F]{3,4}|\d[\dA-F]?)$/i, '0x$1'],
  [/^(?:0?\( *([$%]?\w+) *\)|[*@](\w+))$/, '[$1$2]'],
  [/^-(\w+)\( *([$%]?\w+) *\)$/, '[$2 - $1]'],
  [/^(\d\w*)\( *([$%]?\w+) *\)$/, '[$2 + $1]'],
  [/^([\p{L}_.][\p{L}\w]*) *[[(] *([^\])]+?) *[\])]$/u, '[$1 + $2]'],
  [/^\[ *(\w+) *, *#?-(\w+) *\]$/, '[$1 - $2]'],
  [/^\[ *(\w+) *, *#?(\w+) *\]$/, '[$1 + $2]'],
];

export function ourOperand(text: string): string {
  return FORMS.reduce((result, [pattern, ours]) => result.replace(pattern, ours), text);
}

/** Puts one of our registers for each foreign one. Which stands for which is a guess, unless it is SP or the zero. */
export function withOurRegisters(text: string, { names }: Context): { text: string; isGuess: boolean } {
  const free = ['R0', 'R1', 'R2', 'R3'].filter((name) => !text.toUpperCase().includes(name));
  const chosen = new Map<string, string>();
  const ours = text.replace(/'[^']*'|"[^"]*"|[$%]?[\p{L}\w.]+/gu, (word) => {
    const key = word.toUpperCase();
    if (names.find({ key, text: word })) return word;
    if (FOREIGN_SP.test(key)) return 'SP';
    if (/^\$?ZERO$/.test(key)) return '0';
    if (!FOREIGN_REGISTER.test(key)) return word;
    if (!chosen.has(key)) chosen.set(key, free[chosen.size] ?? 'ACC');
    return chosen.get(key) ?? word;
  });
  return { text: ours, isGuess: chosen.size > 0 };
}
