// Instructions as the generator makes them, before registers are chosen and the frame is laid out.
import type { Variable } from '../checking/checked-tree.ts';
import type { Span } from '../errors.ts';
import { countWhile } from '../source-lines.ts';

/** From one `Line.position` up to, and not including, another. */
export interface Range {
  from: number;
  to: number;
}

/** A place in a call's frame. `offset` counts up from SP while nothing is pushed. */
export interface Slot {
  offset: number;
}

/** The machine's own registers have a `name`. The generator uses any number of others, and they are given one later. */
export interface Register {
  readonly kind: 'register';
  readonly name?: string;
  readonly variable?: Variable;
  /** For a temporary: the position where it was made. */
  readonly madeAt?: number;
  /** It keeps its value all through this, and not only from its first mention to its last. */
  readonly scope?: Range;
  /** For a parameter: where the caller left it. */
  readonly slot?: Slot;
}

export interface Label {
  readonly kind: 'label';
  readonly name: string;
}

/** A number, plus a slot's offset if it has one. */
export interface Constant {
  readonly kind: 'number';
  readonly value: number;
  readonly name?: string;
  readonly slot?: Slot;
}

/** The sum of its parts. */
export interface Address {
  readonly kind: 'address';
  readonly register?: Register;
  readonly label?: Label;
  readonly slot?: Slot;
  readonly offset: number;
}

/** What can stand where an instruction takes a value. */
export type Simple = Register | Label | Constant;
export type Operand = Simple | Address;

/** An instruction, or with `LBL` a label. */
export interface Line {
  readonly mnemonic: string;
  readonly operands: readonly Operand[];
  /** The C that it comes from. */
  readonly at: Span;
  /** It rises through a function, and stays as it is when lines are added or dropped. */
  readonly position: number;
  /** How many words are pushed on top of the frame when it starts. */
  readonly pushed: number;
  /** How many loops it is in. */
  readonly loops: number;
}

export const machineRegister = (name: string): Register => ({ kind: 'register', name });
export const R0: Register = machineRegister('R0');
export const SP: Register = machineRegister('SP');

export const constant = (value: number): Constant => ({ kind: 'number', value });

/** A register that holds part of an expression, and that whoever uses it next may change. */
export function isTemporary(operand: Operand): boolean {
  return operand.kind === 'register' && !operand.name && !operand.variable;
}

/** Each conditional jump, and the one that jumps when it does not. */
export const OPPOSITE: Readonly<Record<string, string>> = {
  JE: 'JNE',
  JNE: 'JE',
  JL: 'JGE',
  JGE: 'JL',
  JG: 'JLE',
  JLE: 'JG',
};

export const isLabel = (line?: Line): boolean => line?.mnemonic === 'LBL';
export const isJump = ({ mnemonic }: Line): boolean => mnemonic === 'JMP' || mnemonic in OPPOSITE;
/** The label of a jump, a call or an `LBL`. */
export const targetOf = ({ operands }: Line): Label => operands[operands.length - 1] as Label;

export function spellOperand(operand: Operand): string {
  if (operand.kind === 'register' || operand.kind === 'label') return operand.name ?? '';
  if (operand.kind === 'number') return operand.name ?? String(operand.value + (operand.slot?.offset ?? 0));
  const offset = operand.offset + (operand.slot?.offset ?? 0);
  const names = [operand.label?.name, operand.register?.name].filter(Boolean).join(' + ');
  return offset === 0 ? `[${names}]` : `[${names} ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}]`;
}

export function spellLine({ mnemonic, operands }: Line): string {
  return `${mnemonic} ${operands.map(spellOperand).join(', ')}`.trim();
}

const SET_BY = new Set(['SET', 'LOAD', 'POP', 'IN', 'RAND', 'RECV']);
const CHANGED_BY = new Set(['ADD', 'SUB', 'MUL', 'DIV', 'MOD', 'AND', 'OR', 'XOR', 'SHL', 'SAR', 'NOT']);
const TWO_RESULTS = new Set(['SCAN', 'PING', 'SPOT']);

export interface Mention {
  readonly register: Register;
  readonly reads: boolean;
  readonly writes: boolean;
}

/** What a line does with each register that has no name yet. */
export function mentionsIn({ mnemonic, operands }: Line): Mention[] {
  const mentions: Mention[] = [];
  operands.forEach((operand, i) => {
    const register = operand.kind === 'address' ? operand.register : operand;
    if (register?.kind !== 'register' || register.name) return;
    const isSet = TWO_RESULTS.has(mnemonic) || (i === 0 && SET_BY.has(mnemonic));
    mentions.push({ register, reads: !isSet, writes: isSet || (i === 0 && CHANGED_BY.has(mnemonic)) });
  });
  return mentions;
}

export function withRegisters(line: Line, swap: (register: Register) => Register): Line {
  const operands = line.operands.map((operand) => {
    if (operand.kind === 'register') return swap(operand);
    return operand.kind === 'address' && operand.register
      ? { ...operand, register: swap(operand.register) }
      : operand;
  });
  return { ...line, operands };
}

/** The index of the first line that is at a position or past it. */
export function indexAt(lines: readonly Line[], position: number): number {
  return countWhile(lines, (line) => line.position < position);
}
