import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { BRACKET_SIZES, type BracketSize, sizesFor } from '../../../final/index.ts';
import { Jobs } from '../../tournament/state/jobs.ts';
import { type Contest, checksumOf, playKnockout } from './contest.ts';
import { loadPlace, savePlace } from './saved-place.ts';
import { Show } from './show.ts';

const USUAL_SIZE = 8;

/** The final, from the teacher's choices to leaving it. */
export class Presentation {
  readonly jobs = new Jobs();
  readonly isOpen = signal(false);
  readonly size = signal<BracketSize>(USUAL_SIZE);
  readonly hidesNames = signal(false);
  readonly show = signal<Show | undefined>(undefined);
  private checksum = 0;

  constructor(
    /** The latest results. After a reload they arrive later than the screen. */
    readonly contest: ReadonlySignal<Contest | undefined>,
  ) {
    let saved = loadPlace();
    if (saved) {
      this.isOpen.value = true;
      this.size.value = saved.size;
      this.hidesNames.value = saved.hidesNames;
    }
    effect(() => {
      const now = contest.value;
      untracked(() => {
        // Results that have gone take the students' programs with them.
        if (!now) return this.stop();
        if (saved?.step !== undefined && saved.checksum === checksumOf(now) && this.isOpen.value)
          void this.start(saved.step, saved.turn);
        saved = undefined;
      });
    });
    effect(() => {
      if (this.show.value?.step.value !== undefined) untracked(() => this.save());
    });
    // A match's turn changes too often to save each time.
    addEventListener('pagehide', () => !saved && !this.jobs.current.value && this.save());
  }

  get sizes(): BracketSize[] {
    return sizesFor(this.contest.value?.ranking.length ?? 0);
  }

  open(): void {
    // A bye tells the class who stood highest, so the first offer has none if it can.
    this.size.value = (this.contest.value?.ranking.length ?? 0) < USUAL_SIZE ? BRACKET_SIZES[0] : USUAL_SIZE;
    this.isOpen.value = true;
    this.save();
  }

  start(step: number = 0, turn: number = 0): Promise<void> {
    return this.jobs.run('Playing the ties', async (job) => {
      const contest = this.contest.value;
      if (!contest) return '';
      const show = new Show(await playKnockout(contest, this.size.value, job), this.hidesNames.value);
      show.goTo(step, turn);
      this.checksum = checksumOf(contest);
      this.show.value = show;
      return '';
    });
  }

  close(): void {
    this.stop();
    this.isOpen.value = false;
    this.save();
  }

  private stop(): void {
    this.jobs.current.value?.cancel();
    this.show.value?.match.value?.playback.pause();
    this.show.value = undefined;
  }

  private save(): void {
    const show = this.show.value;
    const choices = { checksum: this.checksum, size: this.size.value, hidesNames: this.hidesNames.value };
    const place = { ...choices, step: show?.step.value, turn: show?.match.value?.turn ?? 0 };
    savePlace(this.isOpen.value ? place : undefined);
  }
}
