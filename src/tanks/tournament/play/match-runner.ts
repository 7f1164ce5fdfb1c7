import type { Ruleset } from '../../../engine/index.ts';
import { toArena } from '../../rules/arena-check.ts';
import { Match } from '../../rules/match.ts';
import { emptyResults, type Results, WINNERS } from './results.ts';
import { type Batch, MATCH_TERMS, RoundRobin, type TournamentSetup } from './round-robin.ts';

/** Plays a tournament's matches, a batch at a time, all in one world. */
export class MatchRunner {
  private readonly match: Match;
  private readonly setup: TournamentSetup;
  private readonly roundRobin: RoundRobin;

  constructor(ruleset: Ruleset, setup: TournamentSetup) {
    this.match = new Match(ruleset);
    // An arena that was sent to a worker is a copy, which each match would otherwise check again.
    this.setup = { ...setup, arenas: setup.arenas.map(toArena) };
    this.roundRobin = RoundRobin.of(setup);
  }

  play({ from, to }: Batch): Results {
    const { programs, arenas, seed } = this.setup;
    const { turnLimit } = MATCH_TERMS;
    const results = emptyResults(to - from);
    for (let number = from; number < to; number++) {
      const { arena, blue, red } = this.roundRobin.pairingAt(number);
      const match = { programs: [programs[blue], programs[red]], arena: arenas[arena], seed, turnLimit };
      const { winner, turns } = this.match.start(match).decide();
      results.winners[number - from] = (WINNERS as readonly string[]).indexOf(winner);
      results.turns[number - from] = turns;
    }
    return results;
  }
}
