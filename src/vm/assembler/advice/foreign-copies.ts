// The many ways to write a move, a load or a store, and which of SET, LOAD and STORE each is.
import type { Context, Place } from '../context.ts';
import { tokenize } from '../text/tokenizer.ts';
import { FOREIGN_REGISTER, FOREIGN_SP } from './foreign-operands.ts';
import { bracketed, isAddress, just, type Rewriting } from './rewriting.ts';

type Kind = 'address' | 'register' | 'number';

/** A label on data, and a sum, are addresses even without their brackets. */
export function kindOf(operand: string, { scope }: Place, { names, language }: Context): Kind {
  const [token, second] = tokenize(operand);
  if (!token || isAddress(operand) || second || /\w-/.test(operand)) return 'address';
  const kind = names.find(token, scope)?.kind;
  if (kind === 'register' || language.set.findRegister(token.key) !== undefined) return 'register';
  if (kind === 'data' || kind === 'broken') return 'address';
  return !kind && (FOREIGN_REGISTER.test(token.key) || FOREIGN_SP.test(token.key)) ? 'register' : 'number';
}

export function rewriteCopy(
  key: string,
  typed: readonly string[],
  operands: readonly string[],
  kindOf: (operand: string) => Kind,
): Rewriting | undefined {
  if (operands.length !== 2) return undefined;
  const [a, b] = operands;
  const load = (to: string, from: string): Rewriting => just(`LOAD ${to}, ${bracketed(from)}`);
  const store = (to: string, from: string): Rewriting =>
    isAddress(from)
      ? { lines: [`LOAD R0, ${from}`, `STORE ${bracketed(to)}, R0`], isGuess: true }
      : just(`STORE ${bracketed(to)}, ${from}`);

  if (/^(LEA|LA|ADR)$/.test(key)) {
    const [first, ...rest] = b.replace(/^\[|\]$/g, '').split(/(?=[-+])/);
    const steps = rest.map((term) => `${term.startsWith('-') ? 'SUB' : 'ADD'} ${a}, ${term.slice(1).trim()}`);
    return { lines: [`SET ${a}, ${first.trim()}`, ...steps], isGuess: rest.some((term) => term.includes(a)) };
  }
  if (/^(SET|MOVE?|MOV[BWLQS]|MOV[ZS]X|MVI?|LI|LDI)$/.test(key)) {
    if (isAddress(a) || (kindOf(a) === 'address' && /^[\p{L}\w.]+$/u.test(a))) return store(a, b);
    return isAddress(b) ? load(a, b) : just(`SET ${a}, ${b}`);
  }
  if (/^(LOAD|L[BHW]U?|LD|LDR[BH]?)$/.test(key)) {
    if (isAddress(a) && !isAddress(b))
      return { ...load(b, a), note: 'The register that receives comes first.' };
    const isValue = /^[#=]/.test(typed[1]) || (kindOf(b) === 'number' && /^(LOAD|LD)$/.test(key));
    if (isValue)
      return {
        ...just(`SET ${a}, ${b}`),
        note: key === 'LOAD' ? 'LOAD is only for reading memory.' : undefined,
      };
    const note = kindOf(b) === 'register' ? `That reads memory. To copy ${b} itself, use SET.` : undefined;
    return { ...load(a, b), note };
  }
  if (/^(STORE|S[BHWD]|ST|STR[BH]?)$/.test(key)) {
    if (kindOf(a) === 'address') return store(a, b);
    if (kindOf(b) === 'address' || key !== 'STORE')
      return { ...store(b, a), note: 'The address comes first.' };
    if (kindOf(a) === 'register' && kindOf(b) === 'number') {
      return { ...just(`SET ${a}, ${b}`), note: 'STORE is only for writing to memory.' };
    }
    return store(a, b);
  }
  return undefined;
}
