import { signal } from '@preact/signals';
import { translateProgram } from '../../../compiler/index.ts';
import { CodeEditor, type Dialect, type SyntaxSwitcher } from '../../../ui/editor/index.ts';
import { type Assembly, type Diagnostic, type ProgramText, type Syntax, textOf } from '../../../vm/index.ts';
import { wrongSyntax } from '../../academy/index.ts';
import type { LessonDrafts } from './lesson-drafts.ts';

/** Errors wait for a pause in the typing. */
const CHECK_AFTER_MS = 600;

/** Connects one lesson's draft to a code editor. */
export class LessonEditor {
  readonly editor: CodeEditor;
  readonly diagnostics = signal<readonly Diagnostic[]>([]);
  private shown: string;
  private checkTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly drafts: LessonDrafts,
    private readonly id: string,
    readonly starter: string,
    private readonly dialect: Dialect,
    /** Without it, the program is in the dialect's syntax. */
    private readonly switcher?: SyntaxSwitcher,
  ) {
    this.shown = this.source;
    this.editor = new CodeEditor(this.shown, {
      label: 'Your program',
      language: () => this.language,
      switcher,
      onChange: (source) => {
        this.shown = source;
        this.write(source);
        clearTimeout(this.checkTimer);
        this.checkTimer = setTimeout(() => this.check(), CHECK_AFTER_MS);
      },
    });
    this.check();
  }

  get source(): string {
    return this.drafts.of(this.id)?.source ?? this.starter;
  }

  get syntax(): Syntax {
    return (this.switcher ? this.drafts.of(this.id) : this.dialect)?.syntax ?? 'asm';
  }

  get language(): Dialect {
    return { ...this.dialect, syntax: this.syntax };
  }

  /** How many of the lesson's hints have been opened. */
  get hints(): number {
    return this.drafts.of(this.id)?.hints ?? 0;
  }

  /** The result, unless the program has been edited since. */
  ifCurrent<T extends ProgramText>(result?: T): T | undefined {
    const isSwitched = this.switcher && (result?.syntax ?? 'asm') !== this.syntax;
    return result?.source === this.source && !isSwitched ? result : undefined;
  }

  write(source: string, hints: number = this.hints): void {
    void this.drafts.write({ id: this.id, ...textOf({ source, syntax: this.syntax }), hints });
  }

  /** Takes a text in either syntax, where the editor may switch. */
  open(text: ProgramText): void {
    void this.drafts.write({ id: this.id, ...textOf(text), hints: this.hints });
  }

  /** Shows the draft's text, if something other than typing has changed it. */
  catchUp(): void {
    if (this.shown === this.source && this.editor.syntax.peek() === this.syntax) return;
    if (this.shown !== this.source) this.editor.load(this.source);
    this.shown = this.source;
    this.check();
  }

  close(): void {
    clearTimeout(this.checkTimer);
    this.editor.destroy();
  }

  check(): Assembly {
    clearTimeout(this.checkTimer);
    const translation = translateProgram({ source: this.shown, syntax: this.syntax }, this.dialect);
    // The usual advice is to switch the editor, which a lesson does not allow.
    const assembly =
      translation.resembles && !this.switcher ? wrongSyntax(translation.resembles) : translation;
    this.diagnostics.value = assembly.diagnostics;
    this.editor.showTranslation(assembly);
    return assembly;
  }

  /** Assembles the program in order to run it. If it has an error, the cursor goes there. */
  build(): Assembly {
    const assembly = this.check();
    const error = assembly.diagnostics.find(({ severity }) => severity === 'error');
    if (error) this.editor.goTo(error.line, error.column);
    return assembly;
  }

  fix(listed: Diagnostic): void {
    const fresh = this.check().diagnostics.find(
      ({ line, message }) => line === listed.line && message === listed.message,
    );
    if (fresh?.fix) this.editor.applyFix(fresh.fix);
    this.check();
  }
}
