import { signal } from '@preact/signals';
import { warnOfMod } from '../../../../ui/index.ts';
import { TimeLeft } from '../../../tournament/index.ts';

/** How long the page's own thread may work before it lets the browser draw and handle input. */
const SLICE_MS = 12;
const REPORT_MS = 100;

export interface Progress {
  readonly done: number;
  readonly total: number;
  /** "about 3 min left", once that can be said. */
  readonly left?: string;
}

/** A piece of long work, which shows its progress and can be cancelled. */
export class Job {
  /** Missing until the size of the work is known. */
  readonly progress = signal<Progress | undefined>(undefined);
  private readonly controller = new AbortController();
  private timeLeft = new TimeLeft();
  private nextReport = 0;
  private pauseAt = performance.now() + SLICE_MS;

  constructor(readonly title: string) {}

  get cancelled(): AbortSignal {
    return this.controller.signal;
  }

  cancel(): void {
    this.controller.abort();
  }

  report(done: number, total: number): void {
    if (performance.now() < this.nextReport) return;
    this.nextReport = performance.now() + REPORT_MS;
    // A job may have several steps, each with a pace of its own.
    const last = this.progress.peek();
    if (last && (last.total !== total || last.done > done)) this.timeLeft = new TimeLeft();
    this.progress.value = { done, total, left: this.timeLeft.after(done, total, performance.now()) };
  }

  /** Works through a list without freezing the page. It throws if the job is cancelled. */
  async map<T, R>(things: readonly T[], work: (thing: T) => R | Promise<R>): Promise<R[]> {
    const results: R[] = [];
    for (const thing of things) {
      results.push(await work(thing));
      this.report(results.length, things.length);
      await this.pause();
    }
    return results;
  }

  /** Yields to the browser once `SLICE_MS` have passed. It throws if the job is cancelled. */
  async pause(): Promise<void> {
    if (performance.now() > this.pauseAt) {
      await nextTask();
      this.pauseAt = performance.now() + SLICE_MS;
    }
    this.cancelled.throwIfAborted();
  }
}

/** A timer would do, but a tab in the background gets only one a second. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Runs one job at a time, and keeps the latest result or error. */
export class Jobs {
  readonly current = signal<Job | undefined>(undefined);
  readonly news = signal('');
  readonly problem = signal('');
  private queue = Promise.resolve();

  /** Why nothing else can start just now, if it cannot. */
  get busyBecause(): string | undefined {
    return this.current.value && 'Wait for the work in hand, or cancel it.';
  }

  /**
   * `work` changes nothing until its last step, and returns what to tell the teacher. It waits for the running job,
   * since files can be dropped at any time.
   */
  run(title: string, work: (job: Job) => Promise<string>): Promise<void> {
    this.queue = this.queue.then(() => this.runNow(title, work));
    return this.queue;
  }

  private async runNow(title: string, work: (job: Job) => Promise<string>): Promise<void> {
    this.problem.value = '';
    const job = new Job(title);
    this.current.value = job;
    this.news.value = '';
    try {
      this.news.value = await work(job);
    } catch (error) {
      if ((error as Error).name === 'ModError') warnOfMod((error as Error).message);
      if (job.cancelled.aborted) this.news.value = 'Cancelled. Nothing has changed.';
      this.problem.value = job.cancelled.aborted ? '' : `${(error as Error).message} Nothing has changed.`;
    } finally {
      this.current.value = undefined;
    }
  }
}
