import { computed, effect, signal, untracked } from '@preact/signals';
import type { Ruleset } from '../../engine/index.ts';
import { EDITOR_SHORTCUTS } from '../../ui/editor/index.ts';
import { beforeReload, media, refuse, type Shortcut, storage, tell } from '../../ui/index.ts';
import type { BySide } from '../index.ts';
import { bySide, SIDE_NAMES, SIDES, type Side } from '../index.ts';
import { arenaLibrary } from './arena-editor/own-arenas.ts';
import { annotate } from './debugger/annotate.ts';
import { DraftEditor } from './draft-editor.ts';
import { loadFieldFonts } from './field.ts';
import { Debugger } from './state/debugger.ts';
import { DEFAULT_OPTIONS } from './state/match-options.ts';
import { missingMod } from './state/saved-match.ts';
import { TanksState } from './state/tanks-state.ts';

export type PanelId = Side | 'console' | 'reference';

/** Below this width the editors go into tabs. The stylesheet has the same figure. */
export const narrow = media('(width < 1000px)');

/** The tanks screen's editors and debugger, and what its controls do. It is made once, and outlives visits to other screens. */
export class TanksController {
  readonly draftEditors: BySide<DraftEditor>;
  readonly debug: Debugger;
  readonly panel = signal<PanelId>('blue');
  /** Whether the field is enlarged and the editors narrowed: from Run until Reset, an edit or the debugger. */
  readonly isWatching = signal(false);
  private dismissError?: () => void;

  readonly shortcuts: readonly Shortcut[] = [
    { keys: 'Ctrl+Enter', does: 'Run or pause', run: () => this.debug.toggle() },
    { keys: 'Ctrl+.', does: 'Play one turn', run: () => this.debug.turn.make() },
    { keys: 'Ctrl+Shift+Enter', does: 'Skip to the result', run: () => this.debug.skip.make() },
    { keys: 'Ctrl+,', does: 'Reset the match', run: () => this.state.reset() },
    { keys: 'Ctrl+S', does: 'Save the program that you are editing', run: () => this.save() },
    ...EDITOR_SHORTCUTS,
  ];

  private constructor(readonly state: TanksState) {
    this.draftEditors = bySide(
      (side) => new DraftEditor(state.drafts[side], state, () => this.debug.unfold()),
    );
    this.debug = new Debugger(state.playback, state.debugSettings, {
      breakpoints: (tank) => this.draftEditors[SIDES[tank]].editor.breakpoints.value,
      isStale: (tank) => state.stale[SIDES[tank]].value,
      ready: () => this.ready(),
      reveal: (tank) => narrow.peek() && this.show(SIDES[tank]),
    });
    for (const [tank, { editor, listing }] of SIDES.map((side) => this.draftEditors[side]).entries())
      effect(() => annotate(editor, this.debug, tank, listing.value));

    // Until a match begins, the timeline is of the programs as they were at the latest pause in the typing.
    effect(() => {
      const assembled = SIDES.every((side) => this.draftEditors[side].listing.value);
      const waiting = state.playback.recording.value && !state.begun.value;
      if (assembled && waiting && this.debug.isOpen.value) untracked(() => state.ready());
    });

    // Pausing and undoing do not resize the field, so nothing moves under the pointer or the cursor.
    const isAtWork = computed(
      () => this.debug.isOpen.value || SIDES.some((side) => state.edited[side].value),
    );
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
    for (const side of SIDES) state.drafts[side].text.subscribe(() => this.dismissError?.());
    // `beforeunload` is not always sent, but where it is, it gives the write more time.
    for (const type of ['beforeunload', 'pagehide']) addEventListener(type, () => state.flush());
    document.addEventListener('visibilitychange', () => state.flush());
    beforeReload(() => void state.flush());
  }

  static async open(ruleset: Ruleset): Promise<TanksController> {
    // On a phone the whole field leaves a tank nine pixels wide.
    const defaults = {
      ...DEFAULT_OPTIONS,
      camera: narrow.value ? ('both' as const) : DEFAULT_OPTIONS.camera,
    };
    const [state] = await Promise.all([
      TanksState.open(ruleset, storage, defaults, arenaLibrary),
      loadFieldFonts(),
    ]);
    const awaited = state.begun.peek() ? undefined : await missingMod(ruleset, storage);
    if (awaited)
      tell(`A saved match is waiting for the mod "${awaited}", which is not enabled.`, { isOfMods: true });
    return new TanksController(state);
  }

  /** For when the screen is left. */
  leave(): void {
    this.state.playback.pause();
    for (const side of SIDES) this.draftEditors[side].dialog.value = undefined;
  }

  show(panel: PanelId): void {
    this.panel.value = panel;
    if (panel !== 'blue' && panel !== 'red') return;
    this.debug.tank.value = SIDES.indexOf(panel);
    this.draftEditors[panel].editor.showMarkedLine();
  }

  /** Starts again from the first turn, with the programs as they are now. */
  restart(): void {
    this.state.reset();
    this.debug.toggle();
  }

  /** Moves the focus to the cause of an incident. On a phone the tab takes it, so that no keyboard opens. */
  readonly focusOn = (tank: number, line?: number): void => {
    const side = SIDES[tank];
    if (narrow.value) document.getElementById(`${side}-tab`)?.focus();
    else if (line !== undefined) this.goTo(side, line);
  };

  /** Shows a side's editor, with the cursor on a line. */
  goTo(side: Side, line: number, column?: number): void {
    if (narrow.value) this.panel.value = side;
    // A hidden editor cannot take the focus, so this waits for its tab to show.
    setTimeout(() => this.draftEditors[side].editor.goTo(line, column));
  }

  private ready(): boolean {
    const broken = this.state.ready();
    this.dismissError?.();
    if (!broken) return true;
    this.state.playback.pause();
    const draftEditor = this.draftEditors[broken];
    draftEditor.check();
    const [{ line, column }] = draftEditor.diagnostics.value.filter(({ severity }) => severity === 'error');
    this.dismissError = refuse(
      `${SIDE_NAMES[broken]}'s program has an error on line ${line}. Fix it, then press Run.`,
    );
    this.goTo(broken, line, column);
    return false;
  }

  /** Saves the program that has the focus, or else the one that is being worked on. */
  private save(): void {
    const focused = SIDES.find((side) => document.activeElement?.closest(`#${side}, #${side}-tab`));
    const side = focused ?? this.state.sideAtWork();
    if (side) void this.draftEditors[side].save();
    else refuse('Both programs have changes. Click in the one to save, then press Ctrl+S.');
  }
}
