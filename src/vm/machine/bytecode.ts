import { frozen } from '../../engine/index.ts';
import type { Instruction, OperandKind } from './instruction.ts';
import type { InstructionSet } from './instruction-set.ts';
import { WRITABLE_REGISTERS, wrap } from './registers.ts';

export const MAX_INSTRUCTIONS = 4096;

/** Each instruction is four words: opcode, mode, and two operands (0 where it has fewer). */
export const WORDS = 4;
/** Mode bits: the operand is the number of a register to read, and not the value itself. */
const READS_A = 1;
const READS_B = 2;

/** An assembled program, as plain JSON. */
export interface Bytecode {
  readonly words: readonly number[];
  /** The mnemonic of each opcode used. Mods shift the opcodes, so a saved program is linked by name. */
  readonly mnemonics: Readonly<Record<number, string>>;
  /** By address, the instructions that were written with an alias. Only messages use it. */
  readonly aliases?: Readonly<Record<number, string>>;
}

export interface Operand {
  readonly value: number;
  /** Whether `value` is the number of a register to read. */
  readonly reads: boolean;
}

export interface Operation {
  readonly instruction: Instruction;
  readonly operands: readonly Operand[];
  /** The mnemonic as it was written, if that is not the instruction's own. */
  readonly alias?: string;
}

export function encode(operations: readonly Operation[], set: InstructionSet): Bytecode {
  const words: number[] = [];
  const mnemonics: Record<number, string> = {};
  const aliases: Record<number, string> = {};
  for (const [address, { instruction, operands, alias }] of operations.entries()) {
    if (alias) aliases[address] = alias;
    const [a, b] = [operands.at(0), operands.at(1)];
    const opcode = set.opcodeOf(instruction);
    mnemonics[opcode] = instruction.name;
    words.push(opcode, (a?.reads ? READS_A : 0) | (b?.reads ? READS_B : 0), a?.value ?? 0, b?.value ?? 0);
  }
  return frozen({ words, mnemonics, ...(Object.keys(aliases).length > 0 && { aliases }) });
}

export function isBytecode(value: unknown): value is Bytecode {
  const { words, mnemonics } = (value ?? {}) as Partial<Bytecode>;
  return (
    Array.isArray(words) &&
    words.length % WORDS === 0 &&
    words.length <= MAX_INSTRUCTIONS * WORDS &&
    words.every((word) => word === wrap(word)) &&
    typeof mnemonics === 'object' &&
    mnemonics !== null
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
    const operands = instruction.operands.map((_, i) => ({
      value: words[at + 2 + i],
      reads: (words[at + 1] & (i === 0 ? READS_A : READS_B)) !== 0,
    }));
    if (!instruction.operands.every((kind, i) => fits(kind, operands[i], words.length / WORDS, set))) {
      return `instruction ${at / WORDS} has an operand that ${instruction.name} cannot take`;
    }
    operations.push({ instruction, operands });
  }
  return operations;
}

function fits(kind: OperandKind, { value, reads }: Operand, length: number, set: InstructionSet): boolean {
  if (reads) return (kind === 'register' || kind === 'value') && value >= 0 && value < set.registers.length;
  if (kind === 'writable') return value >= 0 && value < WRITABLE_REGISTERS;
  if (kind === 'label') return value >= 0 && value <= length;
  return kind === 'value';
}

/** As the program wrote it, so it may be an alias. */
export function mnemonicAt({ words, mnemonics, aliases }: Bytecode, address: number): string | undefined {
  return aliases?.[address] ?? mnemonics[words[address * WORDS]];
}
