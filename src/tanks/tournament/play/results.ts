export const WINNERS = ['draw', 'blue', 'red'] as const;
export type Winner = (typeof WINNERS)[number];

/** Three bytes for each match, by its number, and two more for each tank of a heat. */
export interface Results {
  /** Of duels, as places in `WINNERS`. */
  readonly winners: Uint8Array;
  readonly turns: Uint16Array;
  /** Of heats: each tank's place, spawn by spawn. */
  readonly places: Uint8Array;
  /** Of heats: how often each tank hit another, up to `MAX_HITS`. */
  readonly hits: Uint8Array;
}

/** Only a mod that gives more HP can reach it. */
export const MAX_HITS = 255;

export type Memory = new (bytes: number) => ArrayBufferLike;

/** `heatSize` is 0 for duels. With `SharedArrayBuffer`, threads can write their results side by side. */
export function emptyResults(matches: number, heatSize: number = 0, Bytes: Memory = ArrayBuffer): Results {
  return {
    winners: new Uint8Array(new Bytes(matches)),
    turns: new Uint16Array(new Bytes(2 * matches)),
    places: new Uint8Array(new Bytes(heatSize * matches)),
    hits: new Uint8Array(new Bytes(heatSize * matches)),
  };
}

export function copyResult(source: Results, from: number, target: Results, to: number): void {
  target.winners[to] = source.winners[from];
  target.turns[to] = source.turns[from];
  const heatSize = target.places.length / target.turns.length;
  for (let spawn = 0; spawn < heatSize; spawn++) {
    target.places[to * heatSize + spawn] = source.places[from * heatSize + spawn];
    target.hits[to * heatSize + spawn] = source.hits[from * heatSize + spawn];
  }
}
