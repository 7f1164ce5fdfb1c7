import type { InstructionSet } from '../machine/instruction-set.ts';
import { LBL } from './directives.ts';
import { looksLikeNumber } from './numbers.ts';
import { parseLine } from './parser.ts';
import type { Token } from './tokenizer.ts';

/** The part that a token plays in its line. `place` defines a label, and `target` names one. */
export type Role =
  'action' | 'instruction' | 'register' | 'named' | 'number' | 'place' | 'target' | 'comment' | 'unknown';

export interface RoledToken extends Token {
  readonly role: Role;
}

/** A line's words and its comment, in order, as the assembler reads them: for colours, help and completion. */
export function rolesOf(line: string, set: InstructionSet): RoledToken[] {
  const { labels, mnemonic, operands, comment } = parseLine(line, set);
  const instruction = mnemonic && set.find(mnemonic.key);

  const mnemonicRole = ({ key }: Token): Role => {
    if (instruction?.action) return 'action';
    return instruction || key === LBL ? 'instruction' : 'unknown';
  };
  const operandRole = (token: Token, i: number): Role => {
    if (mnemonic?.key === LBL && i === 0) return 'place';
    if (instruction?.operands[i] === 'label') return 'target';
    if (set.registers.some(({ name }) => name === token.key)) return 'register';
    if (set.values.some(({ name }) => name === token.key)) return 'named';
    return looksLikeNumber(token) ? 'number' : 'unknown';
  };

  return [
    ...labels.map((token): RoledToken => ({ ...token, role: 'place' })),
    ...(mnemonic ? [{ ...mnemonic, role: mnemonicRole(mnemonic) }] : []),
    ...operands.map((token, i) => ({ ...token, role: operandRole(token, i) })),
    ...(comment ? [{ ...comment, role: 'comment' as const }] : []),
  ];
}
