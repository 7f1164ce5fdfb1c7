import { effect, type Signal, signal } from '@preact/signals';
import { DebugEditor } from '../../../ui/debugger/index.ts';
import { withPlainLineEnds } from '../../../ui/editor/index.ts';
import { Recording, type Run, type RunState, START } from '../../recording/index.ts';
import { annotate } from '../debugger/annotate.ts';
import { Debugger } from '../state/debugger.ts';
import { DEFAULT_DEBUG_SETTINGS } from '../state/match-options.ts';
import { Playback } from '../state/playback.ts';
import type { Wording } from '../state/wording.ts';

/** A viewer who has found a speed keeps it from one replay to the next. */
export const replaySpeed = signal(2);

/** One replay's live parts. Nothing of it is stored. */
export class ReplayState<S extends RunState = RunState> {
  readonly playback: Playback<S>;
  readonly debug: Debugger;
  readonly editors: readonly DebugEditor[];
  readonly panel: Signal<number | 'console'> = signal(0);
  private readonly stops: (() => void)[];

  constructor(run: Run<S>, wording: Wording<S>, speed: () => number = () => replaySpeed.peek()) {
    const recording = new Recording(run);
    const playback = new Playback(recording, wording, speed, START);
    this.playback = playback;
    this.editors = run.sources.map(
      ({ source, syntax }, tank) =>
        new DebugEditor(withPlainLineEnds(source), {
          label: `${wording.names[tank]}${wording.stepsAt ? '' : "'s program"} in this ${wording.noun}`,
          language: () => ({ ...run.language, syntax, meanings: wording.meanings }),
          onBreakpoint: () => this.debug.unfold(),
        }),
    );
    for (const [tank, editor] of this.editors.entries())
      editor.showTranslation({ ...run.listings[tank], diagnostics: [] });
    this.debug = new Debugger(playback, signal(DEFAULT_DEBUG_SETTINGS), {
      breakpoints: (tank) => this.editors[tank].breakpoints.value,
      isStale: () => false,
      ready(): true {
        if (playback.shown.peek().frame.result) playback.load(recording);
        return true;
      },
      reveal: (tank) => this.show(tank),
    });
    this.stops = this.editors.map((editor, tank) => effect(() => annotate(editor, this.debug, tank)));
  }

  show(panel: number | 'console'): void {
    this.panel.value = panel;
    if (panel !== 'console') this.debug.tank.value = panel;
  }

  close(): void {
    this.playback.pause();
    for (const stop of this.stops) stop();
    for (const editor of this.editors) editor.destroy();
  }
}
