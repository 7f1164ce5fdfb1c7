// What one word or character stands for, wherever it is not the target of a jump.
import type { Operand } from '../machine/bytecode.ts';
import type { InstructionSet } from '../machine/instruction-set.ts';
import { FOREIGN_REGISTER, FOREIGN_SP } from './advice/foreign-operands.ts';
import { unknownName, type Wanted } from './advice/unknown-names.ts';
import { type Context, type Place, UNKNOWN } from './context.ts';
import { isProblem, type Problem, quote, replaceWith } from './diagnostics.ts';
import { outsideCore, registerRefusal } from './language.ts';
import type { Definition } from './names.ts';
import { isNumber, looksLikeNumber, readNumber } from './text/numbers.ts';
import { isString, readQuoted } from './text/quoted.ts';
import type { Token } from './text/tokenizer.ts';

/** A number, or a register where it `reads`. */
export interface Value extends Operand {
  /** The label that it came from. */
  readonly label?: Definition;
}

export const PRINTING_TEXT =
  'To print text, store it with .string, then LOAD and OUTC each character in a loop.';

export const UNKNOWN_VALUE: Value = { value: UNKNOWN, reads: false };

/** What a word means by its spelling alone, if anything. No name of the program's can hide that. */
export function spelledLike(token: Token, set: InstructionSet): string | undefined {
  if (set.findRegister(token.key) !== undefined) return 'a register';
  if (set.findValue(token.key)) return 'a named value';
  return isNumber(token) ? 'a number' : undefined;
}

/** `wanted` is only for the advice about a word that means nothing. */
export function readValue(token: Token, wanted: Wanted, place: Place, context: Context): Value | Problem {
  const { language, names } = context;
  if (token.kind === 'quoted') return outright(readCharacter(token, place, context));

  const register = language.set.findRegister(token.key);
  if (register !== undefined) {
    const message = registerRefusal(register, language);
    return message ? { at: token, message } : { value: register, reads: true };
  }
  const named = language.set.findValue(token.key);
  if (named) return outright(named.value);
  if (isNumber(token)) return outright(readNumber(token));

  const definition = names.use(token, place.scope);
  if (definition) return valueOfName(token, definition, context);
  if (context.isCutShort) return UNKNOWN_VALUE;
  return looksLikeNumber(token) && !FOREIGN_REGISTER.test(token.key) && !FOREIGN_SP.test(token.key)
    ? outright(readNumber(token))
    : unknownName(token, wanted, place, context);
}

/** The same, where no register will do. */
export function readFixedValue(token: Token, place: Place, context: Context): Value | Problem {
  const name = place.mnemonic.text.toLowerCase();
  if (token.kind === 'address') {
    const message = `${name} takes no square brackets and does no sums. A label by itself stands for its address.`;
    return { at: token, message };
  }
  const value = readValue(token, 'number', place, context);
  if (isProblem(value) || !value.reads) return value;
  const advice = context.names.find(token)?.kind === 'code' ? ' Give the label another name.' : '';
  const message = `${quote(token.text)} is a register, but ${name} needs a number that is known before the program runs.${advice}`;
  return { at: token, message };
}

function outright(value: number | Problem): Value | Problem {
  return typeof value === 'number' ? { value, reads: false } : value;
}

function valueOfName(token: Token, definition: Definition, { language }: Context): Value | Problem {
  const { kind } = definition;
  if (language.core && kind === 'code') {
    const message = `${quote(token.text)} is a label. ${outsideCore('Using one as a value')}`;
    return { at: token, message };
  }
  if (kind === 'broken' || language.core) return UNKNOWN_VALUE;
  const label = kind === 'code' || kind === 'data' ? definition : definition.label;
  return { value: (label ?? definition).value ?? UNKNOWN, reads: kind === 'register', label };
}

function readCharacter(token: Token, { mnemonic }: Place, { language }: Context): number | Problem {
  if (language.core) return { at: token, message: outsideCore('Text in quotes') };
  const units = readQuoted(token);
  // Its fixes are for a string, which would be no better here.
  if (isProblem(units)) return { ...units, fix: undefined };
  const inside = token.text.slice(1, -1);
  if (units.length === 1 && !isString(token)) return units[0];
  if (units.length === 1) {
    const fix = replaceWith(token, inside === "'" ? String.raw`'\''` : `'${inside}'`);
    return { at: token, message: 'One character goes in single quotes. Double ones are for .string.', fix };
  }
  if (units.length === 0)
    return { at: token, message: "There is no character in these quotes. A space is ' '." };
  if ([...inside].length === 1) {
    return { at: token, message: `${quote(inside)} takes two words, so it can stand only in a .string.` };
  }
  const advice = /^OUTC?$/.test(mnemonic.key)
    ? PRINTING_TEXT
    : 'Text goes in memory, as in greeting: .string "Hello".';
  return {
    at: token,
    message: `${quote(inside)} is too much for one word, which holds one character. ${advice}`,
  };
}
