import { computed, effect, signal, untracked } from '@preact/signals';
import type { Ruleset } from '../../engine/index.ts';
import { beforeReload, media, refuse, type Shortcut, storage, tell } from '../../ui/index.ts';
import { SIDE_NAMES, SIDES, type Side } from '../index.ts';
import { type BySide, bySide } from '../recording/index.ts';
import { arenaLibrary } from './arena-editor/own-arenas.ts';
import { annotate } from './debugger/annotate.ts';
import { loadFieldFonts } from './field.ts';
import { Debugger } from './state/debugger.ts';
import { Garage } from './state/garage.ts';
import { DEFAULT_OPTIONS } from './state/match-options.ts';
import { modAwaited } from './state/saved-match.ts';
import { Workbench } from './workbench.ts';

export type PanelId = Side | 'console' | 'reference';

/** Below this width the editors go into tabs. The stylesheet has the same figure. */
export const narrow = media('(width < 1000px)');

/** The tanks screen's live parts and what its controls do. It is made once, and outlives visits to other screens. */
export class Cockpit {
  readonly benches: BySide<Workbench>;
  readonly debug: Debugger;
  readonly panel = signal<PanelId>('blue');
  /** Whether the field has some of the editors' room: from Run until Reset, an edit or the debugger. */
  readonly isWatching = signal(false);
  private withdrawComplaint?: () => void;

  readonly shortcuts: readonly Shortcut[] = [
    { keys: 'Ctrl+Enter', does: 'Run or pause', run: () => this.debug.toggle() },
    { keys: 'Ctrl+.', does: 'Play one turn', run: () => this.debug.turn.make() },
    { keys: 'Ctrl+Shift+Enter', does: 'Skip to the result', run: () => this.debug.skip.make() },
    { keys: 'Ctrl+,', does: 'Reset the match', run: () => this.garage.reset() },
    { keys: 'Ctrl+S', does: 'Save the program that you are editing', run: () => this.save() },
    { keys: 'Ctrl+Space', does: 'Suggest what to type' },
    { keys: 'Ctrl+/', does: 'Turn lines into comments, or back' },
    { keys: 'F8', does: 'Go to the next error' },
  ];

  private constructor(readonly garage: Garage) {
    this.benches = bySide((side) => new Workbench(side, garage, () => this.debug.unfold()));
    this.debug = new Debugger(garage.playback, garage.debugSettings, {
      breakpoints: (side) => this.benches[side].editor.breakpoints.value,
      isStale: (side) => garage.stale[side].value,
      ready: () => this.ready(),
      reveal: (side) => narrow.peek() && this.show(side),
    });
    for (const { editor, side, listing } of Object.values(this.benches))
      effect(() => annotate(editor, this.debug, side, listing.value));

    // Until a match begins, the timeline is of the programs as they were at the latest pause in the typing.
    effect(() => {
      const assembled = SIDES.every((side) => this.benches[side].listing.value);
      const waiting = garage.playback.recording.value && !garage.begun.value;
      if (assembled && waiting && this.debug.isOpen.value) untracked(() => garage.ready());
    });

    // A pause gives no room back, and an undo takes none, so nothing moves under the pointer or the cursor.
    const isAtWork = computed(
      () => this.debug.isOpen.value || SIDES.some((side) => garage.edited[side].value),
    );
    effect(() => {
      if (isAtWork.value || !garage.begun.value) this.isWatching.value = false;
    });
    effect(() => {
      if (garage.playback.pace.value === 'running' && garage.begun.value && !isAtWork.peek())
        this.isWatching.value = true;
    });

    garage.interruption.subscribe((news) => {
      if (news) tell(`The match has been reset, because the arena "${news.arena}" has changed.`);
    });
    for (const side of SIDES) garage.desks[side].source.subscribe(() => this.withdrawComplaint?.());
    // `beforeunload` is not always sent, but where it is, it gives the write more time.
    for (const type of ['beforeunload', 'pagehide']) addEventListener(type, () => garage.flush());
    document.addEventListener('visibilitychange', () => garage.flush());
    beforeReload(() => void garage.flush());
  }

  static async open(ruleset: Ruleset): Promise<Cockpit> {
    // On a phone the whole field leaves a tank nine pixels wide.
    const defaults = {
      ...DEFAULT_OPTIONS,
      camera: narrow.value ? ('both' as const) : DEFAULT_OPTIONS.camera,
    };
    const [garage] = await Promise.all([
      Garage.open(ruleset, storage, defaults, arenaLibrary),
      loadFieldFonts(),
    ]);
    const awaited = garage.begun.peek() ? undefined : await modAwaited(ruleset, storage);
    if (awaited)
      tell(`A saved match is waiting for the mod "${awaited}", which is not enabled.`, { isOfMods: true });
    return new Cockpit(garage);
  }

  /** For when the screen is left. */
  leave(): void {
    this.garage.playback.pause();
    for (const side of SIDES) this.benches[side].dialog.value = undefined;
  }

  show(panel: PanelId): void {
    this.panel.value = panel;
    if (panel !== 'blue' && panel !== 'red') return;
    this.debug.side.value = panel;
    this.benches[panel].editor.showMarkedLine();
  }

  /** Starts again from the first turn, with the programs as they are now. */
  restart(): void {
    this.garage.reset();
    this.debug.toggle();
  }

  /** Moves the focus to the cause of an incident. Where the editors are tabs, it spares a phone its keyboard. */
  readonly focusOn = (side: Side, line?: number): void => {
    if (narrow.value) document.getElementById(`${side}-tab`)?.focus();
    else if (line !== undefined) this.goTo(side, line);
  };

  /** Shows a side's editor, with the cursor on a line. */
  goTo(side: Side, line: number, column?: number): void {
    if (narrow.value) this.panel.value = side;
    // A hidden editor cannot take the focus, so this waits for its tab to show.
    setTimeout(() => this.benches[side].editor.goTo(line, column));
  }

  private ready(): boolean {
    const broken = this.garage.ready();
    this.withdrawComplaint?.();
    if (!broken) return true;
    this.garage.playback.pause();
    const bench = this.benches[broken];
    bench.check();
    const [{ line, column }] = bench.diagnostics.value.filter(({ severity }) => severity === 'error');
    this.withdrawComplaint = refuse(
      `${SIDE_NAMES[broken]}'s program has an error on line ${line}. Fix it, then press Run.`,
    );
    this.goTo(broken, line, column);
    return false;
  }

  /** Saves the program that has the focus, or else the one that is being worked on. */
  private save(): void {
    const focused = SIDES.find((side) => document.activeElement?.closest(`#${side}, #${side}-tab`));
    const side = focused ?? this.garage.sideAtWork();
    if (side) void this.benches[side].save();
    else refuse('Both programs have changes. Click in the one to save, then press Ctrl+S.');
  }
}
