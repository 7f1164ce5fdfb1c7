import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from '@codemirror/view';
import { type Signal, signal } from '@preact/signals';

/** By line number, a class. */
export type LineClasses = ReadonlyMap<number, string>;

function classField(): { field: Extension; set: (classes: LineClasses) => StateEffect<LineClasses> } {
  const set = StateEffect.define<LineClasses>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(lines, { effects, changes, newDoc }): DecorationSet {
      const classes = effects.findLast((effect) => effect.is(set))?.value as LineClasses | undefined;
      if (!classes) return lines.map(changes);
      const ranges = [...classes]
        .filter(([line]) => line <= newDoc.lines)
        .map(([line, name]) => Decoration.line({ class: name }).range(newDoc.line(line).from));
      return Decoration.set(ranges, true);
    },
    provide: (lines) => EditorView.decorations.from(lines),
  });
  return { field, set: (classes) => set.of(classes) };
}

const COLOURS = classField();
const LIT = classField();

/** One editor's end of the ties between C and its assembly: its lines' colours, and which line is pointed at. */
export class LineTies {
  readonly hovered: Signal<number | undefined> = signal(undefined);
  /** The cursor's line, while the editor has the focus. */
  readonly cursor: Signal<number | undefined> = signal(undefined);
  readonly extension: Extension;
  private view?: EditorView;

  constructor() {
    this.extension = [
      COLOURS.field,
      LIT.field,
      ViewPlugin.define((view) => {
        this.view = view;
        return {};
      }),
      EditorView.updateListener.of(
        ({ view, state: { doc, selection }, selectionSet, focusChanged, docChanged }) => {
          if (!selectionSet && !focusChanged && !docChanged) return;
          // The keyboard takes over from a pointer that is at rest.
          if (selectionSet) this.hovered.value = undefined;
          this.cursor.value = view.hasFocus ? doc.lineAt(selection.main.head).number : undefined;
        },
      ),
      EditorView.domEventObservers({
        pointermove: ({ clientY, pointerType }, view) => {
          if (pointerType === 'touch') return;
          const height = clientY - view.documentTop;
          const { from, bottom } = view.lineBlockAtHeight(height);
          this.hovered.value = height <= bottom ? view.state.doc.lineAt(from).number : undefined;
        },
        pointerleave: () => {
          this.hovered.value = undefined;
        },
      }),
    ];
  }

  colour(classes: LineClasses): void {
    this.view?.dispatch({ effects: COLOURS.set(classes) });
  }

  light(classes: LineClasses): void {
    this.view?.dispatch({ effects: LIT.set(classes) });
  }
}
