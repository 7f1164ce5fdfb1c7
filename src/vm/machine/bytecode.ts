import { frozen } from '../../engine/index.ts';
import type { Instruction, OperandKind } from './instruction.ts';
import type { InstructionSet } from './instruction-set.ts';
import { DEFAULT_STACK_SIZE, MEMORY_WORDS } from './memory.ts';
import { SP, WORD_MAX, WORD_MIN, WRITABLE_REGISTERS, wrap } from './registers.ts';

export const MAX_INSTRUCTIONS = 4096;

/** Each instruction is four words: opcode, mode, and two operands (0 where it has fewer). */
export const WORDS = 4;
/** Mode bits: the operand is the number of a register to read, and not the value itself. */
const READS_A = 1;
const READS_B = 2;
/** The address adds a register, whose number is the mode's high byte. */
const ADDS_REGISTER = 4;
/** The address's offset is from 32768 to 65535, which a negative register can still bring into memory. */
const UNSIGNED_OFFSET = 8;
export const MODE_BITS = { READS_A, READS_B, ADDS_REGISTER, UNSIGNED_OFFSET } as const;

/** An assembled program, as plain JSON. */
export interface Bytecode {
  readonly words: readonly number[];
  /** The mnemonic of each opcode used. Mods shift the opcodes, so a saved program is linked by name. */
  readonly mnemonics: Readonly<Record<number, string>>;
  /** By address, the instructions that were written with an alias. Only messages use it. */
  readonly aliases?: Readonly<Record<number, string>>;
  /** The words that memory starts with, from address 0. */
  readonly data?: readonly number[];
  /** 32 unless given. */
  readonly stackSize?: number;
}

export interface Operand {
  readonly value: number;
  /** Whether `value` is the number of a register to read. */
  readonly reads: boolean;
  /** In an address, the register that is added to `value`. */
  readonly base?: number;
}

export interface Operation {
  readonly instruction: Instruction;
  readonly operands: readonly Operand[];
  /** The mnemonic as it was written, if that is not the instruction's own. */
  readonly alias?: string;
}

export function encode(
  operations: readonly Operation[],
  set: InstructionSet,
  { data = [], stackSize }: Pick<Bytecode, 'data' | 'stackSize'> = {},
): Bytecode {
  const words: number[] = [];
  const mnemonics: Record<number, string> = {};
  const aliases: Record<number, string> = {};
  for (const [address, { instruction, operands, alias }] of operations.entries()) {
    if (alias) aliases[address] = alias;
    const opcode = set.opcodeOf(instruction);
    mnemonics[opcode] = instruction.name;
    const mode = operands.reduce((bits, operand, i) => bits | modeOf(operand, i), 0);
    words.push(opcode, mode, wordOf(operands.at(0)), wordOf(operands.at(1)));
  }
  return frozen({
    words,
    mnemonics,
    ...(Object.keys(aliases).length > 0 && { aliases }),
    ...(data.length > 0 && { data }),
    ...(stackSize !== undefined && { stackSize }),
  });
}

function modeOf({ value, reads, base }: Operand, place: number): number {
  if (reads) return place === 0 ? READS_A : READS_B;
  return (base === undefined ? 0 : ADDS_REGISTER | (base << 8)) | (value > WORD_MAX ? UNSIGNED_OFFSET : 0);
}

/** An offset beyond these bounds is outside memory whatever is added to it, and so is the bound itself. */
function wordOf(operand?: Operand): number {
  return wrap(Math.min(Math.max(operand?.value ?? 0, WORD_MIN), 0xffff));
}

function operandOf(kind: OperandKind, place: number, mode: number, word: number): Operand {
  const reads = (mode & (place === 0 ? READS_A : READS_B)) !== 0;
  if (kind !== 'address') return { value: word, reads };
  const value = mode & UNSIGNED_OFFSET ? word & 0xffff : word;
  return mode & ADDS_REGISTER ? { value, reads, base: mode >> 8 } : { value, reads };
}

export function isBytecode(value: unknown): value is Bytecode {
  const { words, mnemonics, data = [], stackSize = DEFAULT_STACK_SIZE } = (value ?? {}) as Partial<Bytecode>;
  return (
    Array.isArray(words) &&
    words.length % WORDS === 0 &&
    words.length <= MAX_INSTRUCTIONS * WORDS &&
    words.every((word) => word === wrap(word)) &&
    typeof mnemonics === 'object' &&
    mnemonics !== null &&
    Array.isArray(data) &&
    data.every((word) => word === wrap(word)) &&
    Number.isInteger(stackSize) &&
    stackSize >= 1 &&
    data.length + stackSize <= MEMORY_WORDS
  );
}

/** Reads bytecode back against an instruction set. Where it cannot be run there, the result is the reason. */
export function decode(bytecode: Bytecode, set: InstructionSet): Operation[] | string {
  if (!isBytecode(bytecode)) return 'it is not bytecode';
  const { words, mnemonics } = bytecode;
  const operations: Operation[] = [];
  for (let at = 0; at < words.length; at += WORDS) {
    const instruction = set.find(mnemonics[words[at]]);
    if (!instruction) return `it uses the unknown instruction ${mnemonics[words[at]] ?? words[at]}`;
    const operands = instruction.operands.map((kind, i) =>
      operandOf(kind, i, words[at + 1], words[at + 2 + i]),
    );
    if (
      !instruction.operands.every((kind, i) =>
        fits(instruction, kind, operands[i], words.length / WORDS, set),
      )
    ) {
      return `instruction ${at / WORDS} has an operand that ${instruction.name} cannot take`;
    }
    operations.push({ instruction, operands });
  }
  return operations;
}

function fits(
  { movesStack, indirect }: Instruction,
  kind: OperandKind,
  { value, reads, base = 0 }: Operand,
  length: number,
  { registers, events }: InstructionSet,
): boolean {
  const isBelow = (limit: number, number = value): boolean => number >= 0 && number < limit;
  switch (kind) {
    case 'writable':
      return !reads && (isBelow(WRITABLE_REGISTERS) || (value === SP && movesStack === true));
    case 'register':
      return reads && isBelow(registers.length);
    case 'value':
      return !reads || isBelow(registers.length);
    case 'label':
      return reads ? indirect === true && isBelow(WRITABLE_REGISTERS) : isBelow(length + 1);
    case 'address':
      return !reads && isBelow(registers.length, base);
    case 'event':
      return !reads && isBelow(events.length);
  }
}

/** As the program wrote it, so it may be an alias. */
export function mnemonicAt({ words, mnemonics, aliases }: Bytecode, address: number): string | undefined {
  return aliases?.[address] ?? mnemonics[words[address * WORDS]];
}
