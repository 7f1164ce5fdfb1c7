import { lintKeymap, type Diagnostic as Squiggle, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension, type StateEffect } from '@codemirror/state';
import { highlightActiveLineGutter, keymap, lineNumbers, placeholder, tooltips } from '@codemirror/view';
import { EditorView, minimalSetup } from 'codemirror';
import { type Diagnostic, type Fix, LINE_BREAK, sourceSizeProblem } from '../../vm/index.ts';
import { refuse } from '../notices.tsx';
import { completion } from './completion.ts';
import type { Dialect } from './dialect.ts';
import { helpOnHover } from './help.ts';
import { highlighting } from './highlighting.ts';
import { markedLine, type RunMarks, runMarks, setRunMarks } from './run-marks.ts';

/** More underlines than this help nobody, and slow the typing. */
const MAX_SQUIGGLES = 500;

export interface EditorOptions {
  /** Its accessible name. */
  readonly label: string;
  readonly language: () => Dialect;
  /** Leave it out for a program that is only to be read. */
  readonly onChange?: (source: string) => void;
  readonly onLineNumber?: (line: number) => void;
  readonly extensions?: Extension;
}

/** Text with its lines ended as the editor ends them, so that offsets in one hold in the other. */
export function withPlainLineEnds(text: string): string {
  return text.replace(LINE_BREAK, '\n');
}

/** An editor for tank assembly. It outlives the screen that shows it, so its undo history does too. */
export class CodeEditor {
  protected readonly view: EditorView;
  private readonly extensions: Extension;

  constructor(source: string, { label, language, onChange, onLineNumber, extensions = [] }: EditorOptions) {
    this.extensions = [
      completion(language),
      minimalSetup,
      lineNumbers({
        domEventHandlers: {
          click({ state }, { from }): boolean {
            onLineNumber?.(state.doc.lineAt(from).number);
            return onLineNumber !== undefined;
          },
        },
      }),
      extensions,
      onChange
        ? placeholder('Type a program here, such as MOV_F.')
        : [EditorState.readOnly.of(true), EditorView.contentAttributes.of({ inputmode: 'none' })],
      highlightActiveLineGutter(),
      highlighting(language().set),
      helpOnHover(language()),
      runMarks,
      keymap.of(lintKeymap.filter(({ key }) => key === 'F8')),
      tooltips({ position: 'fixed' }),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.clipboardInputFilter.of(withPlainLineEnds),
      // A dropped file is for the screen to open, with its encoding and its name.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorState.transactionFilter.of((transaction) => {
        const grows = transaction.newDoc.length > transaction.startState.doc.length;
        const problem = grows && sourceSizeProblem(transaction.newDoc.toString());
        if (problem) refuse(`That was not added. ${problem}`);
        return problem ? [] : transaction;
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange?.(state.doc.toString());
      }),
    ];
    this.view = new EditorView({ doc: source, extensions: this.extensions });
    // CodeMirror shields only its text from a page's translation, and not its gutters or its completions.
    this.view.dom.translate = false;
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  get cursorLine(): number {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  /** For an editor that will not be shown again. */
  destroy(): void {
    this.view.destroy();
  }

  /** Shows another program, with an undo history of its own. It does not call `onChange`. */
  load(source: string): void {
    this.view.setState(EditorState.create({ doc: source, extensions: this.extensions }));
    this.view.scrollDOM.scrollTo(0, 0);
  }

  /** The diagnostics must be of the text as it is now. */
  showDiagnostics(diagnostics: readonly Diagnostic[]): void {
    const squiggles = diagnostics
      .slice(0, MAX_SQUIGGLES)
      .map(({ from, to, severity, message, fix }): Squiggle => {
        // The text may have moved by the time that the button is pressed.
        const apply = (found: Fix, start: number): void =>
          this.applyFix({ ...found, from: found.from + start - from, to: found.to + start - from });
        return {
          from,
          to,
          severity,
          message,
          actions: fix && [{ name: fix.title, apply: (_, start) => apply(fix, start) }],
        };
      });
    this.view.dispatch(setDiagnostics(this.view.state, squiggles));
  }

  applyFix({ from, to, insert }: Fix): void {
    const indent = /^\s*/.exec(this.view.state.doc.lineAt(from).text)?.[0] ?? '';
    const text = insert.replace('\n', `\n${indent}`);
    this.view.dispatch({
      changes: { from, to, insert: text },
      selection: { anchor: from + text.length },
      userEvent: 'fix',
    });
    this.view.focus();
  }

  /** `effects` go into the same update, which costs less than another. */
  showRunMarks(marks: RunMarks, effects: readonly StateEffect<unknown>[] = []): void {
    this.view.dispatch({ effects: [setRunMarks.of(marks), ...effects] });
    this.showMarkedLine();
  }

  /** Scrolls to the line that matters in a run, unless the pointer is over the editor: someone may be reading. */
  showMarkedLine(): void {
    const { view } = this;
    const line = markedLine(view.state);
    if (line === undefined) return;

    // Not CodeMirror's scrollIntoView, which would scroll the page as well.
    view.requestMeasure({
      key: this,
      read(): number | undefined {
        const reading = matchMedia('(hover: hover)').matches && view.dom.matches(':hover');
        if (reading || line > view.state.doc.lines) return undefined;
        const { top, bottom } = view.lineBlockAt(view.state.doc.line(line).from);
        const { scrollTop, clientHeight } = view.scrollDOM;
        const hidden = top < scrollTop || bottom + view.defaultLineHeight > scrollTop + clientHeight;
        return hidden ? top - clientHeight / 3 : undefined;
      },
      write(top): void {
        if (top === undefined) return;
        view.scrollDOM.scrollTop = top;
        // A further request makes CodeMirror draw the new lines in this frame, which would otherwise be blank.
        view.requestMeasure({ read: () => undefined });
      },
    });
  }

  /** Puts the cursor at a place, counted from 1, and takes the focus. It selects nothing that a stray key could replace. */
  goTo(line: number, column?: number): void {
    const { doc } = this.view.state;
    const { from, to, text } = doc.line(Math.min(line, doc.lines));
    const anchor = Math.min(to, from + (column === undefined ? Math.max(0, text.search(/\S/)) : column - 1));
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'nearest', yMargin: 40 }),
    });
    this.view.focus();
  }
}
