import { textOf } from '../../vm/index.ts';
import type { Arena, Side } from '../rules/arena.ts';
import type { Duel } from '../rules/duel.ts';
import { arenasByPair } from '../rules/starts.ts';
import type { Entrant } from './entries.ts';
import { type Results, WINNERS, type Winner } from './play/results.ts';
import { MATCH_TERMS, type Pairing, RoundRobin, type TournamentSetup } from './play/round-robin.ts';

export const POINTS = { win: 3, draw: 1 } as const;

export const ALL_DRAWN =
  'Every match was drawn. These programs may never meet here: try the arena "open", where the starts are close.';

export interface Lineup {
  readonly entrants: readonly Entrant[];
  readonly arenas: readonly Arena[];
  /** How many of each arena's start pairs are played. By default, all. */
  readonly starts?: number;
  /** 0 by default. */
  readonly seed?: number;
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

/** One start pair of one arena. */
export interface Start {
  /** A place in the line-up's arenas. */
  readonly arena: number;
  /** From 1. */
  readonly pair: number;
}

/** A match that was played, as one of its two entrants sees it. */
export interface Meeting extends Pairing, Start {
  readonly side: Side;
  readonly winner: Winner;
  readonly turns: number;
}

export function startsOf({ arenas, starts }: Pick<Lineup, 'arenas' | 'starts'>): Start[] {
  return arenas.flatMap((each, arena) =>
    arenasByPair(each, starts).map((_, at) => ({ arena, pair: at + 1 })),
  );
}

export function setupOf({ entrants, arenas, starts, seed = MATCH_TERMS.seed }: Lineup): TournamentSetup {
  return {
    programs: entrants.map(({ bytecode }) => bytecode),
    arenas: arenas.flatMap((arena) => arenasByPair(arena, starts)),
    seed,
  };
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
  private readonly starts: readonly Start[];
  private readonly roundRobin: RoundRobin;

  constructor(
    readonly lineup: Lineup,
    private readonly results: Results,
  ) {
    this.starts = startsOf(lineup);
    this.roundRobin = new RoundRobin(lineup.entrants.length, this.starts.length);
    this.matches = this.roundRobin.matches;
    this.turns = results.turns.reduce((sum, turns) => sum + turns, 0);
    this.standings = this.rank();
  }

  get isAllDrawn(): boolean {
    return this.matches > 0 && this.standings.every(({ wins }) => wins === 0);
  }

  meetings(entrant: number, opponent: number): Meeting[] {
    return this.starts.flatMap((_, arena) => [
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
  duel({ arena, pair, blue, red }: Pairing & Start): Duel {
    const { entrants, arenas, core, seed = MATCH_TERMS.seed } = this.lineup;
    return {
      names: { blue: entrants[blue].name, red: entrants[red].name },
      sources: { blue: textOf(entrants[blue]), red: textOf(entrants[red]) },
      arena: arenasByPair(arenas[arena])[pair - 1],
      core,
      ...MATCH_TERMS,
      seed,
    };
  }

  private meeting(side: Side, fixture: Pairing): Meeting {
    const number = this.roundRobin.numberOf(fixture);
    return {
      ...fixture,
      ...this.starts[fixture.arena],
      side,
      winner: WINNERS[this.results.winners[number]],
      turns: this.results.turns[number],
    };
  }

  private rank(): Standing[] {
    const { entrants } = this.lineup;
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
    const played = 2 * this.starts.length * (entrants.length - 1);
    const table = entrants
      .map(({ name }, entrant) => ({ entrant, name, ...tallyOf(wins[entrant], draws[entrant], played) }))
      .sort((a, b) => b.points - a.points);
    return table.map((row) => ({ ...row, rank: 1 + table.findIndex(({ points }) => points === row.points) }));
  }
}
