import { computed } from '@preact/signals';
import type { Ruleset } from '../../../../engine/index.ts';
import { type Highlights, LEAD_IN, paceOf, type Stretch, stretchAfter } from '../../../final/index.ts';
import type { MatchSpec } from '../../../index.ts';
import { afterTurn, MatchRun, Recording } from '../../../recording/index.ts';
import { TURN_MS } from '../../state/match-options.ts';
import { Playback } from '../../state/playback.ts';
import { matchWording } from '../../state/wording.ts';

const FRAME_MS = 1000 / 60;

/** A match that plays at the pace of its highlights. */
export class PacedMatch {
  readonly playback: Playback;
  readonly isOver = computed(() => this.playback.shown.value.frame.result !== undefined);
  readonly isPaused = computed(() => this.playback.pace.value === 'paused' && !this.isOver.value);
  /** The one that the turn on show is in. */
  readonly stretch = computed(() => stretchAfter(this.pace, this.playback.shown.value.frame.turn - 1));
  private readonly pace: readonly Stretch[];

  constructor(
    ruleset: Ruleset,
    readonly spec: MatchSpec,
    private readonly highlights: Highlights,
    turn: number,
  ) {
    this.pace = paceOf(highlights);
    const recording = new Recording(new MatchRun(ruleset, spec));
    this.playback = new Playback(recording, matchWording(2), () => this.speed(), afterTurn(turn));
  }

  get turn(): number {
    return this.playback.place.turn;
  }

  play(): void {
    if (!this.isOver.value) this.playback.play('running');
  }

  /** Cuts to the last few turns, and says whether there was anything to cut. */
  cutToFinish(): boolean {
    const finish = this.highlights.turns - LEAD_IN;
    if (this.turn >= finish) return false;
    this.playback.seek(afterTurn(finish));
    this.play();
    return true;
  }

  private speed(): number {
    const { to, turnMs } = stretchAfter(this.pace, this.turn);
    // A frame may hold several turns, and must not run on into the action.
    return TURN_MS / Math.max(turnMs, FRAME_MS / Math.max(1, to - this.turn));
  }
}
