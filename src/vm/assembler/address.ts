import { WORD_MIN } from '../machine/registers.ts';
import type { Context, Place } from './context.ts';
import { between, isProblem, type Problem, quote, replaceWith } from './diagnostics.ts';
import { isNumber } from './text/numbers.ts';
import type { Token } from './text/tokenizer.ts';
import { readValue, type Value } from './values.ts';

/** A number, a name or a character, with the signs before it. */
export interface Term {
  readonly token: Token;
  /** The sign that joins it to the term before is a minus. */
  readonly isSubtracted: boolean;
  /** A sign of its own, as in `[-1 + R0]` and `[R0 + -1]`. */
  readonly sign?: Token;
}

export const NESTED_ADDRESS =
  'One address cannot be inside another. LOAD the inner one into a register, and use that.';

const isSign = (token?: Token): boolean => token?.text === '+' || token?.text === '-';

/** Reads what is between square brackets. The sum is not wrapped. */
export function readAddress(address: Token, place: Place, context: Context): Value | Problem {
  const terms = termsOf(address);
  if (isProblem(terms)) return terms;

  let sum = 0;
  let base: number | undefined;
  const labels: Value['label'][] = [];
  for (const term of terms) {
    const { token, isSubtracted, sign } = term;
    const value = readTerm(term, place, context);
    if (isProblem(value)) return value;
    if (value.label) labels.push(value.label);
    if (!value.reads) sum += value.value;
    else if (isSubtracted || sign?.text === '-') {
      const message = `An address can add a register, but not subtract one. Work it out with SUB first.`;
      return { at: token, message };
    } else if (base !== undefined) {
      const message = `An address can have only one register, and ${quote(token.text)} is a second. Put their sum in one with ADD first.`;
      return { at: token, message };
    } else base = value.value;
  }
  return { value: sum, reads: false, base, label: labels.length === 1 ? labels[0] : undefined };
}

/** A number comes back as what it adds to the sum. */
function readTerm({ token, isSubtracted, sign }: Term, place: Place, context: Context): Value | Problem {
  // The lowest number fits in a word only with its minus.
  if (isSubtracted && !sign && /^0*32768$/.test(token.key)) return { value: WORD_MIN, reads: false };

  const isSignedNumber = sign && isNumber(token);
  const signed = isSignedNumber
    ? { ...token, ...between(sign, token), text: sign.text + token.text, key: sign.text + token.key }
    : token;
  const value = readValue(signed, 'term', place, context);
  const isNegated = isSubtracted !== (sign?.text === '-' && !isSignedNumber);
  return isProblem(value) || value.reads || !isNegated ? value : { ...value, value: -value.value };
}

export function termsOf(address: Token): Term[] | Problem {
  const { parts = [] } = address;
  if (parts.length === 0 && !address.unclosed) {
    return {
      at: address,
      message: 'There is no address in these brackets. Write one as in [100] or [list + R1].',
    };
  }
  const terms: Term[] = [];
  for (let at = 0; at < parts.length; ) {
    const joint = at > 0 ? parts[at++] : undefined;
    if (joint?.kind === 'comma' && address.unclosed) return unclosed(address, parts[at - 2]);
    if (joint && !isSign(joint)) return badJoint(parts[at - 2], joint, parts[at]);
    const sign = isSign(parts[at]) ? parts[at++] : undefined;
    const token = parts.at(at++);
    if (!token || isSign(token)) {
      const last = parts[at - 2];
      return { at: last, message: `This ${last.text} needs a number, a name or a register after it.` };
    }
    if (token.kind !== 'word' && token.kind !== 'quoted') return strayInAddress(token);
    terms.push({ token, isSubtracted: joint?.text === '-', sign });
  }
  return address.unclosed ? unclosed(address, parts.at(-1)) : terms;
}

function unclosed(address: Token, last?: Token): Problem {
  const fix = last && replaceWith({ from: last.to, to: last.to }, ']', 'Add the ]');
  return { at: address, message: 'This address has no closing ].', fix };
}

function badJoint(before: Token, joint: Token, after?: Token): Problem {
  const next = joint.kind === 'comma' ? after : joint;
  if (next?.kind !== 'word' && !isSign(next)) return strayInAddress(joint);
  const gap = { from: before.to, to: (next as Token).from };
  const fix = replaceWith(gap, isSign(next) ? ' ' : ' + ', 'Add them');
  return { at: joint, message: 'The parts of an address are joined with + or -, as in [list + R1].', fix };
}

function strayInAddress(token: Token): Problem {
  if (token.text === '[') return { at: token, message: NESTED_ADDRESS };
  if (/^[*/<>]$/.test(token.text)) {
    const message =
      'An address can only add and subtract. Each value takes one word, so an index needs no scaling; for anything else, use MUL first.';
    return { at: token, message };
  }
  return {
    at: token,
    message: `${quote(token.text)} has no meaning in an address. Write one as in [list + R1 - 1].`,
  };
}
