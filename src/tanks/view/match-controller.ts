import { computed, effect, signal, untracked } from '@preact/signals';
import { EDITOR_SHORTCUTS } from '../../ui/editor/index.ts';
import { beforeReload, media, refuse, type Shortcut, storage, tell } from '../../ui/index.ts';
import { COLOURS, TANK_NAMES } from '../index.ts';
import { annotate } from './debugger/annotate.ts';
import { DraftEditor } from './draft-editor.ts';
import { loadFieldFonts } from './field.ts';
import { Debugger } from './state/debugger.ts';
import { missingMod } from './state/saved-match.ts';
import type { ScreenState } from './state/screen-state.ts';

/** Below this width the editors go into tabs. The stylesheet has the same figure. */
export const narrow = media('(width < 1000px)');

/** Waits for a screen's state and the field's fonts, and tells of a saved match that cannot be shown. */
export async function openState<S extends ScreenState>(opening: Promise<S>): Promise<S> {
  const [state] = await Promise.all([opening, loadFieldFonts()]);
  const awaited = state.begun.peek() ? undefined : await missingMod(state.kind, state.ruleset, storage);
  if (awaited)
    tell(`A saved match is waiting for the mod "${awaited}", which is not enabled.`, { isOfMods: true });
  return state;
}

/** A screen's editors and debugger, and what its controls do. It is made once, and outlives visits to other screens. */
export abstract class MatchController<S extends ScreenState = ScreenState> {
  /** One for each of the state's `allDrafts`. */
  readonly draftEditors: readonly DraftEditor[];
  readonly debug: Debugger;
  /** Whether the field is enlarged and the editors narrowed: from Run until Reset, an edit or the debugger. */
  readonly isWatching = signal(false);
  private dismissError?: () => void;

  readonly shortcuts: readonly Shortcut[] = [
    { keys: 'Ctrl+Enter', does: 'Run or pause', run: () => this.debug.toggle() },
    { keys: 'Ctrl+.', does: 'Play one turn', run: () => this.debug.turn.make() },
    { keys: 'Ctrl+Shift+Enter', does: 'Skip to the result', run: () => this.debug.skip.make() },
    { keys: 'Ctrl+,', does: 'Reset the match', run: () => this.state.reset() },
    {
      keys: 'Ctrl+S',
      does: 'Save the program that you are editing',
      run: () => void this.editorToSave()?.save(),
    },
    ...EDITOR_SHORTCUTS,
  ];

  protected constructor(readonly state: S) {
    this.debug = new Debugger(state.playback, state.debugSettings, {
      mostTanks: state.allDrafts.length,
      breakpoints: (tank) => this.editorOf(tank).editor.breakpoints.value,
      isStale: (tank) => state.stale[COLOURS[tank]].value,
      ready: () => this.ready(),
      reveal: (tank) => this.reveal(tank),
    });
    effect(() => {
      this.debug.tank.value = Math.min(this.debug.tank.peek(), state.lineup.value.length - 1);
    });
    this.draftEditors = state.allDrafts.map((draft) => {
      // Of the tanks that share a program, its editor shows the one being stepped.
      const tank = computed(() => {
        const [drafts, stepped] = [state.tankDrafts.value, this.debug.tank.value];
        return drafts[stepped] === draft ? stepped : drafts.indexOf(draft);
      });
      const draftEditor = new DraftEditor(draft, state, () => this.debug.unfold(), tank);
      effect(() => {
        if (tank.value >= 0) annotate(draftEditor.editor, this.debug, tank.value, draftEditor.listing.value);
      });
      return draftEditor;
    });

    // Until a match begins, the timeline is of the programs as they were at the latest pause in the typing.
    effect(() => {
      const assembled = state.lineup.value.every((_, tank) => this.editorOf(tank).listing.value);
      const waiting = state.playback.recording.value && !state.begun.value;
      if (assembled && waiting && this.debug.isOpen.value) untracked(() => state.ready());
    });

    // Pausing and undoing do not resize the field, so nothing moves under the pointer or the cursor.
    const isAtWork = computed(() => this.debug.isOpen.value || state.isAnyEdited.value);
    effect(() => {
      if (isAtWork.value || !state.begun.value) this.isWatching.value = false;
    });
    effect(() => {
      if (state.playback.pace.value === 'running' && state.begun.value && !isAtWork.peek())
        this.isWatching.value = true;
    });

    state.interruption.subscribe((news) => {
      if (news) tell(`The match has been reset, because the arena "${news.arena}" has changed.`);
    });
    for (const { text } of state.allDrafts) text.subscribe(() => this.dismissError?.());
    // `beforeunload` is not always sent, but where it is, it gives the write more time.
    for (const type of ['beforeunload', 'pagehide']) addEventListener(type, () => state.flush());
    document.addEventListener('visibilitychange', () => state.flush());
    beforeReload(() => void state.flush());
  }

  editorOf(tank: number): DraftEditor {
    return this.draftEditors[this.state.lineup.value[tank].program];
  }

  /** For when the screen is left. */
  leave(): void {
    this.state.playback.pause();
    for (const { dialog } of this.draftEditors) dialog.value = undefined;
  }

  /** Starts again from the first turn, with the programs as they are now. */
  restart(): void {
    this.state.reset();
    this.debug.toggle();
  }

  /** Moves the focus to the cause of an incident. On a phone the tab takes it, so that no keyboard opens. */
  readonly focusOn = (tank: number, line?: number): void => {
    if (narrow.value) document.getElementById(`${this.tabOf(tank)}-tab`)?.focus();
    else if (line !== undefined) this.goTo(tank, line);
  };

  /** The id of the tab that holds a tank's editor on a narrow screen. */
  protected abstract tabOf(tank: number): string;

  /** Brings a tank's editor into view. */
  protected abstract reveal(tank: number): void;

  protected abstract editorToSave(): DraftEditor | undefined;

  /** Shows a tank's editor, with the cursor on a line. */
  private goTo(tank: number, line: number, column?: number): void {
    const { editor } = this.editorOf(tank);
    this.reveal(tank);
    // A hidden editor cannot take the focus, so this waits for its tab to show.
    setTimeout(() => editor.goTo(line, column));
  }

  private ready(): boolean {
    const broken = this.state.ready();
    this.dismissError?.();
    if (!broken) return true;
    this.state.playback.pause();
    const tank = COLOURS.indexOf(broken);
    const draftEditor = this.editorOf(tank);
    draftEditor.check();
    const [{ line, column }] = draftEditor.diagnostics.value.filter(({ severity }) => severity === 'error');
    this.dismissError = refuse(
      `${TANK_NAMES[tank]}'s program has an error on line ${line}. Fix it, then press Run.`,
    );
    this.goTo(tank, line, column);
    return false;
  }
}
