import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { MatchList, type Results, type TournamentSetup } from '../../tanks/tournament/index.ts';
import { BadInput } from '../bad-input.ts';
import type { Rules } from '../rules.ts';
import { ProgressLine } from '../terminal/progress.ts';
import { playShare, type SharedMatches, shareMatches } from './shared-matches.ts';

const MAX_WORKERS = 64;
/** By default, one thread for this many matches. Fewer are over before a new thread has warmed up. */
const MATCHES_WORTH_A_THREAD = 1000;

export interface Assignment extends Pick<Rules, 'files'> {
  readonly shared: SharedMatches;
}

/** What a thread posts when it stops. It has an error message if a mod has failed. */
export interface Report {
  readonly failure?: string;
}

export function workersProblem(workers: number): string | undefined {
  if (workers >= 1 && workers <= MAX_WORKERS) return undefined;
  return `The number of workers must be a whole number from 1 to ${MAX_WORKERS}.`;
}

/** Plays the matches that a setup lists. This thread is one of the workers. */
export async function playOnThreads(
  { ruleset, files }: Rules,
  setup: TournamentSetup,
  workers?: number,
): Promise<Results> {
  const matches = new MatchList(setup).length;
  const worthwhile = Math.min(
    availableParallelism(),
    MAX_WORKERS,
    Math.ceil(matches / MATCHES_WORTH_A_THREAD),
  );
  const shared = shareMatches(setup);
  const workerData: Assignment = { shared, files };
  const others = Array.from(
    { length: (workers ?? worthwhile) - 1 },
    () => new Worker(new URL('treads-worker.js', import.meta.url), { workerData }),
  );
  const progress = new ProgressLine(matches, setup.heats ? 'heats' : 'matches');
  try {
    await new Promise<void>((resolve, reject) => {
      // A thread that is still starting when the last match ends is not waited for.
      const resolveIfOver = (): void => {
        if (Atomics.load(shared.played, 0) === matches) resolve();
      };
      const hear = ({ failure }: Report): void => (failure ? reject(new BadInput(failure)) : resolveIfOver());
      for (const worker of others) {
        // Its batch would never be played, and the wait would never end.
        const quit = (): void => reject(new BadInput('A mod ended a thread before its matches were over.'));
        worker.on('message', hear).on('error', reject).on('exit', quit);
        worker.on('message', () => worker.off('exit', quit));
      }
      playShare(ruleset, shared, (played) => progress.show(played));
      resolveIfOver();
    });
    return shared.results;
  } finally {
    progress.clear();
    for (const worker of others) void worker.terminate();
  }
}
