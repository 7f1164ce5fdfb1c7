import type { Lineup } from './lineup.ts';

/** In heats, a win is first place alone, a draw is a shared first place, and all else is a loss. */
export interface Tally {
  readonly points: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface Standing extends Tally {
  /** A place in the line-up. */
  readonly entrant: number;
  readonly name: string;
  readonly rank: number;
}

/** What a tournament of either kind comes to. */
export interface Ranking {
  readonly lineup: Lineup;
  readonly matches: number;
  /** The sum of the matches' lengths. */
  readonly turns: number;
  /** The best first. Those with equal points share a rank, and keep the order of the line-up. */
  readonly standings: readonly Standing[];
  readonly isAllDrawn: boolean;
}

export function standingsOf({ entrants }: Lineup, tallyFor: (entrant: number) => Tally): Standing[] {
  const table = entrants
    .map(({ name }, entrant) => ({ entrant, name, ...tallyFor(entrant) }))
    .sort((a, b) => b.points - a.points);
  return table.map((row) => ({ ...row, rank: 1 + table.findIndex(({ points }) => points === row.points) }));
}

export function sumOf(turns: Uint16Array): number {
  let sum = 0;
  for (let at = 0; at < turns.length; at++) sum += turns[at];
  return sum;
}
