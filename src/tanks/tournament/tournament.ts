import { textOf } from '../../vm/index.ts';
import type { Arena, Side } from '../rules/arena.ts';
import type { Duel } from '../rules/duel.ts';
import type { Entrant } from './entries.ts';
import { type Results, WINNERS, type Winner } from './play/results.ts';
import { MATCH_TERMS, type Pairing, RoundRobin, type TournamentSetup } from './play/round-robin.ts';

export const POINTS = { win: 3, draw: 1 } as const;

export const ALL_DRAWN =
  'Every match was drawn. These programs may never meet here: try the arena "open", where the starts are close.';

export interface Lineup {
  readonly entrants: readonly Entrant[];
  readonly arenas: readonly Arena[];
  /** Whether only the core instructions were allowed. */
  readonly core: boolean;
}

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

/** A match that was played, as one of its two entrants sees it. */
export interface Meeting extends Pairing {
  readonly side: Side;
  readonly winner: Winner;
  readonly turns: number;
}

export function setupOf({ entrants, arenas }: Lineup): TournamentSetup {
  return { programs: entrants.map(({ bytecode }) => bytecode), arenas };
}

export function tallyOf(wins: number, draws: number, played: number): Tally {
  return { points: wins * POINTS.win + draws * POINTS.draw, wins, draws, losses: played - wins - draws };
}

/** A round robin that has been played. */
export class Tournament {
  readonly matches: number;
  /** The sum of the matches' lengths. */
  readonly turns: number;
  /** The best first. Those with equal points share a rank, and keep the order of the line-up. */
  readonly standings: readonly Standing[];
  private readonly roundRobin: RoundRobin;

  constructor(
    readonly lineup: Lineup,
    private readonly results: Results,
  ) {
    this.roundRobin = new RoundRobin(lineup.entrants.length, lineup.arenas.length);
    this.matches = this.roundRobin.matches;
    this.turns = results.turns.reduce((sum, turns) => sum + turns, 0);
    this.standings = this.rank();
  }

  get isAllDrawn(): boolean {
    return this.matches > 0 && this.standings.every(({ wins }) => wins === 0);
  }

  meetings(entrant: number, opponent: number): Meeting[] {
    return this.lineup.arenas.flatMap((_, arena) => [
      this.meeting('blue', { arena, blue: entrant, red: opponent }),
      this.meeting('red', { arena, blue: opponent, red: entrant }),
    ]);
  }

  headToHead(entrant: number, opponent: number): Tally {
    const meetings = this.meetings(entrant, opponent);
    const wins = meetings.filter(({ winner, side }) => winner === side).length;
    const draws = meetings.filter(({ winner }) => winner === 'draw').length;
    return tallyOf(wins, draws, meetings.length);
  }

  /** All that is needed to play a match again. */
  duel({ arena, blue, red }: Pairing): Duel {
    const { entrants, arenas, core } = this.lineup;
    return {
      names: { blue: entrants[blue].name, red: entrants[red].name },
      sources: { blue: textOf(entrants[blue]), red: textOf(entrants[red]) },
      arena: arenas[arena],
      core,
      ...MATCH_TERMS,
    };
  }

  private meeting(side: Side, fixture: Pairing): Meeting {
    const number = this.roundRobin.numberOf(fixture);
    return {
      ...fixture,
      side,
      winner: WINNERS[this.results.winners[number]],
      turns: this.results.turns[number],
    };
  }

  private rank(): Standing[] {
    const { entrants, arenas } = this.lineup;
    const wins = new Uint32Array(entrants.length);
    const draws = new Uint32Array(entrants.length);
    for (let number = 0; number < this.matches; number++) {
      const fixture = this.roundRobin.pairingAt(number);
      const winner = WINNERS[this.results.winners[number]];
      if (winner === 'draw') {
        draws[fixture.blue]++;
        draws[fixture.red]++;
      } else {
        wins[fixture[winner]]++;
      }
    }
    const played = 2 * arenas.length * (entrants.length - 1);
    const table = entrants
      .map(({ name }, entrant) => ({ entrant, name, ...tallyOf(wins[entrant], draws[entrant], played) }))
      .sort((a, b) => b.points - a.points);
    return table.map((row) => ({ ...row, rank: 1 + table.findIndex(({ points }) => points === row.points) }));
  }
}
