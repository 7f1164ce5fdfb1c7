import type { InstructionSet } from '../../machine/instruction-set.ts';
import { WRITABLE_REGISTERS } from '../../machine/registers.ts';
import { EQU, findDirective, LBL } from '../directives.ts';
import { looksLikeNumber } from '../text/numbers.ts';
import { parseLine } from '../text/parser.ts';
import type { Token } from '../text/tokenizer.ts';

/**
 * The part that a token plays in its line. `place` defines a label, and `target` is where a jump goes.
 * `constant` defines one, and `name` is any other word that only the program can give a meaning.
 */
export type Role =
  | 'action'
  | 'instruction'
  | 'directive'
  | 'register'
  | 'named'
  | 'event'
  | 'number'
  | 'quoted'
  | 'place'
  | 'target'
  | 'constant'
  | 'name'
  | 'comment'
  | 'unknown';

export interface RoledToken extends Token {
  readonly role: Role;
}

/** A line's words and its comment, in order, as the assembler reads them: for colours, help and completion. */
export function rolesOf(line: string, set: InstructionSet): RoledToken[] {
  const { labels, mnemonic, operands, comment } = parseLine(line, set);
  const instruction = mnemonic && set.find(mnemonic.key);
  const directive = findDirective(mnemonic?.key);

  const mnemonicRole = ({ key }: Token): Role => {
    if (instruction) return instruction.action ? 'action' : 'instruction';
    if (directive) return 'directive';
    return key === LBL ? 'instruction' : 'unknown';
  };
  const valueRole = (token: Token): Role => {
    if (token.kind === 'quoted') return 'quoted';
    if (set.findRegister(token.key) !== undefined) return 'register';
    if (set.findValue(token.key)) return 'named';
    if (looksLikeNumber(token)) return 'number';
    return instruction || directive ? 'name' : 'unknown';
  };
  const operandRole = (token: Token, i: number): Role => {
    if (token.kind !== 'word') return valueRole(token);
    if (mnemonic?.key === LBL && i === 0) return 'place';
    if (directive === EQU && i === 0) return 'constant';
    const kind = instruction?.operands[i];
    if (kind === 'event') return set.events.some(({ name }) => name === token.key) ? 'event' : 'unknown';
    if (kind !== 'label') return valueRole(token);
    const isRegister =
      instruction?.indirect && (set.findRegister(token.key) ?? Infinity) < WRITABLE_REGISTERS;
    return isRegister ? 'register' : 'target';
  };
  const roled = (token: Token, i: number): RoledToken[] =>
    token.parts
      ? token.parts
          .filter(({ kind }) => kind === 'word' || kind === 'quoted')
          .map((part) => ({ ...part, role: valueRole(part) }))
      : [{ ...token, role: operandRole(token, i) }];

  return [
    ...labels.map((token): RoledToken => ({ ...token, role: 'place' })),
    ...(mnemonic ? [{ ...mnemonic, role: mnemonicRole(mnemonic) }] : []),
    ...operands.flatMap(roled),
    ...(comment ? [{ ...comment, role: 'comment' as const }] : []),
  ];
}
