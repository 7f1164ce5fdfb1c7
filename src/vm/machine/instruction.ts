import type { ContentKind, Entity, World } from '../../engine/index.ts';
import type { Host } from './host.ts';

/**
 * What may be written in an operand's place, and what `run` receives for it:
 * - `writable`: R0 to R3 or ACC; receives the register's number.
 * - `register`: any register; receives its value.
 * - `value`: a number, a named value or any register; receives the value.
 * - `label`: receives the index of the instruction that it marks.
 */
export type OperandKind = 'writable' | 'register' | 'value' | 'label';

export interface Instruction<H extends Host = Host> {
  /** The mnemonic, in capitals. */
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly operands: readonly [] | readonly [OperandKind] | readonly [OperandKind, OperandKind];
  /** An action ends the turn. */
  readonly action?: boolean;
  /** One of the instructions that a match for beginners can be limited to. */
  readonly core?: boolean;
  /** How it steers the program, for the assembler's warnings. `branch` depends on CMP; `count` on its register. */
  readonly flow?: 'jump' | 'branch' | 'count' | 'call' | 'return';
  /** One or two sentences for the editor's help. */
  readonly summary: string;
  readonly example: string;
  /** For a plain jump, in place of `run`: the values of CMP on which it goes to its label. */
  readonly jumpsOn?: readonly (-1 | 0 | 1)[];
  /** Also in place of `run`: it sets CMP by its two operands. */
  readonly compares?: true;
  run?(cpu: Machine<H>, a: number, b: number): void;
  /** It stores in ACC as well as in its operands. */
  readonly setsAcc?: true;
  /** For the assembler's advice: what beginners write in its place, as one word or two, in capitals. */
  readonly mistakenFor?: RegExp;
  /** Likewise, an operand that they add. `because` follows the mnemonic in a sentence. */
  readonly needless?: { readonly word: string; readonly because: string };
}

/** A running CPU, as an instruction sees it. */
export interface Machine<H extends Host = Host> {
  readonly world: World;
  readonly entity: Entity;
  readonly host: H;
  get(register: number): number;
  /** Stores a value, wrapped to 16 bits. */
  set(register: number, value: number): void;
  /** Stores the result of arithmetic, and marks an overflow in ACC. */
  setResult(register: number, result: number): void;
  jump(address: number): void;
  /** Halts with PC on this instruction. Call it before changing anything. */
  fault(error: 'DIV0' | 'STACK'): void;
  /** These four fault by themselves when the stack does not allow them. */
  push(value: number): void;
  popInto(register: number): void;
  call(address: number): void;
  ret(): void;
  /** From 0 to `bound` - 1, from this CPU's own generator. */
  random(bound: number): number;
}

/** The content kind under which a plugin adds instructions. */
export const INSTRUCTIONS: ContentKind<Instruction> = 'instructions';
