import { type Extension, RangeSet, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, EditorView, GutterMarker, gutterLineClass } from '@codemirror/view';

/** Where a running program is, as line numbers from 1. */
export interface RunMarks {
  /** The line that ran last. */
  readonly current?: number;
  /** Whether that line went wrong. */
  readonly failed?: boolean;
  /** The line that PC points at. */
  readonly next?: number;
}

export const setRunMarks = StateEffect.define<RunMarks>();

const marks = StateField.define<RunMarks>({
  create: () => ({}),
  update(value, { effects, docChanged }): RunMarks {
    for (const effect of effects) if (effect.is(setRunMarks)) return effect.value;
    return docChanged ? {} : value;
  },
});

const NEXT = new (class extends GutterMarker {
  override elementClass = 'next-line';
})();

function startOf(doc: Text, line: number | undefined): number[] {
  return line !== undefined && line <= doc.lines ? [doc.line(line).from] : [];
}

export const runMarks: Extension = [
  marks,
  EditorView.decorations.compute([marks], (state) => {
    const { current, failed } = state.field(marks);
    const decoration = Decoration.line({ class: failed ? 'current-line failed-line' : 'current-line' });
    return Decoration.set(startOf(state.doc, current).map((from) => decoration.range(from)));
  }),
  gutterLineClass.compute([marks], (state) =>
    RangeSet.of(startOf(state.doc, state.field(marks).next).map((from) => NEXT.range(from))),
  ),
];
