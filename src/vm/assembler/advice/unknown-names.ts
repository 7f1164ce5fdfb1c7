// Guesses at what was meant by a name that stands for nothing.
import { WRITABLE_REGISTERS } from '../../machine/registers.ts';
import { type Context, NEEDS, type Place } from '../context.ts';
import { type Problem, quote, replaceWith } from '../diagnostics.ts';
import { registerRefusal } from '../language.ts';
import type { Definition } from '../names.ts';
import { isLocal, type Token } from '../text/tokenizer.ts';
import { FOREIGN_REGISTER, FOREIGN_SP } from './foreign-operands.ts';
import { closest } from './spelling.ts';

/** What would fit in a word's place. A `term` is part of an address, and a `number` follows a directive. */
export type Wanted = 'writable' | 'register' | 'value' | 'term' | 'number';

export function unknownName(token: Token, wanted: Wanted, place: Place, context: Context): Problem {
  const { language, full } = context;
  const word = quote(token.text);
  if (/^R\d+$/.test(token.key)) {
    const numbered = language.core ? 'R0, R1, R2 and R3' : 'R0 to R7';
    return { at: token, message: `There is no register ${word}. The numbered ones are ${numbered}.` };
  }
  const outOfScope = localOutOfScope(token, place, context);
  if (outOfScope) return outOfScope;

  const takesNumber = wanted !== 'writable' && wanted !== 'register';
  const notValue = full
    ? `There is no label or constant ${word}.`
    : `${word} is not a number, a named value or a register.`;
  const unknown = takesNumber ? notValue : `${word} is not a register.`;
  const isForeign = wanted !== 'number' && FOREIGN_REGISTER.test(token.key);
  const likely =
    FOREIGN_SP.test(token.key) && !language.core ? 'SP' : likelyName(token, wanted, place, context);
  if (likely && !isForeign) {
    return { at: token, message: `${unknown} Did you mean ${likely}?`, fix: replaceWith(token, likely) };
  }
  if (isForeign) {
    return {
      at: token,
      message: `There is no register ${word}. Here your own numbers go in R0 to ${full ? 'R7' : 'R3'}.`,
    };
  }
  if (wanted !== 'term' && wanted !== 'number' && !(full && takesNumber)) {
    return { at: token, message: `${unknown} ${place.mnemonic.key} needs ${NEEDS[wanted]} here.` };
  }
  const name = token.text.slice(0, 20);
  const advice = token.text.includes('-')
    ? 'Sums are done only in an address, between square brackets.'
    : `Make it a variable with ${name}: .word 0, or a constant with .equ ${name}, 1.`;
  return { at: token, message: `${unknown} ${advice}` };
}

/** Of the names that would fit, and that the writer can be expected to know. */
function likelyName(token: Token, wanted: Wanted, { scope }: Place, context: Context): string | undefined {
  const { language, names, full } = context;
  const { set } = language;
  const takesNumber = wanted !== 'writable' && wanted !== 'register';
  const fitsRegister = (register: number): boolean =>
    wanted !== 'number' &&
    (wanted !== 'writable' || register < WRITABLE_REGISTERS) &&
    !registerRefusal(register, language);
  const fits = ({ kind, value = 0 }: Definition): boolean =>
    kind === 'register'
      ? fitsRegister(value)
      : takesNumber && (kind === 'data' || kind === 'constant' || full);
  // In the full machine, x is more likely a variable than a slip for PX.
  const isVariable = full && takesNumber && token.key.length === 1;
  const values = takesNumber ? set.values : [];
  const registers = set.registers.filter(
    ({ extended }, register) => !isVariable && fitsRegister(register) && (full || !extended),
  );
  return (
    (language.core ? undefined : names.likely(token, scope, fits)) ??
    values.find(({ mistakenFor }) => mistakenFor === token.key)?.name ??
    closest(
      token.key,
      [...registers, ...values].map(({ name }) => name),
    )
  );
}

export function unknownLabel(token: Token, place: Place, context: Context): Problem {
  const missing = `There is no label ${quote(token.text)}.`;
  if (/^\d+$/.test(token.key)) {
    return {
      at: token,
      message: `${missing} Jumps go to labels, not to line numbers: put one such as "again:" on the line to jump to.`,
    };
  }
  const outOfScope = localOutOfScope(token, place, context);
  if (outOfScope) return outOfScope;
  const likely = context.names.likely(token, place.scope, ({ kind }) => kind === 'code' || kind === 'broken');
  if (likely) {
    return {
      at: token,
      message: `${missing} Did you mean ${quote(likely)}?`,
      fix: replaceWith(token, likely),
    };
  }
  const instruction = context.language.set.find(token.key);
  if (instruction && !instruction.extended) {
    const advice = `A jump cannot run an instruction. Put a label such as "act:" on the line before ${token.key}, and jump to that.`;
    return { at: token, message: `${missing} ${advice}` };
  }
  return { at: token, message: `${missing} Mark the place to jump to with ${quote(`${token.text}:`)}.` };
}

/** For `.inner` or `outer.inner`, where `.inner` belongs to another plain label. */
function localOutOfScope(token: Token, { scope }: Place, { names }: Context): Problem | undefined {
  const dot = token.key.lastIndexOf('.');
  if (dot < 0) return undefined;
  const inner = { ...token, key: token.key.slice(dot), text: token.text.slice(token.text.lastIndexOf('.')) };
  if (!isLocal(token) && token.key.slice(0, dot) === scope?.key && names.find(inner, scope)) {
    const message = `A local label is written by itself: ${quote(inner.text)}.`;
    return { at: token, message, fix: replaceWith(token, inner.text) };
  }
  const local = names.localElsewhere(inner.key);
  if (!local) return undefined;
  const owner = local.scope ? quote(local.scope.text) : 'the top of the program';
  return {
    at: token,
    message: `The label ${quote(inner.text)} on line ${local.line.number} is local to ${owner}, so it is known only as far as the next plain label. To use it here, give it a name with no dot.`,
  };
}
