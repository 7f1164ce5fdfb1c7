import { signal } from '@preact/signals';
import { CodeEditor, type Dialect } from '../../../ui/editor/index.ts';
import { type Assembly, assemble, type Diagnostic } from '../../../vm/index.ts';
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
    readonly language: Dialect,
  ) {
    this.shown = this.source;
    this.editor = new CodeEditor(this.shown, {
      label: 'Your program',
      language: () => language,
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

  /** How many of the lesson's hints have been opened. */
  get hints(): number {
    return this.drafts.of(this.id)?.hints ?? 0;
  }

  /** The result, unless the program has been edited since. */
  ifCurrent<T extends { readonly source: string }>(result?: T): T | undefined {
    return result?.source === this.source ? result : undefined;
  }

  write(source: string, hints: number = this.hints): void {
    void this.drafts.write({ id: this.id, source, hints });
  }

  /** Shows the draft's text, if something other than typing has changed it. */
  catchUp(): void {
    if (this.shown === this.source) return;
    this.shown = this.source;
    this.editor.load(this.shown);
    this.check();
  }

  close(): void {
    clearTimeout(this.checkTimer);
    this.editor.destroy();
  }

  check(): Assembly {
    clearTimeout(this.checkTimer);
    const assembly = assemble(this.shown, this.language);
    this.diagnostics.value = assembly.diagnostics;
    this.editor.showDiagnostics(assembly.diagnostics);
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
