/** An estimate from less work than this jumps about, and a shorter wait needs none. */
const SETTLING_MS = 2000;

/** Estimates when some work will end, from its pace so far. */
export class TimeLeft {
  /** The pace is counted from the first work done, since starting up takes time that is not spent again. */
  private first?: { readonly done: number; readonly at: number };

  /** "about 3 min left", or nothing while it is too soon to say. `now` is in milliseconds. */
  after(done: number, total: number, now: number): string | undefined {
    if (done > 0) this.first ??= { done, at: now };
    const { first } = this;
    if (!first || done <= first.done || now - first.at < SETTLING_MS) return undefined;
    return `about ${roughly(((total - done) * (now - first.at)) / (done - first.done) / 1000)} left`;
  }
}

function roughly(seconds: number): string {
  if (seconds <= 10) return `${Math.max(1, Math.ceil(seconds))} s`;
  if (seconds <= 90) return `${5 * Math.ceil(seconds / 5)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
