import { DEFAULT_TURN_LIMIT } from '../../rules/state.ts';

/** One match, by indexes into the setup's lists. */
export interface Pairing {
  readonly arena: number;
  readonly blue: number;
  readonly red: number;
}

export const MATCH_TERMS = { seed: 0, turnLimit: DEFAULT_TURN_LIMIT } as const;

/** Numbers the matches in which every pair meets from both sides on each arena, so that no list of them is kept. */
export class RoundRobin {
  readonly matches: number;

  constructor(
    readonly entrants: number,
    readonly arenas: number,
  ) {
    this.matches = entrants < 2 ? 0 : arenas * entrants * (entrants - 1);
  }

  static of({ programs, arenas }: Record<'programs' | 'arenas', readonly unknown[]>): RoundRobin {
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
}
