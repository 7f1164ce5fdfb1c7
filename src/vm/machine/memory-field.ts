import type { Data } from '../../engine/index.ts';
import { filled, MEMORY_WORDS, NO_MEMORY, type SparseMemory } from './memory.ts';
import { wrap } from './registers.ts';

/** A component's field for a memory. A snapshot holds only the words that are not 0. */
export const MEMORY_FIELD: Data<Int16Array> = {
  kind: 'data',
  initial: () => NO_MEMORY,
  accepts: (saved) => saved === null || isSparseMemory(saved),
  save: (words) => (words === NO_MEMORY ? null : sparseOf(words)),
  load: (saved) => (saved === null ? NO_MEMORY : filled(new Int16Array(MEMORY_WORDS), saved as SparseMemory)),
};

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
