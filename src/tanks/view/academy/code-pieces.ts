import { type InstructionSet, type Role, type RoledToken, rolesOf } from '../../../vm/index.ts';

export interface Piece {
  readonly text: string;
  readonly role?: Role;
}

/** An operand by itself would be read as a misspelt instruction, so it is read after this. */
const BEFORE_OPERAND = 'PUSH ';
const OPERAND_ROLES: readonly Role[] = ['register', 'named', 'number', 'quoted'];

/** A scrap of code, cut up for the editor's colours. What is not plainly assembly stays in one piece. */
export function piecesOf(code: string, set: InstructionSet): Piece[] {
  const asLine = rolesOf(code, set);
  // Lessons write instructions in capitals, so `fire()` is C and `wait` a label.
  const isLine =
    !/^[["']/.test(code) &&
    asLine.every(({ role, text, key }) =>
      role === 'action' || role === 'instruction' ? text === key : role !== 'unknown',
    );
  const shift = isLine ? 0 : BEFORE_OPERAND.length;
  const tokens = (isLine ? asLine : asOperand(code, set)).map(({ from, to, role }) => ({
    from: from - shift,
    to: to - shift,
    role,
  }));
  const pieces = tokens.flatMap(({ from, to, role }, i) => [
    { text: code.slice(tokens[i - 1]?.to ?? 0, from) },
    { text: code.slice(from, to), role },
  ]);
  return [...pieces, { text: code.slice(tokens.at(-1)?.to ?? 0) }];
}

function asOperand(code: string, set: InstructionSet): RoledToken[] {
  const tokens = rolesOf(BEFORE_OPERAND + code, set).slice(1);
  const isOperand = code.startsWith('[') || (tokens.length === 1 && tokens[0].text === code);
  return tokens.filter(
    ({ role, text }) =>
      isOperand &&
      OPERAND_ROLES.includes(role) &&
      ((role !== 'named' && role !== 'register') || text === text.toUpperCase()),
  );
}
