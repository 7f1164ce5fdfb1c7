import { nameKey, plainLine } from './characters.ts';

/**
 * A `word` is anything that could be a name or a number: which it is depends on where it stands.
 * A `fence` is a run of backticks or tildes from Markdown. `stray` is any other character.
 */
type TokenKind = 'word' | 'colon' | 'comma' | 'comment' | 'fence' | 'stray';

export interface Token {
  readonly kind: TokenKind;
  /** The text with look-alike characters made plain. */
  readonly text: string;
  /** `text` as it is compared, whatever its letter case. */
  readonly key: string;
  /** The token's place in its line, as typed. */
  readonly from: number;
  readonly to: number;
}

const LETTERS = String.raw`[\p{L}\p{M}\p{Nd}_]+`;

// A word takes in inner dots and hyphens, and a leading $, so that 1.5, MOV-F and $FF each get one clear error.
const PATTERNS: readonly [TokenKind, string][] = [
  ['comment', '(?:;|#|//)[^]*'],
  ['word', String.raw`(?:[-+](?=\d)|\$)?${LETTERS}(?:[-.]${LETTERS})*`],
  ['colon', ':'],
  ['comma', ','],
  ['fence', '`+|~{3,}'],
  ['stray', '[^ ]'],
];
const TOKEN = new RegExp(PATTERNS.map(([, pattern]) => `(${pattern})`).join('|'), 'gu');

/** Splits one line, without its ending, into tokens. The assembler and the editor's colours both start here. */
export function tokenize(line: string): Token[] {
  const { text, origin } = plainLine(line);
  return Array.from(text.matchAll(TOKEN), (match) => {
    const [kind] = PATTERNS[match.indexOf(match[0], 1) - 1];
    return {
      kind,
      text: match[0],
      key: kind === 'word' ? nameKey(match[0]) : match[0],
      from: origin(match.index),
      to: origin(match.index + match[0].length),
    };
  });
}

/** Whether a word may name a label. */
export function isName(word: string): boolean {
  return !/[-+.$]/.test(word);
}
