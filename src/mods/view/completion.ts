import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { API_MEMBERS, GAME_MEMBERS, KIT_MEMBERS, type Member } from '../members.ts';

function membersOf(owner: string, source: string): readonly Member[] {
  if (owner === 'api') return API_MEMBERS;
  if (owner !== 'game') return KIT_MEMBERS;
  return GAME_MEMBERS[/api\.tombs|['"]tombs['"]/.test(source) ? 'tombs' : 'tanks'];
}

/** Offers the API after `api.` and `game.`, the names that the guide and the templates use. */
export function completeApi({ state, pos }: CompletionContext): CompletionResult | null {
  const before = state.sliceDoc(Math.max(0, pos - 40), pos);
  const [, owner, typed] = /\b(api|api\.tanks|api\.tombs|game)\.(\w*)$/.exec(before) ?? [];
  if (!owner || /Comment|String/.test(syntaxTree(state).resolveInner(pos, -1).name)) return null;
  return {
    from: pos - typed.length,
    options: membersOf(owner, state.doc.toString()).map(([label, detail, info]) => ({ label, detail, info })),
    validFor: /^\w*$/,
  };
}
