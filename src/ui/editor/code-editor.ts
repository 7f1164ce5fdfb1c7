import { lintKeymap, type Diagnostic as Squiggle, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, type Extension, type StateEffect } from '@codemirror/state';
import { highlightActiveLineGutter, keymap, lineNumbers, placeholder, tooltips } from '@codemirror/view';
import { batch, type Signal, signal } from '@preact/signals';
import { EditorView, minimalSetup } from 'codemirror';
import type { Translation } from '../../compiler/index.ts';
import {
  type Compiled,
  type Diagnostic,
  type Fix,
  LINE_BREAK,
  type Syntax,
  sourceSizeProblem,
} from '../../vm/index.ts';
import { refuse, tell } from '../notices.tsx';
import { LineTies } from './c/line-ties.ts';
import { cSupport } from './c/support.ts';
import { completion } from './completion.ts';
import type { Dialect } from './dialect.ts';
import { formatting } from './formatting.ts';
import { helpOnHover } from './help.ts';
import { highlighting } from './highlighting.ts';
import { markedLine, type RunMarks, runMarks, setRunMarks } from './run-marks.ts';
import type { SyntaxSwitcher } from './syntax-choice.tsx';

/** More underlines than this help nobody, and slow the typing. */
const MAX_SQUIGGLES = 500;

/** What an editor shows of a translation. */
type Shown = Pick<Translation, 'bytecode' | 'diagnostics' | 'compiled' | 'resembles'>;

export interface EditorOptions {
  /** Its accessible name. */
  readonly label: string;
  readonly language: () => Dialect;
  /** Leave it out for a program that is only to be read. */
  readonly onChange?: (source: string) => void;
  readonly onLineNumber?: (line: number) => void;
  /** Leave it out where the syntax is fixed. */
  readonly switcher?: SyntaxSwitcher;
  readonly extensions?: Extension;
}

/** Text with its lines ended as the editor ends them, so that offsets in one hold in the other. */
export function withPlainLineEnds(text: string): string {
  return text.replace(LINE_BREAK, '\n');
}

/** An editor for assembly or C. It outlives the screen that shows it, so its undo history does too. */
export class CodeEditor {
  readonly syntax: Signal<Syntax>;
  /** Of the text, as it was last shown. */
  readonly translation = signal<Shown | undefined>(undefined);
  /** The last assembly that this program in C compiled to. */
  readonly compiled = signal<Compiled | undefined>(undefined);
  readonly showsAssembly = signal(true);
  /** More for the editor that shows the assembly. */
  readonly assemblyGutter = signal<Extension>([]);
  readonly marks = signal<RunMarks>({});
  readonly ties = new LineTies();
  protected readonly view: EditorView;
  private readonly extra = new Compartment();
  private readonly support = new Compartment();
  private readonly extensions: Extension;

  constructor(
    source: string,
    readonly options: EditorOptions,
  ) {
    const { label, language, onChange, onLineNumber, extensions = [] } = options;
    this.syntax = signal(language().syntax ?? 'asm');
    this.extensions = [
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
      this.extra.of([]),
      onChange ? [] : [EditorState.readOnly.of(true), EditorView.contentAttributes.of({ inputmode: 'none' })],
      highlightActiveLineGutter(),
      runMarks,
      keymap.of([{ key: 'Mod-Shift-f', run: () => this.format() }]),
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
    this.view = new EditorView({ state: this.stateOf(source) });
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

  focus(): void {
    this.view.focus();
  }

  /** For an editor that will not be shown again. */
  destroy(): void {
    this.view.destroy();
  }

  /** Shows another program, with an undo history of its own. It does not call `onChange`. */
  load(source: string): void {
    this.view.setState(this.stateOf(source));
    this.view.scrollDOM.scrollTo(0, 0);
    batch(() => {
      this.syntax.value = this.options.language().syntax ?? 'asm';
      this.translation.value = undefined;
      this.compiled.value = undefined;
    });
  }

  /** Changes only the part of the text that differs, so that the reader keeps their place. */
  replace(source: string): void {
    const old = this.view.state.doc.toString();
    const shortest = Math.min(old.length, source.length);
    let [from, tail] = [0, 0];
    while (from < shortest && old[from] === source[from]) from++;
    while (from + tail < shortest && old.at(-1 - tail) === source.at(-1 - tail)) tail++;
    const changes = { from, to: old.length - tail, insert: source.slice(from, source.length - tail) };
    this.view.dispatch({ changes, filter: false });
  }

  /** Takes the place of the last extension that was given here, and starts with fresh state. */
  extend(extension: Extension): void {
    for (const each of [[], extension]) this.view.dispatch({ effects: this.extra.reconfigure(each) });
  }

  /** Shows what the text, as it is now, translates to. The editor also takes up any change of syntax. */
  showTranslation(translation: Shown): void {
    const { syntax = 'asm' } = this.options.language();
    const isSwitched = syntax !== this.syntax.peek();
    if (isSwitched) this.view.dispatch({ effects: this.support.reconfigure(this.supportNow()) });
    this.showDiagnostics(translation.diagnostics);
    batch(() => {
      this.syntax.value = syntax;
      this.translation.value = translation;
      if (translation.bytecode || isSwitched) this.compiled.value = translation.compiled;
    });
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

  get canFormat(): boolean {
    return this.options.onChange !== undefined && this.syntax.value === 'asm';
  }

  /** Returns whether this is an editor that formats. */
  format(): boolean {
    if (!this.canFormat) return false;
    const change = formatting(this.view.state, this.options.language().set);
    if (change) this.view.dispatch(change);
    else tell('There is nothing to line up.');
    return true;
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
    const before = markedLine(this.view.state);
    this.view.dispatch({ effects: [setRunMarks.of(marks), ...effects] });
    this.marks.value = marks;
    // Someone who is spacing out other lines is not taken away from them.
    if (!this.view.hasFocus || markedLine(this.view.state) !== before) this.showMarkedLine();
  }

  /** Scrolls to the line that matters in a run. */
  showMarkedLine(): void {
    const line = markedLine(this.view.state);
    if (line !== undefined) this.showLine(line);
  }

  /** Scrolls to a line, unless the pointer is over the editor: someone may be reading. */
  showLine(line: number): void {
    const { view } = this;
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

  private stateOf(doc: string): EditorState {
    // The syntax's keys come first, so that they win.
    return EditorState.create({ doc, extensions: [this.support.of(this.supportNow()), this.extensions] });
  }

  private supportNow(): Extension {
    const { language, onChange } = this.options;
    const dialect = language();
    const hint = (text: string): Extension =>
      onChange ? placeholder(`Type a program here, such as ${text}`) : [];
    return dialect.syntax === 'c'
      ? [cSupport(language), this.ties.extension, hint('int main(void) { }')]
      : [
          completion(language),
          highlighting(dialect.set),
          helpOnHover(dialect),
          hint(dialect.standalone ? 'OUT 42' : 'MOV_F.'),
        ];
  }
}
