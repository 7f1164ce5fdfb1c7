import { type EditorState, type Extension, Facet, StateField, type Text } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { cRolesOf, type RoledCToken } from '../../../compiler/index.ts';
import type { InstructionSet } from '../../../vm/index.ts';

const instructionSet = Facet.define<InstructionSet>();

function read(doc: Text, state: EditorState): RoledCToken[] {
  return cRolesOf(doc.toString(), state.facet(instructionSet)[0]);
}

/** The whole text is read again on each change, since a comment may begin on any earlier line. */
export const cTokens = StateField.define<readonly RoledCToken[]>({
  create: (state) => read(state.doc, state),
  update: (tokens, { docChanged, newDoc, startState }) => (docChanged ? read(newDoc, startState) : tokens),
});

export function tokenAt(state: EditorState, position: number): RoledCToken | undefined {
  return state.field(cTokens).find(({ from, to }) => from <= position && position < to);
}

/** Colours what is in view by the compiler's own tokens. */
export function cHighlighting(set: InstructionSet): Extension {
  return [
    instructionSet.of(set),
    cTokens,
    EditorView.decorations.of(({ state, viewport }) =>
      Decoration.set(
        state
          .field(cTokens)
          .filter(({ role, from, to }) => role && to > viewport.from && from < viewport.to)
          .map(({ role, from, to }) => Decoration.mark({ class: `asm-${role}` }).range(from, to)),
      ),
    ),
  ];
}
