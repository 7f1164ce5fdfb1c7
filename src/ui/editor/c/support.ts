import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { bracketMatching, indentOnInput, indentService } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { completion } from '../completion.ts';
import type { Dialect } from '../dialect.ts';
import { cHelpOnHover, completeC } from './help.ts';
import { indentAfter } from './indentation.ts';
import { cHighlighting, cTokens } from './tokens.ts';

const LANGUAGE_DATA = {
  commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
  // Not quotes: with no syntax tree, CodeMirror cannot tell one that opens from one that closes.
  closeBrackets: { brackets: ['(', '[', '{'] },
  indentOnInput: /^\s*([{}]|case |default:)$/,
};

/** All that an editor does for C. */
export function cSupport(language: () => Dialect): Extension {
  return [
    completion(language, completeC),
    cHighlighting(language().set),
    cHelpOnHover(language()),
    EditorState.languageData.of(() => [LANGUAGE_DATA]),
    bracketMatching(),
    closeBrackets(),
    keymap.of(closeBracketsKeymap),
    indentOnInput(),
    indentService.of((context, position) =>
      indentAfter(
        context.state.field(cTokens).filter(({ to }) => to <= position),
        context.textAfterPos(position),
        context.unit,
        (earlier) => context.lineIndent(earlier),
      ),
    ),
  ];
}
