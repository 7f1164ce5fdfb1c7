// How fast each part of a match is shown.
import type { Highlights } from './highlights.ts';

/** The turns after `from`, up to and including `to`. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly turnMs: number;
  readonly isFast: boolean;
}

export const LIVE_TURN_MS = 320;
/** The last turn of a knockout is in slow motion. */
const KNOCKOUT_MS = 1100;
/** The turns that are shown live before a hit or a near miss. */
export const LEAD_IN = 4;
const LEAD_OUT = 1;
const OPENING = 3;
const MOST_MOMENTS = 8;
/** Fewer dull turns than this are not worth a change of speed. */
const SHORTEST_FAST = 4;
const SLOWEST_FAST_TURN_MS = LIVE_TURN_MS / 3;
const LONGEST_FAST_MS = 4000;
const ALL_FAST_MS = 14_000;

export function paceOf({ turns, hits, nearMisses, isKnockout }: Highlights): Stretch[] {
  // The latest hits come first, since a mod may allow any number of them.
  const moments = [...new Set([turns, ...hits.map(({ turn }) => turn).reverse(), ...nearMisses])]
    .slice(0, MOST_MOMENTS)
    .sort((a, b) => a - b);

  const live = [{ from: 0, to: Math.min(OPENING, turns) }];
  for (const moment of moments) {
    const last = live[live.length - 1];
    const [from, to] = [moment - 1 - LEAD_IN, Math.min(turns, moment + LEAD_OUT)];
    if (from - last.to < SHORTEST_FAST) last.to = Math.max(last.to, to);
    else live.push({ from, to });
  }

  const fastMs = Math.min(LONGEST_FAST_MS, ALL_FAST_MS / (live.length - 1));
  const slowFrom = isKnockout ? turns - 1 : turns;
  const stretches = live.flatMap(({ from, to }, at): Stretch[] => {
    const dullFrom = live[at - 1]?.to ?? 0;
    const turnMs = Math.min(SLOWEST_FAST_TURN_MS, fastMs / (from - dullFrom));
    return [
      { from: dullFrom, to: from, turnMs, isFast: true },
      { from, to: Math.min(to, slowFrom), turnMs: LIVE_TURN_MS, isFast: false },
    ];
  });
  stretches.push({ from: slowFrom, to: turns, turnMs: KNOCKOUT_MS, isFast: false });
  return stretches.filter(({ from, to }) => to > from);
}

/** The stretch that the next turn is in, or the last one when the match is over. */
export function stretchAfter(pace: readonly Stretch[], turn: number): Stretch {
  return pace.find(({ to }) => to > turn) ?? pace[pace.length - 1];
}
