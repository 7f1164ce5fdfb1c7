import type { ContentKind, Entity, World } from '../../engine/index.ts';
import type { Host } from './host.ts';
import type { Op } from './op.ts';
import type { Halt } from './processor.ts';

/**
 * What may be written in an operand's place, and what `run` receives for it:
 * - `writable`: R0 to R7 or ACC; receives the register's number.
 * - `register`: any register; receives its value.
 * - `value`: a number, a named value or any register; receives the value.
 * - `label`: receives the index of the instruction that it marks.
 * - `address`: a sum in square brackets; receives the sum, which may be outside memory.
 * - `event`: the name of one of the host's interrupts; receives its number.
 */
export type OperandKind = 'writable' | 'register' | 'value' | 'label' | 'address' | 'event';

export interface Instruction<H extends Host = Host> {
  /** The mnemonic, in capitals. */
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly operands: readonly [] | readonly [OperandKind] | readonly [OperandKind, OperandKind];
  /** An action ends the turn. */
  readonly action?: boolean;
  /** One of the instructions that a match for beginners can be limited to. */
  readonly core?: boolean;
  /** It belongs to the full machine, which a beginner is not shown. */
  readonly extended?: true;
  /** It cannot be used in a program that runs by itself. Nor can an action that has a `run`. */
  readonly needsArena?: true;
  /** The part of the machine that it works on, besides registers. */
  readonly uses?: 'stack' | 'memory' | 'output' | 'input' | 'interrupts';
  /** Its `writable` operand may also be SP. */
  readonly movesStack?: true;
  /** Its `label` operand may also be a writable register, which holds the index to go to. */
  readonly indirect?: true;
  /** How it steers the program, for the assembler's warnings. `branch` depends on CMP; `count` on its register. */
  readonly flow?: 'jump' | 'branch' | 'count' | 'call' | 'return' | 'halt' | 'handler';
  /** One or two sentences for the editor's help. */
  readonly summary: string;
  readonly example: string;
  /** In place of `run`: its case in the CPU's own loop, which saves a call. */
  readonly op?: Op;
  /** For `Op.JUMP`: the values of CMP on which it goes to its label. */
  readonly jumpsOn?: readonly (-1 | 0 | 1)[];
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
  /** Stores a value, wrapped to 16 bits. */
  set(register: number, value: number): void;
  /** Halts with PC on this instruction. Call it before changing anything. */
  halt(why: Halt): void;
  /** From 0 to `bound` - 1, from this CPU's own generator. */
  random(bound: number): number;
  print(text: string): void;
  /** Takes the next input value, if one is left. */
  input(): number | undefined;
  /** From now on, the event goes to the instruction at this index. */
  handle(event: number, address: number): void;
}

/** The content kind under which a plugin adds instructions. */
export const INSTRUCTIONS: ContentKind<Instruction> = 'instructions';
