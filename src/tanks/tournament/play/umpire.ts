import type { Ruleset } from '../../../engine/index.ts';
import { toArena } from '../../rules/arena-check.ts';
import { Match } from '../../rules/match.ts';
import { emptyResults, type Results, WINNERS } from './results.ts';
import { type Batch, type Card, MATCH_TERMS, RoundRobin } from './round-robin.ts';

/** Plays a card's matches, a batch at a time, all in one world. */
export class Umpire {
  private readonly match: Match;
  private readonly card: Card;
  private readonly roundRobin: RoundRobin;

  constructor(ruleset: Ruleset, card: Card) {
    this.match = new Match(ruleset);
    // An arena that was sent to a worker is a copy, which each match would otherwise check again.
    this.card = { ...card, arenas: card.arenas.map(toArena) };
    this.roundRobin = RoundRobin.of(card);
  }

  play({ from, to }: Batch): Results {
    const { programs, arenas } = this.card;
    const { seed, turnLimit } = MATCH_TERMS;
    const results = emptyResults(to - from);
    for (let number = from; number < to; number++) {
      const { arena, blue, red } = this.roundRobin.fixtureAt(number);
      const setup = { blue: programs[blue], red: programs[red], arena: arenas[arena], seed, turnLimit };
      const { winner, turns } = this.match.start(setup).decide();
      results.winners[number - from] = WINNERS.indexOf(winner);
      results.turns[number - from] = turns;
    }
    return results;
  }
}
