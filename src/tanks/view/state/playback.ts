import { batch, type Signal, signal } from '@preact/signals';
import type { TurnDiff } from '../../index.ts';
import type { Bout, Frame } from './bout.ts';
import { TURN_MS } from './match-options.ts';

/** The screen is updated no more often than this, however many turns pass. */
const SHORTEST_TICK_MS = 1000 / 60;
/** The most time that a tick spends on turns, so the page always answers. */
const TICK_BUDGET_MS = 8;

export interface Shown {
  readonly frame: Frame;
  /** The frame before, or the same one after a jump. */
  readonly before: Frame;
  /** The turn that led here and the time to show it in, unless the field should simply be redrawn. */
  readonly motion?: { readonly diff: TurnDiff; readonly duration: number };
}

export type Pace = 'paused' | 'running' | 'skipping';

/** Moves a bout on in time. No timer runs while it is paused. */
export class Playback {
  readonly pace: Signal<Pace> = signal('paused');
  readonly shown: Signal<Shown>;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    public bout: Bout,
    private readonly speed: () => number,
  ) {
    this.shown = signal(still(bout));
  }

  load(bout: Bout): void {
    this.bout = bout;
    batch(() => {
      this.pause();
      this.shown.value = still(bout);
    });
  }

  pause(): void {
    clearTimeout(this.timer);
    this.pace.value = 'paused';
  }

  /** Plays one turn and stops. */
  step(): void {
    this.pause();
    this.advance(1, Math.min(TURN_MS, TURN_MS / this.speed()));
  }

  play(pace: 'running' | 'skipping'): void {
    clearTimeout(this.timer);
    this.pace.value = pace;
    this.tick();
  }

  private tick(): void {
    const turnMs = this.pace.value === 'skipping' ? 0 : TURN_MS / this.speed();
    const wait = Math.max(turnMs, SHORTEST_TICK_MS);
    this.timer = setTimeout(() => this.tick(), wait);
    this.advance(Math.round(wait / turnMs), turnMs);
  }

  private advance(turns: number, duration: number): void {
    const { bout } = this;
    const deadline = performance.now() + TICK_BUDGET_MS;
    let diff: TurnDiff | undefined;
    for (let left = turns; left > 0 && !bout.isOver && (!diff || performance.now() < deadline); left--)
      diff = bout.step();

    batch(() => {
      if (bout.isOver) this.pause();
      const motion = diff && { diff, duration: turns === 1 ? duration : 0 };
      const frame = bout.frame();
      this.shown.value = { frame, before: turns === 1 ? this.shown.peek().frame : frame, motion };
    });
  }
}

function still(bout: Bout): Shown {
  const frame = bout.frame();
  return { frame, before: frame };
}
