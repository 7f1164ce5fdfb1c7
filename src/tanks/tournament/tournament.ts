import { textOf } from '../../vm/index.ts';
import type { Side } from '../rules/arena.ts';
import type { Duel } from '../rules/duel.ts';
import { arenasByPair } from '../rules/starts.ts';
import { type Lineup, type Start, startsOf } from './lineup.ts';
import { type Results, WINNERS, type Winner } from './play/results.ts';
import { MATCH_TERMS, type Pairing, RoundRobin } from './play/round-robin.ts';
import { type Ranking, type Standing, standingsOf, sumOf, type Tally } from './standings.ts';

export type { Ranking, Standing, Tally };

export const POINTS = { win: 3, draw: 1 } as const;

export const ALL_DRAWN =
  'Every match was drawn. These programs may never meet here: try the arena "open", where the starts are close.';

/** A match that was played, as one of its two entrants sees it. */
export interface Meeting extends Pairing, Start {
  readonly side: Side;
  readonly winner: Winner;
  readonly turns: number;
}

export function tallyOf(wins: number, draws: number, played: number): Tally {
  return { points: wins * POINTS.win + draws * POINTS.draw, wins, draws, losses: played - wins - draws };
}

/** A round robin that has been played. */
export class Tournament implements Ranking {
  readonly matches: number;
  readonly turns: number;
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
    this.turns = sumOf(results.turns);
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
    // A grid asks this of hundreds of pairs on each scroll, so it makes no meetings.
    const winners = (blue: number, red: number): Winner[] =>
      this.starts.map(
        (_, arena) => WINNERS[this.results.winners[this.roundRobin.numberOf({ arena, blue, red })]],
      );
    const [asBlue, asRed] = [winners(entrant, opponent), winners(opponent, entrant)];
    const count = (all: Winner[], wanted: Winner): number => all.filter((winner) => winner === wanted).length;
    const draws = count(asBlue, 'draw') + count(asRed, 'draw');
    return tallyOf(count(asBlue, 'blue') + count(asRed, 'red'), draws, 2 * this.starts.length);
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
      const { blue, red } = this.roundRobin.pairingAt(number);
      const winner = WINNERS[this.results.winners[number]];
      if (winner === 'draw') {
        draws[blue]++;
        draws[red]++;
      } else {
        wins[winner === 'blue' ? blue : red]++;
      }
    }
    const played = 2 * this.starts.length * (entrants.length - 1);
    return standingsOf(this.lineup, (entrant) => tallyOf(wins[entrant], draws[entrant], played));
  }
}
