import type { InstructionSet, Role } from '../../vm/index.ts';
import { TANK_H } from '../tank-h.ts';
import { type Token, type TokenKind, tokenize } from './tokenize.ts';

/** A token of C, with the role of the assembly that it is most like, so that both have the same colours. */
export interface RoledCToken extends Token {
  readonly role?: Role;
}

const ROLES: Partial<Record<TokenKind, Role>> = {
  keyword: 'instruction',
  number: 'number',
  string: 'quoted',
  character: 'quoted',
  comment: 'comment',
};

export function cRolesOf(source: string, set: InstructionSet): RoledCToken[] {
  const tokens = tokenize(source);
  const isDirective = (token?: Token): boolean => token?.text === '#' && token.startsLine;
  function roleOf(token: Token, at: number): Role | undefined {
    const { kind, text } = token;
    if (isDirective(token) || (!token.startsLine && isDirective(tokens[at - 1]))) return 'directive';
    if (kind === 'unclosed') return text.startsWith('/*') ? 'comment' : 'quoted';
    if (kind !== 'name') return ROLES[kind];
    if (tokens[at + 1]?.text === '(') return TANK_H.some(({ name }) => name === text) ? 'action' : 'target';
    return set.values.some(({ name }) => name === text) ? 'named' : undefined;
  }
  // An editor calls this on each keystroke, and copying the tokens would take most of its time.
  return tokens.map((token, at) => Object.assign(token, { role: roleOf(token, at) }));
}
