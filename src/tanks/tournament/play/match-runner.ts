import type { Ruleset } from '../../../engine/index.ts';
import { toArena } from '../../rules/arena-check.ts';
import { Match } from '../../rules/match.ts';
import { type HeatDraw, heatAt, heatSizeOf } from './heats.ts';
import { type Batch, MatchList, type TournamentSetup } from './match-list.ts';
import { emptyResults, MAX_HITS, type Results, WINNERS } from './results.ts';
import { MATCH_TERMS, RoundRobin } from './round-robin.ts';

/** Plays a tournament's matches, a batch at a time, all in one world. */
export class MatchRunner {
  private readonly match: Match;
  private readonly setup: TournamentSetup;
  private readonly list: MatchList;
  private readonly roundRobin: RoundRobin;

  constructor(ruleset: Ruleset, setup: TournamentSetup) {
    this.match = new Match(ruleset);
    // An arena that was sent to a worker is a copy, which each match would otherwise check again.
    this.setup = { ...setup, arenas: setup.arenas.map(toArena) };
    this.list = new MatchList(setup);
    this.roundRobin = RoundRobin.of(setup);
  }

  play({ from, to }: Batch): Results {
    const { heats } = this.setup;
    const results = emptyResults(to - from, heatSizeOf(heats));
    for (let at = 0; at < to - from; at++) {
      const number = this.list.numberAt(from + at);
      if (heats) this.playHeat(heats, number, results, at);
      else this.playDuel(number, results, at);
    }
    return results;
  }

  private playDuel(number: number, results: Results, at: number): void {
    const { programs, arenas, seed } = this.setup;
    const { turnLimit } = MATCH_TERMS;
    const { arena, blue, red } = this.roundRobin.pairingAt(number);
    const match = { programs: [programs[blue], programs[red]], arena: arenas[arena], seed, turnLimit };
    const { winner, turns } = this.match.start(match).decide();
    results.winners[at] = (WINNERS as readonly string[]).indexOf(winner);
    results.turns[at] = turns;
  }

  private playHeat(draw: HeatDraw, number: number, results: Results, at: number): void {
    const { programs, arenas } = this.setup;
    const { arena, entrants, seed } = heatAt(draw, number, arenas.length, this.setup.seed);
    this.match.start({
      programs: entrants.map((entrant) => programs[entrant]),
      arena: arenas[arena],
      starts: arenas[arena].spawns?.slice(0, entrants.length),
      seed,
      turnLimit: MATCH_TERMS.turnLimit,
    });
    const { turns, hits } = this.match.decideWithHits();
    results.turns[at] = turns;
    results.hits.set(
      hits.map((count) => Math.min(count, MAX_HITS)),
      at * entrants.length,
    );
    results.places.set(this.match.places(), at * entrants.length);
  }
}
