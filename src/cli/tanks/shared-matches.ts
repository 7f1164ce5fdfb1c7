import type { Ruleset } from '../../engine/index.ts';
import {
  MatchList,
  MatchRunner,
  type Results,
  type TournamentSetup,
} from '../../tanks/tournament/play/index.ts';

/** Small, so that the threads finish together. Taking a batch costs next to nothing. */
const BATCH_SIZE = 32;

/** A tournament in memory that threads share. Each takes the next batch as it comes free, with no messages. */
export interface SharedMatches {
  readonly setup: TournamentSetup;
  readonly results: Results;
  /** One number each: how many matches have been handed out, and how many are over. */
  readonly taken: Int32Array;
  readonly played: Int32Array;
}

export function shareMatches(setup: TournamentSetup): SharedMatches {
  const counter = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));
  const results = new MatchList(setup).emptyResults(SharedArrayBuffer);
  return { setup, results, taken: counter(), played: counter() };
}

/** Plays until no batch is left to take. */
export function playShare(
  ruleset: Ruleset,
  shared: SharedMatches,
  onProgress?: (played: number) => void,
): void {
  const { setup, results, taken, played } = shared;
  const runner = new MatchRunner(ruleset, setup);
  const list = new MatchList(setup);
  for (;;) {
    const batch = list.batchAt(Atomics.add(taken, 0, BATCH_SIZE), BATCH_SIZE);
    if (!batch) return;
    list.store(batch, runner.play(batch), results);
    Atomics.add(played, 0, batch.to - batch.from);
    onProgress?.(Atomics.load(played, 0));
  }
}
