// Textures and figures take longer to make than a frame lasts, so they are made a slice at a time.
import { canvasResets } from '../../../ui/canvas/index.ts';

/** Work that pauses every millisecond or two. */
export type Job<Value> = Generator<void, Value>;

export function finish<Value>(job: Job<Value>): Value {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

export class JobQueue {
  /** How many jobs have been done. A picture drawn at a lower count may lack something. */
  finished = 0;
  private readonly jobs = new Map<string, Job<void>>();

  constructor() {
    // A job that is half done has lost what it painted.
    canvasResets.subscribe(() => this.jobs.clear());
  }

  get isBusy(): boolean {
    return this.jobs.size > 0;
  }

  /**
   * Returns a function that gives the value cached under a key, or else queues its job and gives nothing yet.
   * When more than `most` are kept, the least recently used is dropped.
   */
  cache<Value>(name: string, most: number): (key: string, make: () => Job<Value>) => Value | undefined {
    const kept = new Map<string, Value>();
    canvasResets.subscribe(() => kept.clear());
    function* store(key: string, job: Job<Value>): Job<void> {
      kept.set(key, yield* job);
      if (kept.size > most) kept.delete(kept.keys().next().value as string);
    }
    return (key, make) => {
      const value = kept.get(key);
      if (value !== undefined) {
        kept.delete(key);
        kept.set(key, value);
      } else if (!this.jobs.has(`${name} ${key}`)) this.jobs.set(`${name} ${key}`, store(key, make()));
      return value;
    };
  }

  /** Runs the jobs, oldest first, for as long as there is time. */
  work(hasTime: () => boolean): void {
    for (const [key, job] of this.jobs) {
      while (!job.next().done) if (!hasTime()) return;
      this.jobs.delete(key);
      this.finished++;
      if (!hasTime()) return;
    }
  }
}

export const jobQueue = new JobQueue();
