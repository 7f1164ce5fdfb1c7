import type { Operand } from '../machine/bytecode.ts';
import type { OperandKind } from '../machine/instruction.ts';
import type { InstructionSet } from '../machine/instruction-set.ts';
import { WRITABLE_REGISTERS } from '../machine/registers.ts';
import { type Problem, quote, replaceWith } from './diagnostics.ts';
import type { Labels } from './labels.ts';
import { looksLikeNumber, readNumber } from './numbers.ts';
import { closest } from './spelling.ts';
import type { Token } from './tokenizer.ts';

/** What each kind of operand is, in a beginner's words. */
export const NEEDS: Readonly<Record<OperandKind, string>> = {
  writable: 'a register to store in (R0 to R3, or ACC)',
  register: 'a register',
  value: 'a number or a register',
  label: 'a label',
  address: 'an address in square brackets',
  event: 'an event',
};

export function readOperand(
  token: Token,
  kind: OperandKind,
  mnemonic: string,
  labels: Labels,
  set: InstructionSet,
): Operand | Problem {
  if (kind === 'label') return outright(labels.addressOf(token));

  const register = set.registers.findIndex(({ name }) => name === token.key);
  if (register >= WRITABLE_REGISTERS && kind === 'writable') {
    const { name, changedBy } = set.registers[register];
    return { at: token, message: `${name} is read-only, so ${mnemonic} cannot store in it. ${changedBy}` };
  }
  if (register >= 0) return { value: register, reads: kind !== 'writable' };

  const named = set.values.find(({ name }) => name === token.key);
  if (!named && !looksLikeNumber(token)) return unknownName(token, kind, mnemonic, labels, set);
  if (kind === 'value') return outright(named ? named.value : readNumber(token));
  return { at: token, message: `${mnemonic} needs ${NEEDS[kind]} here, not the value ${quote(token.text)}.` };
}

function outright(value: number | Problem): Operand | Problem {
  return typeof value === 'number' ? { value, reads: false } : value;
}

function unknownName(
  token: Token,
  kind: OperandKind,
  mnemonic: string,
  labels: Labels,
  set: InstructionSet,
): Problem {
  const word = quote(token.text);
  if (/^R\d+$/.test(token.key)) {
    return { at: token, message: `There is no register ${word}. The numbered ones are R0, R1, R2 and R3.` };
  }
  if (labels.has(token)) {
    return { at: token, message: `${word} is a label, but ${mnemonic} needs ${NEEDS[kind]} here.` };
  }
  const fitting = [
    ...(kind === 'writable' ? set.registers.slice(0, WRITABLE_REGISTERS) : set.registers),
    ...(kind === 'value' ? set.values : []),
  ].map(({ name }) => name);
  const likely =
    (kind === 'value' && set.values.find(({ mistakenFor }) => mistakenFor === token.key)?.name) ||
    closest(token.key, fitting);
  const unknown = `${word} is not ${kind === 'value' ? 'a number, a named value or a register' : 'a register'}.`;
  if (likely)
    return { at: token, message: `${unknown} Did you mean ${likely}?`, fix: replaceWith(token, likely) };
  return { at: token, message: `${unknown} ${mnemonic} needs ${NEEDS[kind]} here.` };
}
