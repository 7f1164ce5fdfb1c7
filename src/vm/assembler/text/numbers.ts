import { WORD_MAX, WORD_MIN, wrap } from '../../machine/registers.ts';
import { type Problem, quote, replaceWith } from '../diagnostics.ts';
import type { Token } from './tokenizer.ts';

const DECIMAL = /^[-+]?\d+$/;
const BITS = /^([-+]?)(0X[\dA-F]+|0B[01]+)$/;

/** How other assemblers write numbers, and the same in ours. */
const FOREIGN: readonly [RegExp, string][] = [
  [/^\$([\dA-F]+)$/, '0x$1'],
  [/^(\d[\dA-F]*)H$/, '0x$1'],
  [/^([01]+)B$/, '0b$1'],
];

export function looksLikeNumber({ key }: Token): boolean {
  return /^([-+$]|\.?\d)/.test(key);
}

/** Whether a word has the form of a number, however large. */
export function isNumber({ key }: Token): boolean {
  return DECIMAL.test(key) || BITS.test(key);
}

export function readNumber(token: Token): number | Problem {
  const { key, text } = token;
  const outOfRange = (): Problem => ({
    at: token,
    message: `${quote(text)} does not fit in a register. Numbers go from ${WORD_MIN} to ${WORD_MAX}.`,
  });
  if (DECIMAL.test(key))
    return Number(key) >= WORD_MIN && Number(key) <= WORD_MAX ? Number(key) | 0 : outOfRange();

  const [, sign, digits] = BITS.exec(key) ?? [];
  if (!digits) return notANumber(token);
  const value = Number(digits);
  if (sign === '-') return -value >= WORD_MIN ? wrap(-value) : outOfRange();
  if (value <= 0xffff) return wrap(value);
  return { at: token, message: `${quote(text)} has more than 16 bits. The most that fits is 0xFFFF.` };
}

function notANumber(token: Token): Problem {
  const { key, text } = token;
  for (const [pattern, template] of FOREIGN) {
    if (!pattern.test(key) || key.length > 20) continue;
    const ours = key.replace(pattern, template);
    return { at: token, message: `Here ${quote(text)} is written ${ours}.`, fix: replaceWith(token, ours) };
  }
  if (/^[-+]?\d*\.\d+$/.test(key)) {
    return {
      at: token,
      message: `${quote(text)} has a decimal point, but registers hold whole numbers only.`,
    };
  }
  return { at: token, message: `${quote(text)} is not a number. Numbers look like 42, -7, 0xFF or 0b101.` };
}
