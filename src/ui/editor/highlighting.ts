import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { Tag } from '@lezer/highlight';
import { type InstructionSet, type Role, type RoledToken, rolesOf } from '../../vm/index.ts';

const ROLES: readonly Role[] = [
  'action',
  'instruction',
  'directive',
  'register',
  'named',
  'event',
  'number',
  'quoted',
  'place',
  'constant',
  'target',
  'name',
  'comment',
];
const TAGS = new Map(ROLES.map((role) => [role, Tag.define(role)]));

interface LineState {
  tokens: readonly RoledToken[];
  next: number;
}

/** Colours each token by the role that the assembler's own parser gives it. */
export function highlighting(set: InstructionSet): Extension {
  const language = StreamLanguage.define<LineState>({
    name: 'tank assembly',
    startState: () => ({ tokens: [], next: 0 }),
    copyState: (state) => ({ ...state }),
    token(stream, state): string | null {
      if (stream.sol()) Object.assign(state, { tokens: rolesOf(stream.string, set), next: 0 });
      const token = state.tokens.at(state.next);
      if (!token || stream.pos < token.from) {
        stream.pos = token?.from ?? stream.string.length;
        return null;
      }
      state.next++;
      stream.pos = Math.max(token.to, stream.pos + 1);
      return TAGS.has(token.role) ? `asm-${token.role}` : null;
    },
    tokenTable: Object.fromEntries([...TAGS].map(([role, tag]) => [`asm-${role}`, tag])),
    languageData: { commentTokens: { line: ';' } },
  });
  const style = HighlightStyle.define([...TAGS].map(([role, tag]) => ({ tag, class: `asm-${role}` })));
  return [language, syntaxHighlighting(style)];
}
