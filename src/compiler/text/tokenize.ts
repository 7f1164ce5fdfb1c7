import { LINE_BREAK, plainLine } from '../../vm/index.ts';
import type { Span } from '../errors.ts';
import { isKeyword } from './keywords.ts';

/** `unclosed` is a comment or a literal that never ends. `stray` is a character that C has no use for. */
export type TokenKind =
  | 'keyword'
  | 'name'
  | 'number'
  | 'string'
  | 'character'
  | 'symbol'
  | 'comment'
  | 'unclosed'
  | 'stray'
  | 'end';

export interface Token extends Span {
  readonly kind: TokenKind;
  /** With split lines joined, and outside literals with look-alike characters made plain. */
  readonly text: string;
  /** Only spaces and comments come before it in its line. */
  readonly startsLine: boolean;
  readonly followsSpace: boolean;
}

const inQuotes = (open: string, close: string): string =>
  String.raw`[${open}](?:\\.|[^\\\n${close}])*[${close}]`;
const QUOTES = `"“”„＂'‘’＇`;

/** The first cut: what is read as it was typed, and the code in between. */
const PIECES: readonly [TokenKind | 'newline' | 'code', string][] = [
  ['newline', String.raw`[\n\r]`],
  // The second kind is a Markdown code fence.
  ['comment', String.raw`//.*|/\*[^]*?\*/|(?<!.)[^\S\n\r]*${'`'}{3,}[\w+ ]*(?!.)`],
  ['string', `${inQuotes('"', '"')}|${inQuotes('“”„＂', '"“”＂')}`],
  ['character', `${inQuotes("'", "'")}|${inQuotes('‘’＇', "'‘’＇")}`],
  ['unclosed', String.raw`/\*[^]*|[${QUOTES}].*`],
  ['code', String.raw`.+?(?=[\n\r${QUOTES}]|/[/*]|$)`],
];

/** The second cut, of the code. As in C, a number takes in any letters and dots that touch it. */
const WORDS: readonly [TokenKind, string][] = [
  ['number', String.raw`\.?\d(?:[eEpP][-+]|[\w.])*`],
  ['name', String.raw`[\p{L}_][\p{L}\p{M}\p{Nd}_]*`],
  [
    'symbol',
    String.raw`\.\.\.|->|\+\+|--|&&|\|\||##|<[:%]|[:%]>|%:|(?:<<|>>|[-+*/%&|^<>=!])=?|[~?:;,.(){}[\]#]`,
  ],
  ['stray', '[^ ]'],
];

interface Cut<Kind> {
  readonly kind: Kind;
  readonly text: string;
  readonly at: number;
}

/** Finds every match of a list of patterns, the earlier ones first. */
function cutter<Kind>(patterns: readonly [Kind, string][]): (text: string) => Cut<Kind>[] {
  const any = new RegExp(patterns.map(([, pattern]) => `(${pattern})`).join('|'), 'gu');
  return (text) => {
    const cuts: Cut<Kind>[] = [];
    for (let match = any.exec(text); match; match = any.exec(text))
      cuts.push({ kind: patterns[match.indexOf(match[0], 1) - 1][0], text: match[0], at: match.index });
    return cuts;
  };
}
const piecesOf = cutter(PIECES);
const wordsOf = cutter(WORDS);

const ENDING = new RegExp(String.raw`^\ufeff|(\\[ \t]*)?(?:${LINE_BREAK.source})`, 'g');

/**
 * Joins a line that ends in a backslash to the next. `origins` says where each character was in the source.
 * C's line breaks become \n. Any other, such as a form feed, becomes \r, which ends a line only outside a literal.
 */
function joinLines(source: string): { text: string; origins: Int32Array } {
  const origins = new Int32Array(source.length);
  let text = '';
  let next = 0;
  const copyUpTo = (end: number): void => {
    for (let at = next; at < end; at++) origins[text.length + at - next] = at;
    text += source.slice(next, end);
  };
  for (const { 0: ending, 1: backslash, index } of source.matchAll(ENDING)) {
    copyUpTo(index);
    origins[text.length] = index;
    if (!backslash && ending !== '\ufeff') text += /[\n\r]/.test(ending) ? '\n' : '\r';
    next = index + ending.length;
  }
  copyUpTo(source.length);
  return { text, origins };
}

/** Splits any text into tokens, and refuses nothing. The compiler and the editor's colours both start here. */
export function tokenize(source: string): Token[] {
  const { text, origins } = joinLines(source);
  let startsLine = true;
  let previousEnd = -1;
  const tokens: Token[] = [];
  const add = (kind: TokenKind, spelling: string, start: number, end: number): void => {
    const followsSpace = start > previousEnd;
    tokens.push({
      kind,
      text: spelling,
      from: origins[start],
      to: origins[end - 1] + 1,
      startsLine,
      followsSpace,
    });
    if (kind === 'comment') return;
    startsLine = false;
    previousEnd = end;
  };

  for (const { kind, text: piece, at: start } of piecesOf(text)) {
    if (kind === 'newline') startsLine = true;
    else if (kind !== 'code') {
      const asTyped = piece.replace(/\r/g, (_, at: number) => source[origins[start + at]]);
      add(kind, asTyped, start, start + piece.length);
    } else {
      const plain = plainLine(piece);
      for (const { kind: wordKind, text: word, at } of wordsOf(plain.text)) {
        const from = start + plain.origin(at);
        const to = start + plain.origin(at + word.length);
        // A word processor makes a long dash of --, so against a name one could be either.
        const isDoubtful = text[from] === '—' && /\p{L}/u.test(text.slice(Math.max(0, from - 1), from + 2));
        if (isDoubtful) add('stray', '—', from, to);
        else add(isKeyword(word) ? 'keyword' : wordKind, word, from, to);
      }
    }
  }
  return tokens;
}
