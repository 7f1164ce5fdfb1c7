import type { OperandKind } from '../machine/instruction.ts';
import type { Language } from './language.ts';
import type { Names } from './names.ts';
import type { Token } from './text/tokenizer.ts';

/** What every pass after the first knows of the program as a whole. */
export interface Context {
  readonly language: Language;
  readonly names: Names;
  /** It uses the full machine, so advice may speak of all of it. */
  readonly full: boolean;
  /** The assembler gave up before the end, so a name may be in the part that was not read. */
  readonly isCutShort: boolean;
}

/** Where an operand stands. */
export interface Place {
  /** The instruction or directive. */
  readonly mnemonic: Token;
  /** The last plain label above it. */
  readonly scope?: Token;
}

/** The value of a name whose own line has an error. It fails no comparison, so that its uses add no more. */
export const UNKNOWN: number = Number.NaN;

/** What each kind of operand is, in a beginner's words. */
export const NEEDS: Readonly<Record<OperandKind, string>> = {
  writable: 'a register to store in (such as R0)',
  register: 'a register',
  value: 'a number or a register',
  label: 'a label',
  address: 'an address in square brackets',
  event: 'an event',
};
