// Characters and strings are read from the line as it was typed, since folding would change what they say.
import { wrap } from '../../machine/registers.ts';
import { type Problem, quote, replaceWith } from '../diagnostics.ts';
import type { Token } from './tokenizer.ts';

/** The plain mark, and then those that word processors and other keyboards put for it. */
export const DOUBLE_QUOTES = '"“”„‟″＂«»';
export const SINGLE_QUOTES = "'‘’‚‛′＇";

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', 0: '\0', '\\': '\\' };

/** Where the quoted text that opens at `from` ends, just past its closing mark. */
export function endOfQuoted(line: string, from: number): number | undefined {
  const marks = DOUBLE_QUOTES.includes(line[from]) ? DOUBLE_QUOTES : SINGLE_QUOTES;
  const isPlain = (at: number): boolean => line[at] === marks[0];
  // Plain marks may hold typographic ones, and the other way round. Failing that, a mixed pair will do.
  let mixed: number | undefined;
  for (let at = from + 1; at < line.length; at++) {
    if (line[at] === '\\') at++;
    else if (marks.includes(line[at])) {
      const holdsOne = marks === SINGLE_QUOTES && at === from + 2;
      if (holdsOne || isPlain(at) === isPlain(from)) return at + 1;
      mixed ??= at + 1;
    }
  }
  return mixed;
}

export function isString({ kind, text }: Token): boolean {
  return kind === 'quoted' && DOUBLE_QUOTES.includes(text[0]);
}

function unescaped(letter: string): string | undefined {
  if (DOUBLE_QUOTES.includes(letter)) return '"';
  return SINGLE_QUOTES.includes(letter) ? "'" : ESCAPES[letter];
}

/** The UTF-16 units between the quotes, each as a word. */
export function readQuoted(token: Token): number[] | Problem {
  const { text, from } = token;
  if (token.unclosed) {
    const end = from + text.trimEnd().length;
    const isSure = !/[;#\\]|\/\//.test(text);
    return {
      at: token,
      message: 'This text has no closing quote. It must end on its line; \\n in it starts a new one.',
      fix: isSure ? replaceWith({ from: end, to: end }, '"', 'Add the quote') : undefined,
    };
  }
  const units: number[] = [];
  for (let at = 1; at < text.length - 1; at++) {
    const character = text[at] === '\\' ? unescaped(text[++at]) : text[at];
    if (character === undefined) {
      const span = { from: from + at - 1, to: from + at + 1 };
      return {
        at: span,
        message: `${quote(text.slice(at - 1, at + 1))} has no meaning. After a backslash may come n, t, 0, a quote or another backslash.`,
        fix: replaceWith(span, `\\\\${text[at]}`, 'Keep the backslash as a character'),
      };
    }
    units.push(wrap(character.charCodeAt(0)));
  }
  return units;
}
