export const WINNERS = ['draw', 'blue', 'red'] as const;
export type Winner = (typeof WINNERS)[number];

/** Three bytes for each match, by its number. */
export interface Results {
  /** Places in `WINNERS`. */
  readonly winners: Uint8Array;
  readonly turns: Uint16Array;
}

/** With `SharedArrayBuffer`, threads can write their results side by side. */
export function emptyResults(
  matches: number,
  Memory: new (bytes: number) => ArrayBufferLike = ArrayBuffer,
): Results {
  return { winners: new Uint8Array(new Memory(matches)), turns: new Uint16Array(new Memory(2 * matches)) };
}

export function copyResults(part: Results, whole: Results, at: number): void {
  whole.winners.set(part.winners, at);
  whole.turns.set(part.turns, at);
}
