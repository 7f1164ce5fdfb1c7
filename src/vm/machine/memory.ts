// These come first so that the bundler inlines them.
export const MEMORY_WORDS = 4096;
export const DEFAULT_STACK_SIZE = 32;

/** What a CPU has in place of memory when its program can reach none. */
export const NO_MEMORY: Int16Array = new Int16Array(0);

/** Runs of words, each under the address of its first. All other words are 0. */
export type SparseMemory = Readonly<Record<number, readonly number[]>>;

/** Writes the runs over what is there. Throws if one does not fit. */
export function filled(words: Int16Array, runs: SparseMemory): Int16Array {
  for (const [start, run] of Object.entries(runs)) words.set(run, Number(start));
  return words;
}
