import { effect, type Signal, signal } from '@preact/signals';
import type { Ruleset } from '../../../engine/index.ts';
import { DebugEditor } from '../../../ui/debugger/index.ts';
import { withPlainLineEnds } from '../../../ui/editor/index.ts';
import { InstructionSet } from '../../../vm/index.ts';
import { type Duel, SIDE_NAMES, SIDES, type Side } from '../../index.ts';
import { type BySide, bySide, Recording, START } from '../../recording/index.ts';
import { annotate } from '../debugger/annotate.ts';
import { Debugger } from '../state/debugger.ts';
import type { Exercise } from '../state/exercise.ts';
import { type Camera, DEFAULT_DEBUG_SETTINGS } from '../state/match-options.ts';
import { Playback } from '../state/playback.ts';

/** A viewer who has found a speed keeps it from one replay to the next. */
export const replaySpeed = signal(2);

/** One replay's live parts. Nothing of it is stored. */
export class Screening {
  readonly playback: Playback;
  readonly debug: Debugger;
  readonly editors: BySide<DebugEditor>;
  readonly panel: Signal<Side | 'console'> = signal('blue');
  readonly camera: Signal<Camera> = signal('field');
  private readonly stops: (() => void)[];

  constructor(ruleset: Ruleset, duel: Duel, exercise?: Exercise) {
    const recording = new Recording(ruleset, duel);
    const playback = new Playback(recording, () => replaySpeed.peek(), START, exercise);
    this.playback = playback;
    this.editors = bySide(
      (side) =>
        new DebugEditor(withPlainLineEnds(duel.sources[side]), {
          label: `${SIDE_NAMES[side]}'s program in this match`,
          language: () => ({ set: InstructionSet.of(ruleset), core: duel.core }),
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
