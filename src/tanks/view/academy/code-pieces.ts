import { type InstructionSet, type Role, rolesOf } from '../../../vm/index.ts';

export interface Piece {
  readonly text: string;
  readonly role?: Role;
}

/** An operand by itself would be read as a misspelt instruction, so it is read after this. */
const BEFORE_OPERAND = 'PUSH ';
const OPERAND_ROLES: readonly Role[] = ['register', 'named', 'number'];

/** A scrap of code, cut up for the editor's colours. What is not plainly assembly stays in one piece. */
export function piecesOf(code: string, set: InstructionSet): Piece[] {
  const tokens = rolesOf(code, set);
  if (tokens.some(({ role }) => role === 'unknown') || code.endsWith(';')) {
    const [, operand, ...rest] = rolesOf(BEFORE_OPERAND + code, set);
    const isOperand = rest.length === 0 && operand?.text === code && OPERAND_ROLES.includes(operand.role);
    return [{ text: code, role: isOperand ? operand.role : undefined }];
  }
  const pieces = tokens.flatMap(({ from, to, role }, i) => [
    { text: code.slice(tokens[i - 1]?.to ?? 0, from) },
    { text: code.slice(from, to), role },
  ]);
  return [...pieces, { text: code.slice(tokens.at(-1)?.to ?? 0) }];
}
