import { quote, WORD_MAX, WORD_MIN, wrap } from '../../vm/index.ts';
import { changeTo, refuse } from '../errors.ts';
import type { Token } from './tokenize.ts';

const WHOLE = /^(?:0x[\da-f]+|0[0-7]*|[1-9]\d*)$/i;

export function numberValue(token: Token): number {
  const { text } = token;
  if (!WHOLE.test(text)) notANumber(token);
  const value = /^0\d/.test(text) ? Number.parseInt(text, 8) : Number(text);
  if (value <= WORD_MAX) return value;

  const message = `${quote(text)} does not fit in an int, which holds ${WORD_MIN} to ${WORD_MAX}.`;
  if (!text.startsWith('0') || value > 0xffff) refuse(token, message);
  const sameBits = `(${wrap(value)})`;
  return refuse(token, `${message} ${wrap(value)} has the same 16 bits.`, changeTo(token, sameBits));
}

function notANumber(token: Token): never {
  const { text } = token;
  const bare = text.replace(/(?<![ul])[ul]+$/i, '');
  if (WHOLE.test(bare)) {
    const type = /u/i.test(text) ? 'unsigned' : 'long';
    refuse(token, `${quote(text)} is ${type}, and Tank C has no ${type} numbers.`, changeTo(token, bare));
  }
  if (/^0\d+$/.test(text)) {
    const message = `A number that starts with 0 is octal, so ${quote(text)} cannot have an 8 or a 9.`;
    refuse(token, message, changeTo(token, text.replace(/^0+/, '')));
  }
  if (/^0b[01]{1,15}$/i.test(text)) {
    const hex = `0x${Number(text).toString(16).toUpperCase()}`;
    refuse(token, `Tank C has no binary numbers. In hex, this is ${hex}.`, changeTo(token, hex));
  }
  if (/\.|^\d+e[-+]?\d/i.test(text)) {
    refuse(token, `${quote(text)} is a floating-point number, and Tank C has whole numbers only.`);
  }
  return refuse(token, `${quote(text)} is not a number, and a name cannot start with a digit.`);
}

const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  a: '\x07',
  b: '\b',
  f: '\f',
  v: '\v',
  '\\': '\\',
  "'": "'",
  '"': '"',
  '?': '?',
};

/** What a string or a character literal holds, one UTF-16 unit to a `char`. */
export function textValue(token: Token): string {
  const body = token.text.slice(1, -1);
  const [trigraph] = /\?\?[=(/)'<!>-]/.exec(body) ?? [];
  if (trigraph) {
    refuse(
      token,
      `${trigraph} is a trigraph, which compilers read in different ways. Write ?\\${trigraph.slice(1)}.`,
    );
  }
  return body.replace(/\\(?:[0-7]{1,3}|x[\da-fA-F]+|u[\da-fA-F]{4}|.)/gu, (written) => {
    const rest = written.slice(1);
    if (rest in ESCAPES) return ESCAPES[rest];
    const code = /^[0-7]/.test(rest) ? Number.parseInt(rest, 8) : Number.parseInt(rest.slice(1), 16);
    // C keeps \u for characters outside ASCII.
    const isBarred = rest[0] === 'u' && (code < 0xa0 || (code >= 0xd800 && code <= 0xdfff));
    if (Number.isNaN(code) || isBarred) {
      refuse(
        token,
        `${quote(written)} is not an escape that Tank C knows. For a backslash itself, write two.`,
      );
    }
    if (code > 0xffff) refuse(token, `${quote(written)} does not fit in a char, which has 16 bits.`);
    return String.fromCharCode(code);
  });
}

export function characterValue(token: Token): number {
  const text = textValue(token);
  if (text.length === 1) return wrap(text.charCodeAt(0));
  if (text === '') refuse(token, "Single quotes need one character between them, as in 'A'.");
  const fix = changeTo(token, `"${token.text.slice(1, -1)}"`);
  return refuse(token, 'Single quotes hold just one 16-bit character. Text goes in double quotes.', fix);
}

/** How the assembler writes a character, for those that it has a plain way to. */
export function characterName(code: number): string | undefined {
  const text = String.fromCharCode(code);
  if (!/^[ -~\n\t]$/.test(text)) return undefined;
  return `'${text === "'" ? "\\'" : text === '"' ? text : JSON.stringify(text).slice(1, -1)}'`;
}

/** The value of each `char` of a text. */
export function unitsOf(text: string): number[] {
  return text.split('').map((unit) => wrap(unit.charCodeAt(0)));
}
