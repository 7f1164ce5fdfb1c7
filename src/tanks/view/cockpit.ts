import { effect, signal } from '@preact/signals';
import { media, reducedMotion, type Shortcut, shelf, tell } from '../../ui/index.ts';
import { Stage } from '../../ui/stage/index.ts';
import { SIDE_NAMES, SIDES, type Side, tanksRuleset } from '../index.ts';
import { ArenaScene } from './scene/arena-scene.ts';
import { BACKDROP, MONO } from './scene/palette.ts';
import { playTurnSounds } from './scene/sounds.ts';
import { type BySide, bySide } from './state/bout.ts';
import { Garage } from './state/garage.ts';
import { DEFAULT_OPTIONS } from './state/match-options.ts';
import { Workbench } from './workbench.ts';

export type PanelId = Side | 'console' | 'reference';

/** Below this width the editors go into tabs. The stylesheet has the same figure. */
export const narrow = media('(width < 1000px)');

/** The tanks screen's live parts and what its controls do. It is made once, and outlives visits to other screens. */
export class Cockpit {
  readonly benches: BySide<Workbench>;
  readonly stage: Stage;
  readonly panel = signal<PanelId>('blue');
  private withdrawComplaint?: () => void;

  readonly shortcuts: readonly Shortcut[] = [
    { keys: 'Ctrl+Enter', does: 'Run or pause', run: () => this.toggle() },
    { keys: 'Ctrl+.', does: 'Play one turn', run: () => this.step() },
    { keys: 'Ctrl+Shift+Enter', does: 'Skip to the result', run: () => this.skip() },
    { keys: 'Ctrl+,', does: 'Reset the match', run: () => this.garage.reset() },
    { keys: 'Ctrl+S', does: 'Save the program that you are editing', run: () => this.focusedBench().save() },
    { keys: 'Ctrl+Space', does: 'Suggest what to type' },
    { keys: 'Ctrl+/', does: 'Turn lines into comments, or back' },
    { keys: 'F8', does: 'Go to the next error' },
  ];

  private constructor(readonly garage: Garage) {
    const { playback, options } = garage;
    this.benches = bySide((side) => new Workbench(side, garage));

    const scene = new ArenaScene(playback.shown.value);
    this.stage = new Stage(scene, BACKDROP);
    playback.shown.subscribe((shown) => {
      scene.show(shown);
      playTurnSounds(shown);
      this.stage.wake();
    });
    effect(() => {
      scene.follows = options.value.camera;
      scene.calm = reducedMotion.value;
      this.stage.wake();
    });

    for (const side of SIDES) garage.desks[side].source.subscribe(() => this.withdrawComplaint?.());
    // `beforeunload` is not always sent, but where it is, it gives the write more time.
    for (const type of ['beforeunload', 'pagehide']) addEventListener(type, () => garage.flush());
    document.addEventListener('visibilitychange', () => garage.flush());
  }

  static async open(): Promise<Cockpit> {
    // On a phone the whole field leaves a tank nine pixels wide.
    const defaults = {
      ...DEFAULT_OPTIONS,
      camera: narrow.value ? ('both' as const) : DEFAULT_OPTIONS.camera,
    };
    const [garage] = await Promise.all([
      Garage.open(tanksRuleset(), shelf, defaults),
      // A canvas does not redraw its text when a font arrives.
      Promise.allSettled(['400', '700'].map((weight) => document.fonts.load(`${weight} 10px ${MONO}`))),
    ]);
    return new Cockpit(garage);
  }

  /** For when the screen is left. */
  leave(): void {
    this.garage.playback.pause();
    for (const side of SIDES) this.benches[side].dialog.value = undefined;
  }

  toggle(): void {
    const { playback } = this.garage;
    if (playback.pace.value !== 'paused') playback.pause();
    else if (this.ready()) playback.play('running');
  }

  /** Starts again from the first turn, with the programs as they are now. */
  restart(): void {
    this.garage.reset();
    this.toggle();
  }

  step(): void {
    if (this.whyOver() === undefined && this.ready()) this.garage.playback.step();
  }

  skip(): void {
    if (this.whyOver() === undefined && this.ready()) this.garage.playback.play('skipping');
  }

  /** Why there is no turn left to step or skip to, if there is none. */
  whyOver(): string | undefined {
    const { playback, edited } = this.garage;
    const over = playback.shown.value.frame.result && !SIDES.some((side) => edited[side].value);
    return over ? 'The match is over. Press Reset to go back to its start.' : undefined;
  }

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
    this.withdrawComplaint = tell(
      `${SIDE_NAMES[broken]}'s program has an error on line ${line}. Fix it, then press Run.`,
    );
    this.goTo(broken, line, column);
    return false;
  }

  private focusedBench(): Workbench {
    const inRed = narrow.value ? this.panel.value === 'red' : document.activeElement?.closest('#red');
    return this.benches[inRed ? 'red' : 'blue'];
  }
}
