import { flush, print } from '../terminal/streams.ts';

const TURNS_IN_A_PIECE = 100;

/**
 * The JSON of a result and its `trace`, in pieces. Each turn repeats all that the tanks have printed, so the whole may
 * be more than a string, or memory, can hold. It empties `trace` as it goes.
 */
export function* tracedJson(result: object, trace: unknown[]): Generator<string> {
  yield JSON.stringify({ ...result, trace: [] }).slice(0, -']}'.length);
  while (trace.length > 0) {
    const turns = JSON.stringify(trace.splice(0, TURNS_IN_A_PIECE)).slice(1, -1);
    yield trace.length > 0 ? `${turns},` : turns;
  }
  yield ']}\n';
}

/** Prints a match's result, with its trace if it has one. */
export async function printJson(result: object, trace?: unknown[]): Promise<void> {
  for (const piece of trace ? tracedJson(result, trace) : [`${JSON.stringify(result)}\n`]) {
    print(piece);
    await flush();
  }
}
