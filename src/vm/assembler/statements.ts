import type { Operand, Operation } from '../machine/bytecode.ts';
import type { InstructionSet } from '../machine/instruction-set.ts';
import { type Problem, replaceWith } from './diagnostics.ts';
import type { Labels } from './labels.ts';
import { extraOperand, type Form, missingOperand, type Statement } from './mistakes.ts';
import { readOperand } from './operands.ts';
import { LBL } from './parser.ts';

/** `LBL` is written like an instruction, but makes no bytecode. */
export const LBL_FORM = {
  name: LBL,
  operands: ['label'],
  core: true,
  summary: 'Mark a place to jump to. It takes no time, and can also be written "name:".',
  example: 'LBL loop',
} as const;

/** What a program is written in. */
export type Syntax = 'asm' | 'c';

export interface Language {
  readonly set: InstructionSet;
  /** Assembly by default. The assembler itself reads nothing else. */
  readonly syntax?: Syntax;
  /** The program runs by itself, with no arena. */
  readonly standalone?: boolean;
  /** Allow only the core instructions. */
  readonly core?: boolean;
  /** Give up after this many errors, where a file may well be no program at all. By default, all are reported. */
  readonly mostErrors?: number;
}

export function checkCount(statement: Statement, form: Form, set: InstructionSet): Problem[] {
  const spare = statement.operands.length - form.operands.length;
  if (spare === 0) return [];
  return [spare < 0 ? missingOperand(statement, form) : extraOperand(statement, form, set)];
}

/** Reads a line whose instruction is known. The operation is whole only where there are no problems. */
export function readStatement(
  statement: Statement,
  instruction: Operation['instruction'],
  labels: Labels,
  { set, core }: Language,
): { operation: Operation; problems: Problem[] } {
  const name = statement.mnemonic.key;
  const kinds = instruction.operands;
  const example = instruction.example.replace(instruction.name, name);
  const problems = checkCount(statement, { name, operands: kinds, example }, set);
  if (core && !instruction.core) {
    const message = `${name} is not a core instruction, and only those are allowed here.`;
    problems.push({ at: statement.mnemonic, message });
  }

  const operands: Operand[] = [];
  statement.operands.slice(0, kinds.length).forEach((token, i) => {
    const operand = readOperand(token, kinds[i], name, labels, set);
    if ('message' in operand) problems.push(operand);
    else operands.push(operand);
  });

  const storesTwice = kinds[0] === 'writable' && kinds[1] === 'writable';
  if (storesTwice && operands.length === 2 && operands[0].value === operands[1].value) {
    const second = statement.operands[1];
    const other = second.key === 'R1' ? 'R2' : 'R1';
    problems.push({
      at: second,
      message: `${name} gives two results, and ${second.key} can hold only one. Use two different registers.`,
      fix: replaceWith(second, other),
    });
  }
  const alias = name === instruction.name ? undefined : name;
  return { operation: { instruction, operands, alias }, problems };
}
