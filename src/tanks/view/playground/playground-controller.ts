import { effect, signal, untracked } from '@preact/signals';
import { EDITOR_SHORTCUTS } from '../../../ui/editor/index.ts';
import { refuse, type Shortcut } from '../../../ui/index.ts';
import { annotate } from '../debugger/annotate.ts';
import { DraftEditor } from '../draft-editor.ts';
import { Debugger } from '../state/debugger.ts';
import { DEFAULT_DEBUG_SETTINGS } from '../state/match-options.ts';
import type { PlaygroundState } from './playground-state.ts';

export const INPUT_ID = 'playground-input';

/** The playground's editor and debugger, and what its controls do. It is made once, and outlives visits to other screens. */
export class PlaygroundController {
  readonly draftEditor: DraftEditor;
  readonly debug: Debugger;
  private dismissError?: () => void;

  readonly shortcuts: readonly Shortcut[] = [
    { keys: 'Ctrl+Enter', does: 'Run or stop', run: () => this.debug.toggle() },
    { keys: 'Ctrl+,', does: 'Go back to the start', run: () => this.state.reset() },
    { keys: 'Ctrl+S', does: 'Save the program and its input', run: () => void this.draftEditor.save() },
    ...EDITOR_SHORTCUTS,
  ];

  constructor(readonly state: PlaygroundState) {
    const { draft, playback } = state;
    this.draftEditor = new DraftEditor(draft, state);
    const { editor, listing } = this.draftEditor;
    this.debug = new Debugger(playback, signal({ ...DEFAULT_DEBUG_SETTINGS, open: true }), {
      breakpoints: () => editor.breakpoints.value,
      isStale: () => state.stale.value,
      ready: () => this.ready(),
      reveal(): void {},
    });
    effect(() => annotate(editor, this.debug, 0, listing.value));

    // Until a run begins, the machine shows the program as it was at the latest pause in the typing.
    effect(() => {
      const canRun = listing.value && typeof state.input.value !== 'string';
      if (canRun && !state.begun.value) untracked(() => state.ready());
    });
    draft.data.subscribe(() => this.dismissError?.());
  }

  /** For when the screen is left. */
  leave(): void {
    this.state.playback.pause();
    this.draftEditor.dialog.value = undefined;
    this.dismissError?.();
  }

  private ready(): boolean {
    const broken = this.state.ready();
    this.dismissError?.();
    if (!broken) return true;
    this.state.playback.pause();
    if (broken === 'input') {
      this.dismissError = refuse('The input has an error. Fix it, then press Run.');
      document.getElementById(INPUT_ID)?.focus();
      return false;
    }
    const { draftEditor } = this;
    draftEditor.check();
    const [{ line, column }] = draftEditor.diagnostics.value.filter(({ severity }) => severity === 'error');
    this.dismissError = refuse(`The program has an error on line ${line}. Fix it, then press Run.`);
    draftEditor.editor.goTo(line, column);
    return false;
  }
}
