import { Compartment } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { type ReadonlySignal, signal } from '@preact/signals';
import type { Listing } from '../../vm/index.ts';
import { CodeEditor, type EditorOptions, type RunMarks } from '../editor/index.ts';
import { refuse } from '../notices.tsx';
import { breakpointField, breakpointsOf, setBreakpoints } from './breakpoint-field.ts';
import { type Breakpoint, MAX_BREAKPOINTS } from './breakpoints.ts';
import {
  type Annotations,
  annotate,
  annotations,
  breakpointMarks,
  bytecodeGutter,
  runsGutter,
} from './gutters.ts';

export interface DebugEditorOptions extends EditorOptions {
  /** Told when someone sets a breakpoint. */
  readonly onBreakpoint?: () => void;
}

/** Which of the debugger's gutters are shown. */
export interface Gutters {
  readonly runs: boolean;
  readonly bytecode: boolean;
}

/** An editor with breakpoints, and with room beside the source for run counts and bytecode. */
export class DebugEditor extends CodeEditor {
  readonly breakpoints: ReadonlySignal<readonly Breakpoint[]>;
  private readonly slots: Readonly<Record<keyof Gutters, Compartment>>;
  private readonly onBreakpoint?: () => void;
  private listingInAssembly?: Listing;

  constructor(source: string, options: DebugEditorOptions) {
    const breakpoints = signal<readonly Breakpoint[]>([]);
    const slots = { runs: new Compartment(), bytecode: new Compartment() };
    super(source, {
      ...options,
      onLineNumber: (line) => this.toggleBreakpoint(line),
      extensions: [
        breakpointField,
        breakpointMarks,
        annotations,
        slots.runs.of([]),
        slots.bytecode.of([]),
        keymap.of([{ key: 'F9', run: () => this.toggleBreakpoint() }]),
        EditorView.updateListener.of(({ state }) => {
          breakpoints.value = breakpointsOf(state);
        }),
      ],
    });
    this.breakpoints = breakpoints;
    this.slots = slots;
    this.onBreakpoint = options.onBreakpoint;
  }

  setBreakpoints(breakpoints: readonly Breakpoint[]): void {
    this.view.dispatch({ effects: setBreakpoints.of(breakpoints.slice(0, MAX_BREAKPOINTS)) });
  }

  /** On the cursor's line, unless another is given. */
  toggleBreakpoint(line: number = this.cursorLine): true {
    const before = this.breakpoints.peek();
    const others = before.filter((breakpoint) => breakpoint.line !== line);
    if (others.length < before.length) {
      this.setBreakpoints(others);
    } else if (before.length === MAX_BREAKPOINTS) {
      refuse(`A program may have ${MAX_BREAKPOINTS} breakpoints at most. Remove one first.`);
    } else {
      this.setBreakpoints([...others, { line, condition: '' }]);
      this.onBreakpoint?.();
    }
    return true;
  }

  setCondition(line: number, condition: string): void {
    this.setBreakpoints(
      this.breakpoints.peek().map((other) => (other.line === line ? { line, condition } : other)),
    );
  }

  annotate({ marks, ...notes }: Annotations & { marks: RunMarks }, wanted: Gutters): void {
    // A C line has many instructions, so their bytecode goes beside its assembly.
    const isC = this.syntax.peek() === 'c';
    const gutters = { ...wanted, bytecode: wanted.bytecode && !isC };
    this.showBytecodeInAssembly(wanted.bytecode ? notes.listing : undefined);
    const { state } = this.view;
    const extensions = { runs: runsGutter, bytecode: bytecodeGutter };
    const switches = (['runs', 'bytecode'] as const)
      .filter((name) => gutters[name] !== (this.slots[name].get(state) === extensions[name]))
      .map((name) => this.slots[name].reconfigure(gutters[name] ? extensions[name] : []));
    this.showRunMarks(marks, [annotate.of(notes), ...switches]);
  }

  private showBytecodeInAssembly(listing?: Listing): void {
    if (listing === this.listingInAssembly) return;
    this.listingInAssembly = listing;
    const lines = listing?.compiled?.assemblyLines;
    this.assemblyGutter.value = lines
      ? [annotations.init(() => ({ listing: { ...listing, lines, compiled: undefined } })), bytecodeGutter]
      : [];
  }
}
