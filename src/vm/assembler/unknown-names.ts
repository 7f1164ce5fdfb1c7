// Guesses at what was meant by a name that stands for nothing.
import { WRITABLE_REGISTERS } from '../machine/registers.ts';
import { type Context, NEEDS, type Place } from './context.ts';
import { type Problem, quote, replaceWith } from './diagnostics.ts';
import { registerRefusal } from './language.ts';
import type { Definition } from './names.ts';
import { closest } from './spelling.ts';
import { isLocal, type Token } from './tokenizer.ts';

/** What would fit in a word's place. A `term` is part of an address, and a `number` follows a directive. */
export type Wanted = 'writable' | 'register' | 'value' | 'term' | 'number';

/** The registers of MIPS, RISC-V, x86, ARM and the 6502. */
const FOREIGN_REGISTER = /^(\$\w+|[ER]?([A-D]X|[SD]I|[BS]P)|[A-D][LH]|[XWTSAV]\d\d?|RA|LR|FP|[AXY])$/;

export function unknownName(token: Token, wanted: Wanted, place: Place, context: Context): Problem {
  const { language, names, full } = context;
  const { set, core } = language;
  const word = quote(token.text);
  const numbered = core ? 'R0, R1, R2 and R3' : 'R0 to R7';
  if (/^R\d+$/.test(token.key)) {
    return { at: token, message: `There is no register ${word}. The numbered ones are ${numbered}.` };
  }
  const outOfScope = localOutOfScope(token, place, context);
  if (outOfScope) return outOfScope;

  const takesNumber = wanted !== 'writable' && wanted !== 'register';
  const registers = set.registers.filter(
    ({ extended }, register) =>
      wanted !== 'number' &&
      (wanted !== 'writable' || register < WRITABLE_REGISTERS) &&
      (full || !extended) &&
      !registerRefusal(register, language),
  );
  const fits = ({ kind }: Definition): boolean =>
    kind === 'register' ? wanted !== 'number' : takesNumber && (kind !== 'code' || full);
  const own = core ? undefined : names.likely(token, place.scope, fits);
  const builtIn = [...registers, ...(takesNumber ? set.values : [])].map(({ name }) => name);
  const mistaken = takesNumber && set.values.find(({ mistakenFor }) => mistakenFor === token.key)?.name;
  if (
    !own &&
    wanted !== 'number' &&
    FOREIGN_REGISTER.test(token.key) &&
    !(wanted === 'term' && token.key.length === 1)
  ) {
    const ours = /^(\$|[ER])SP$/.test(token.key) && !core ? 'SP' : undefined;
    const hint = ours ?? (token.key.length === 1 && takesNumber ? closest(token.key, builtIn) : undefined);
    const advice = hint
      ? `Did you mean ${hint}?`
      : `Here the registers for your own numbers are ${numbered}.`;
    return {
      at: token,
      message: `There is no register ${word}. ${advice}`,
      fix: hint ? replaceWith(token, hint) : undefined,
    };
  }

  const likely = own ?? (mistaken || closest(token.key, builtIn));
  const unknown = !takesNumber
    ? `${word} is not a register.`
    : full
      ? `There is no label or constant ${word}.`
      : `${word} is not a number, a named value or a register.`;
  if (likely)
    return { at: token, message: `${unknown} Did you mean ${likely}?`, fix: replaceWith(token, likely) };
  if (wanted === 'term' || wanted === 'number' || (full && takesNumber)) {
    const name = token.text.slice(0, 20);
    const advice = `Make it a variable with ${name}: .word 0, or a constant with .equ ${name}, 1.`;
    return {
      at: token,
      message: /^[\p{L}_][^-.]*$/u.test(token.text)
        ? `${unknown} ${advice}`
        : `${unknown} Sums are done only in an address, between square brackets.`,
    };
  }
  return { at: token, message: `${unknown} ${place.mnemonic.key} needs ${NEEDS[wanted]} here.` };
}

export function unknownLabel(token: Token, place: Place, context: Context): Problem {
  const missing = `There is no label ${quote(token.text)}.`;
  if (/^\d+$/.test(token.key)) {
    return {
      at: token,
      message: `${missing} Jumps go to labels, not to line numbers: mark the place with LBL.`,
    };
  }
  const outOfScope = localOutOfScope(token, place, context);
  if (outOfScope) return outOfScope;
  const likely = context.names.likely(token, place.scope, ({ kind }) => kind === 'code');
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
