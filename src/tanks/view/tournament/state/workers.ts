import { type ProxyMarked, type Remote, wrap } from 'comlink';
import type { Ruleset } from '../../../../engine/index.ts';
import { startWorker } from '../../../../ui/index.ts';
import type { Bytecode, Listing } from '../../../../vm/index.ts';
import type { TieResult } from '../../../final/index.ts';
import type { PracticeResult } from '../../../practice/index.ts';
import {
  type Assembled,
  type Batch,
  type Entry,
  type Grade,
  type LessonResult,
  MatchList,
  type MatchRunner,
  type Results,
  type TournamentSetup,
} from '../../../tournament/index.ts';
import type { Job } from './jobs.ts';

/** Large enough to outweigh the cost of its two messages, and small enough that the workers finish together. */
const DUELS_A_BATCH = 128;
const HEATS_A_BATCH = 16;
/** Starting a worker takes about as long as grading this many. */
const ENTRIES_A_WORKER = 32;
const MAX_WORKERS = 8;

/** A mod of the ruleset, for a worker to load again. */
export interface ModText {
  readonly name: string;
  readonly source: string;
}

/** What a worker offers. */
export interface TournamentWorker {
  createRunner(setup: TournamentSetup, mods: readonly ModText[]): Promise<MatchRunner & ProxyMarked>;
  createGrader(
    lesson: string,
    mods: readonly ModText[],
  ): Promise<((program: Assembled) => LessonResult) & ProxyMarked>;
  createTiePlayer(mods: readonly ModText[]): Promise<((tie: TournamentSetup) => TieResult) & ProxyMarked>;
  createPractice(
    own: Pick<Listing, 'bytecode' | 'lines'>,
  ): Promise<((opponent: Bytecode) => PracticeResult) & ProxyMarked>;
}

export function textsOf(all: readonly ModText[], { mods }: Ruleset): ModText[] {
  return all.filter(({ name }) => mods.some(({ id }) => id === name));
}

/**
 * Plays the matches that a setup lists. Each worker is handed the next batch as it comes free.
 * Progress counts up to `worth`, which is more than those matches where identical programs share results.
 */
export async function playInWorkers(
  setup: TournamentSetup,
  mods: readonly ModText[],
  job: Job,
  worth: number = new MatchList(setup).length,
): Promise<Results> {
  const list = new MatchList(setup);
  const results = list.emptyResults();
  const size = setup.heats ? HEATS_A_BATCH : DUELS_A_BATCH;
  let taken = 0;
  let played = 0;

  function take(): Batch | undefined {
    taken += size;
    return list.batchAt(taken - size, size);
  }

  job.report(0, worth);
  await runOnWorkers(list.length / size, job, async (api) => {
    const runner = await api.createRunner(setup, mods);
    for (let batch = take(); batch; batch = take()) {
      list.store(batch, await runner.play(batch), results);
      played += batch.to - batch.from;
      job.report(Math.floor((played * worth) / list.length), worth);
    }
  });
  return results;
}

/** One entry can take seconds in a long lesson, so not even one is graded on the page's own thread. */
export async function gradeInWorkers(
  lesson: string,
  entries: readonly Entry[],
  mods: readonly ModText[],
  job: Job,
): Promise<Grade[]> {
  const grades: Grade[] = [];
  // The workers share it, so each entry goes to one of them.
  const waiting = entries.entries();
  let graded = 0;

  job.report(0, entries.length);
  await runOnWorkers(entries.length / ENTRIES_A_WORKER, job, async (api) => {
    const mark = await api.createGrader(lesson, mods);
    for (const [index, entry] of waiting) {
      const { source, syntax, bytecode, lines, symbols, diagnostics } = entry;
      grades[index] = { entry, ...(await mark({ source, syntax, bytecode, lines, symbols, diagnostics })) };
      job.report(++graded, entries.length);
    }
  });
  return grades;
}

/** Gives the same work to each of several workers, and ends them all when it is done, fails or is cancelled. */
export async function runOnWorkers(
  wanted: number,
  job: Job,
  work: (api: Remote<TournamentWorker>) => Promise<void>,
): Promise<void> {
  const length = Math.min(navigator.hardwareConcurrency || 2, MAX_WORKERS, Math.ceil(wanted));
  const workers = Array.from({ length }, () => startWorker('tournament-worker.js'));
  try {
    await new Promise((resolve, reject) => {
      job.cancelled.addEventListener('abort', () => reject(job.cancelled.reason));
      const failed = new Error(
        "The programs could not be run. Check that the game's server is still running.",
      );
      for (const worker of workers) worker.addEventListener('error', () => reject(failed));
      Promise.all(workers.map((worker) => work(wrap<TournamentWorker>(worker)))).then(resolve, reject);
    });
  } finally {
    for (const worker of workers) worker.stop();
  }
}
