import type { Data } from '../../engine/index.ts';
import { wrap } from './registers.ts';

// These come first so that the bundler inlines them.
export const MEMORY_WORDS = 4096;
export const DEFAULT_STACK_SIZE = 32;

/** What a CPU has in place of memory when its program can reach none. */
export const NO_MEMORY: Int16Array = new Int16Array(0);

/** Runs of words, each under the address of its first. All other words are 0. */
export type SparseMemory = Readonly<Record<number, readonly number[]>>;

/** A component's field for a memory. A snapshot holds only the words that are not 0. */
export const MEMORY_FIELD: Data<Int16Array> = {
  kind: 'data',
  initial: () => NO_MEMORY,
  accepts: (saved) => saved === null || isSparseMemory(saved),
  save: (words) => (words === NO_MEMORY ? null : sparseOf(words)),
  load: (saved) => (saved === null ? NO_MEMORY : filled(new Int16Array(MEMORY_WORDS), saved as SparseMemory)),
};

/** Writes the runs over what is there. Throws if one does not fit. */
export function filled(words: Int16Array, runs: SparseMemory): Int16Array {
  for (const [start, run] of Object.entries(runs)) words.set(run, Number(start));
  return words;
}

function sparseOf(words: Int16Array): SparseMemory {
  const runs: Record<number, number[]> = {};
  let run: number[] = [];
  for (let address = 0; address < words.length; address++) {
    if (words[address] === 0) continue;
    if (address === 0 || words[address - 1] === 0) runs[address] = run = [];
    run.push(words[address]);
  }
  return runs;
}

function isSparseMemory(saved: unknown): boolean {
  return (
    typeof saved === 'object' &&
    Object.entries(saved as object).every(
      ([start, run]) =>
        /^\d+$/.test(start) &&
        Array.isArray(run) &&
        Number(start) + run.length <= MEMORY_WORDS &&
        run.every((word) => word === wrap(word)),
    )
  );
}
