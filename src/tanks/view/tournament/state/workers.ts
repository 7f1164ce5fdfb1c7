import { type ProxyMarked, wrap } from 'comlink';
import { startWorker, stopWorker } from '../../../../ui/index.ts';
import {
  type Batch,
  type Card,
  copyResults,
  emptyResults,
  type Results,
  RoundRobin,
  type Umpire,
} from '../../../tournament/index.ts';
import type { Job } from './jobs.ts';

/** Long enough to outweigh its two messages, and short enough that the workers finish together. */
const BATCH_SIZE = 128;
const MAX_WORKERS = 8;

/** A mod of the ruleset, for a worker to load again. */
export interface ModText {
  readonly name: string;
  readonly source: string;
}

/** What a worker offers. */
export type HireUmpire = (card: Card, mods: readonly ModText[]) => Promise<Umpire & ProxyMarked>;

/** Plays every match of a card. Each worker is handed the next batch as it comes free. */
export async function playInWorkers(card: Card, mods: readonly ModText[], job: Job): Promise<Results> {
  const roundRobin = RoundRobin.of(card);
  const results = emptyResults(roundRobin.matches);
  let taken = 0;
  let played = 0;

  function take(): Batch | undefined {
    taken += BATCH_SIZE;
    return roundRobin.batchAt(taken - BATCH_SIZE, BATCH_SIZE);
  }

  async function keepBusy(worker: Worker): Promise<void> {
    const umpire = await wrap<HireUmpire>(worker)(card, mods);
    for (let batch = take(); batch; batch = take()) {
      copyResults(await umpire.play(batch), results, batch.from);
      played += batch.to - batch.from;
      job.report(played, roundRobin.matches);
    }
  }

  job.report(0, roundRobin.matches);
  const workers = Array.from(
    {
      length: Math.min(
        navigator.hardwareConcurrency || 2,
        MAX_WORKERS,
        Math.ceil(roundRobin.matches / BATCH_SIZE),
      ),
    },
    () => startWorker('tournament-worker.js'),
  );
  try {
    await new Promise((resolve, reject) => {
      job.cancelled.addEventListener('abort', () => reject(job.cancelled.reason));
      const failed = new Error(
        "The matches could not be played. Check that the game's server is still running.",
      );
      for (const worker of workers) worker.onerror = (): void => reject(failed);
      Promise.all(workers.map(keepBusy)).then(resolve, reject);
    });
    return results;
  } finally {
    for (const worker of workers) stopWorker(worker);
  }
}
