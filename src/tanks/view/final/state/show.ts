import { batch, signal } from '@preact/signals';
import type { Tie } from '../../../final/index.ts';
import { bestMatchOf, type Knockout, type PlayedTie } from './contest.ts';
import { PacedMatch } from './paced-match.ts';

const STAGES = ['bracket', 'versus', 'match', 'result'] as const;
export type Stage = (typeof STAGES)[number] | 'podium';

/** A knockout on show: four steps for each tie, and then the podium. */
export class Show {
  readonly step = signal(0);
  /** Only while the stage is `match`. */
  readonly match = signal<PacedMatch | undefined>(undefined);
  readonly isDebugging = signal(false);
  /** How many of the podium's places have their real names beside the aliases, from the lowest up. */
  readonly namesRevealed = signal(0);

  constructor(
    readonly knockout: Knockout,
    readonly hidesNames: boolean,
  ) {}

  /** How many ties are behind this one. Nothing may be shown of any other, but for this one's own result. */
  get tiesOver(): number {
    return Math.floor(this.step.value / STAGES.length);
  }

  get stage(): Stage {
    return this.tiesOver < this.knockout.ties.length ? STAGES[this.step.value % STAGES.length] : 'podium';
  }

  get tie(): Tie & PlayedTie {
    return this.knockout.ties[this.tiesOver];
  }

  get hasNamesToReveal(): boolean {
    return this.hidesNames && this.stage === 'podium' && !this.isRevealed(0);
  }

  /** `place` is from 0. */
  isRevealed(place: number): boolean {
    return place >= this.knockout.podium.length - this.namesRevealed.value;
  }

  nameOf(seed: number): string {
    return this.knockout.finalists[seed][this.hidesNames ? 'alias' : 'name'];
  }

  /** In a match it resumes, or else cuts to the finish, so that one press too many does not give the result away. */
  next(): void {
    const match = this.match.value;
    if (this.hasNamesToReveal) this.namesRevealed.value++;
    else if (match?.isPaused.value) match.play();
    else if (!match?.cutToFinish()) this.goTo(this.step.value + 1);
    if (this.match.value !== match) this.match.value?.play();
  }

  back(): void {
    this.goTo(this.step.value - (this.stage === 'result' ? 2 : 1));
  }

  /** To this tie's result, and from there to the next tie. */
  skip(): void {
    const result = this.tiesOver * STAGES.length + STAGES.indexOf('result');
    this.goTo(Math.max(result, this.step.value + 1));
  }

  togglePause(): void {
    const match = this.match.value;
    if (match?.isPaused.value) match.play();
    else match?.playback.pause();
  }

  debug(): void {
    this.match.value?.playback.pause();
    this.isDebugging.value = this.match.value !== undefined;
  }

  /** A match opens paused, after `turn`. */
  goTo(step: number, turn: number = 0): void {
    const { knockout } = this;
    this.match.value?.playback.pause();
    batch(() => {
      this.step.value = Math.max(0, Math.min(step, knockout.ties.length * STAGES.length));
      if (this.stage !== 'podium') this.namesRevealed.value = 0;
      this.match.value = undefined;
      if (this.stage !== 'match') return;
      const spec = bestMatchOf(knockout, this.tie, this.hidesNames);
      this.match.value = new PacedMatch(
        knockout.contest.ruleset,
        spec,
        this.tie.result.best.highlights,
        turn,
      );
    });
  }
}
