import {
  type EditorState,
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
  type Text,
} from '@codemirror/state';
import { Decoration, EditorView, GutterMarker, gutterLineClass } from '@codemirror/view';

/** Where a running program is, as line numbers from 1. */
export interface RunMarks {
  /** The line that ran last. */
  readonly current?: number;
  /** Whether that line went wrong. */
  readonly failed?: boolean;
  /** The line that PC points at. */
  readonly next?: number;
  /** Whether the program is being stepped by the instruction, which makes the next line the one that matters. */
  readonly stepping?: boolean;
  /** The same two places as instructions' indexes, for the assembly of a program in C. */
  readonly addresses?: { readonly current?: number; readonly next?: number };
}

export const setRunMarks = StateEffect.define<RunMarks>();

const marks = StateField.define<RunMarks>({
  create: () => ({}),
  update(value, { effects, startState, newDoc }): RunMarks {
    for (const effect of effects) if (effect.is(setRunMarks)) return effect.value;
    return newDoc.lines === startState.doc.lines ? value : {};
  },
});

/** The line to keep in view. */
export function markedLine(state: EditorState): number | undefined {
  const { current, next, stepping } = state.field(marks);
  return stepping ? (next ?? current) : current;
}

const AWAITED = Decoration.line({ class: 'awaited-line' });
const NEXT = new (class extends GutterMarker {
  override elementClass = 'next-line';
})();

function startOf(doc: Text, line: number | undefined): number[] {
  return line !== undefined && line <= doc.lines ? [doc.line(line).from] : [];
}

export const runMarks: Extension = [
  marks,
  EditorView.editorAttributes.compute([marks], (state) => ({
    class: markedLine(state) === undefined ? '' : 'has-run-marks',
  })),
  EditorView.decorations.compute([marks], (state) => {
    const { current, failed, next, stepping } = state.field(marks);
    const decoration = Decoration.line({ class: failed ? 'current-line failed-line' : 'current-line' });
    const lit = startOf(state.doc, current).map((from) => decoration.range(from));
    const awaited = startOf(state.doc, stepping ? next : undefined).map((from) => AWAITED.range(from));
    return Decoration.set([...lit, ...awaited], true);
  }),
  gutterLineClass.compute([marks], (state) =>
    RangeSet.of(startOf(state.doc, state.field(marks).next).map((from) => NEXT.range(from))),
  ),
];
