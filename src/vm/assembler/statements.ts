import type { Operation } from '../machine/bytecode.ts';
import type { Instruction } from '../machine/instruction.ts';
import { checkCount } from './advice/operand-count.ts';
import type { Context } from './context.ts';
import { isProblem, type Problem, replaceWith } from './diagnostics.ts';
import { exampleOf, instructionRefusal } from './language.ts';
import { readOperand } from './operands.ts';
import type { Statement } from './outline.ts';
import type { Value } from './values.ts';

/** An operation whose operands still say which labels they came from. */
export interface ReadOperation extends Operation {
  readonly operands: readonly Value[];
}

/** The operation is whole only where there are no problems. */
export function readStatement(
  statement: Statement,
  instruction: Instruction,
  context: Context,
): { operation: ReadOperation; problems: Problem[] } {
  const { mnemonic, operands: tokens } = statement;
  const name = mnemonic.key;
  const kinds = instruction.operands;
  const operands: Value[] = [];
  const operation = { instruction, operands, alias: name === instruction.name ? undefined : name };

  const refusal = instructionRefusal(instruction, context.language, name);
  if (refusal) return { operation, problems: [{ at: mnemonic, message: refusal }] };

  const problems: Problem[] = [];
  for (const [i, kind] of kinds.slice(0, tokens.length).entries()) {
    const operand = readOperand(tokens[i], kind, instruction, statement, context);
    if (isProblem(operand)) problems.push(operand);
    else operands.push(operand);
  }
  // An open bracket or quote takes in the operands after it, and has its own error.
  if (tokens.length !== kinds.length && !(tokens.at(-1)?.unclosed && problems.length > 0)) {
    const example = exampleOf(instruction, context.language).replace(instruction.name, name);
    problems.push(checkCount(statement, { name, operands: kinds, example }, context.language.set) as Problem);
  }

  const storesTwice = kinds[0] === 'writable' && kinds[1] === 'writable';
  if (storesTwice && operands.length === 2 && operands[0].value === operands[1].value) {
    const second = tokens[1];
    const register = context.language.set.registers[operands[1].value].name;
    problems.push({
      at: second,
      message: `${name} gives two results, and ${register} can hold only one. Use two different registers.`,
      fix: replaceWith(second, register === 'R1' ? 'R2' : 'R1'),
    });
  }
  return { operation, problems };
}
