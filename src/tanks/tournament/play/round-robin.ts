import type { Bytecode } from '../../../vm/index.ts';
import type { Arena } from '../../rules/arena.ts';
import { DEFAULT_TURN_LIMIT } from '../../rules/state.ts';

/** All that a worker needs to play any match of a tournament. */
export interface TournamentSetup {
  readonly programs: readonly Bytecode[];
  /** One for each start pair that is played. */
  readonly arenas: readonly Arena[];
  readonly seed: number;
}

/** One match, by indexes into the setup's lists. */
export interface Pairing {
  readonly arena: number;
  readonly blue: number;
  readonly red: number;
}

/** The matches from `from`, up to but not including `to`. */
export interface Batch {
  readonly from: number;
  readonly to: number;
}

export const MATCH_TERMS = { seed: 0, turnLimit: DEFAULT_TURN_LIMIT } as const;

export const MAX_ARENAS = 32;
/** Their results take 92 MiB. */
export const MAX_MATCHES = 32_000_000;

export function matchesProblem(matches: number): string | undefined {
  if (matches <= MAX_MATCHES) return undefined;
  const [asked, limit] = [matches, MAX_MATCHES].map((count) => count.toLocaleString('en'));
  return `That makes ${asked} matches, and the limit is ${limit}. Choose fewer arenas or start pairs.`;
}

/** Numbers the matches in which every pair meets from both sides on each arena, so that no list of them is kept. */
export class RoundRobin {
  readonly matches: number;

  constructor(
    readonly entrants: number,
    readonly arenas: number,
  ) {
    this.matches = entrants < 2 ? 0 : arenas * entrants * (entrants - 1);
  }

  static of({ programs, arenas }: TournamentSetup): RoundRobin {
    return new RoundRobin(programs.length, arenas.length);
  }

  // Arena by arena, so that a worker's next match is nearly always on the arena that it has loaded.
  pairingAt(number: number): Pairing {
    const row = Math.floor(number / (this.entrants - 1));
    const blue = row % this.entrants;
    const opponent = number % (this.entrants - 1);
    return { arena: Math.floor(row / this.entrants), blue, red: opponent < blue ? opponent : opponent + 1 };
  }

  numberOf({ arena, blue, red }: Pairing): number {
    return (arena * this.entrants + blue) * (this.entrants - 1) + (red < blue ? red : red - 1);
  }

  /** The batch that starts at a match, or nothing if none is left. */
  batchAt(from: number, size: number): Batch | undefined {
    return from < this.matches ? { from, to: Math.min(from + size, this.matches) } : undefined;
  }
}
