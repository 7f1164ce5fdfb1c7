// What there is to watch in a duel, and how that is scored.
import { COLUMNS, type Point, SIDES } from '../rules/arena.ts';
import type { Match } from '../rules/match.ts';

export interface Highlights {
  /** A tank's number. Missing for a draw. */
  readonly winner?: number;
  readonly turns: number;
  readonly isKnockout: boolean;
  readonly hits: readonly { readonly turn: number; readonly tank: number; readonly by: number }[];
  /** The turn in which each bullet that hit no tank first came near its target. */
  readonly nearMisses: readonly number[];
}

/** The points for each thing that makes a match worth showing. */
const INTEREST = { hit: 10, hitOnWinner: 15, knockout: 25, comeback: 20, nearMiss: 2 } as const;
/** Two turrets may miss each other for a thousand turns. */
const NEAR_MISSES_SCORED = 5;
const NEAR_TILES = 2;

function isNear(one: Point, other: Point): boolean {
  const across = Math.abs(one.x - other.x);
  return Math.min(across, COLUMNS - across) + Math.abs(one.y - other.y) <= NEAR_TILES;
}

/** Plays out a duel that has been started. */
export function highlightsOf(match: Match): Highlights {
  const hits: Highlights['hits'][number][] = [];
  const near = new Map<number, number>();
  const places: Point[] = [...match.board().tanks];
  while (!match.outcome) {
    const { turn, events } = match.step();
    for (const event of events) {
      if (event.type === 'moved') places[event.tank] = event.to;
      if (event.type === 'flew' && !near.has(event.bullet) && isNear(event.from, places[1 - event.tank]))
        near.set(event.bullet, turn);
      if (event.type !== 'hit') continue;
      near.delete(event.bullet);
      hits.push({ turn, tank: event.tank, by: event.by });
    }
  }
  const { winner, reason } = match.outcome;
  return {
    winner: winner === 'draw' ? undefined : (SIDES as readonly string[]).indexOf(winner),
    turns: match.turn,
    isKnockout: reason === 'destroyed',
    hits,
    nearMisses: [...near.values()],
  };
}

export function interestOf({ winner, isKnockout, hits, nearMisses }: Highlights): number {
  const traded = hits.filter(({ tank, by }) => tank !== by);
  // Counted by whole turns, since the hits of one turn land together.
  const lostBy = (turn: number, loser: number): number =>
    hits.filter((hit) => hit.tank === loser && hit.turn <= turn).length;
  const wasBehind =
    winner !== undefined && hits.some(({ turn }) => lostBy(turn, winner) > lostBy(turn, 1 - winner));
  return (
    traded.length * INTEREST.hit +
    traded.filter(({ tank }) => tank === winner).length * INTEREST.hitOnWinner +
    (isKnockout ? INTEREST.knockout : 0) +
    (wasBehind ? INTEREST.comeback : 0) +
    Math.min(nearMisses.length, NEAR_MISSES_SCORED) * INTEREST.nearMiss
  );
}
