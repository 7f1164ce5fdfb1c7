import { effect, type Signal, signal } from '@preact/signals';
import { DebugEditor } from '../../../ui/debugger/index.ts';
import { withPlainLineEnds } from '../../../ui/editor/index.ts';
import { SIDES, type Side } from '../../index.ts';
import { type BySide, bySide, Recording, type Run, type Scene, START } from '../../recording/index.ts';
import { annotate } from '../debugger/annotate.ts';
import { Debugger } from '../state/debugger.ts';
import { DEFAULT_DEBUG_SETTINGS } from '../state/match-options.ts';
import { Playback } from '../state/playback.ts';
import type { Wording } from '../state/wording.ts';

/** A viewer who has found a speed keeps it from one replay to the next. */
export const replaySpeed = signal(2);

/** One replay's live parts. Nothing of it is stored. */
export class ReplayState<S extends Scene = Scene> {
  readonly playback: Playback<S>;
  readonly debug: Debugger;
  readonly editors: BySide<DebugEditor>;
  readonly panel: Signal<Side | 'console'> = signal('blue');
  private readonly stops: (() => void)[];

  constructor(run: Run<S>, wording: Wording<S>) {
    const recording = new Recording(run);
    const playback = new Playback(recording, wording, () => replaySpeed.peek(), START);
    this.playback = playback;
    this.editors = bySide(
      (side) =>
        new DebugEditor(withPlainLineEnds(run.sources[side]), {
          label: `${wording.names[side]}'s program in this ${wording.noun}`,
          language: () => ({ ...run.language, meanings: wording.meanings }),
          onBreakpoint: () => this.debug.unfold(),
        }),
    );
    this.debug = new Debugger(playback, signal(DEFAULT_DEBUG_SETTINGS), {
      breakpoints: (side) => this.editors[side].breakpoints.value,
      isStale: () => false,
      ready(): true {
        if (playback.shown.peek().frame.result) playback.load(recording);
        return true;
      },
      reveal: (side) => this.show(side),
    });
    this.stops = SIDES.map((side) => effect(() => annotate(this.editors[side], this.debug, side)));
  }

  show(panel: Side | 'console'): void {
    this.panel.value = panel;
    if (panel !== 'console') this.debug.side.value = panel;
  }

  close(): void {
    this.playback.pause();
    for (const stop of this.stops) stop();
    for (const side of SIDES) this.editors[side].destroy();
  }
}
