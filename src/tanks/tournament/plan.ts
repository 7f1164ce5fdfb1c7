// A match depends only on its programs and its terms, so none is played whose result can be had from another.
import { seedFrom } from '../../engine/index.ts';
import { type Lineup, setupOf } from './lineup.ts';
import { MeleeTournament } from './melee-tournament.ts';
import { heatAt, heatCount } from './play/heats.ts';
import { MatchList, type TournamentSetup } from './play/match-list.ts';
import { copyResult, type Results } from './play/results.ts';
import { MATCH_TERMS, RoundRobin } from './play/round-robin.ts';
import { Tournament } from './tournament.ts';

export type AnyTournament = Tournament | MeleeTournament;

/** A tournament that was played, with no names and no programs in it. */
export interface KnownResults {
  /** A checksum of all but the programs that the results depend on. */
  readonly terms: string;
  /** A checksum of each entrant's bytecode. */
  readonly programs: readonly string[];
  readonly results: Results;
}

/** What an earlier tournament is judged by. */
export interface Earlier {
  /** Any text that changes when the rules or the mods do. */
  readonly rules: string;
  readonly known?: KnownResults;
}

const NONE = -1;

/** Which of a tournament's matches must be played, and where the results of the others come from. */
export class Plan {
  /** It lists only the matches to play. */
  readonly setup: TournamentSetup;
  /** How many results are not known. Identical programs share theirs, so fewer may be played. */
  readonly unknown: number;
  private readonly list: MatchList;
  private readonly programs: readonly string[];
  private readonly known?: KnownResults;
  /** By a match's number, as `only` has it: the same match of the earlier tournament, and the first like it in this one. */
  private readonly earlier: Int32Array;
  private readonly alike: Int32Array;

  constructor(
    readonly lineup: Lineup,
    private readonly before: Earlier = { rules: '' },
  ) {
    const whole = setupOf(lineup);
    this.list = new MatchList(whole);
    this.programs = whole.programs.map((bytecode) => JSON.stringify(bytecode));
    this.known = before.known && before.known.terms === this.termsOf(whole) ? before.known : undefined;
    const numbers = new Int32Array(this.list.period).map((_, number) => number);
    this.alike = whole.heats ? numbers : sameDuels(this.programs, this.programs);
    this.earlier = this.known
      ? sameMatches(whole, this.programs.map(checksum), this.known.programs)
      : numbers.map(() => NONE);
    const unknown = numbers.filter((number) => this.earlier[number] === NONE);
    this.unknown = this.list.repeats * unknown.length;
    this.setup = {
      ...whole,
      only: new Uint32Array(unknown.filter((number) => this.alike[number] === number)),
    };
  }

  get total(): number {
    return this.list.total;
  }

  emptyResults(): Results {
    return this.list.emptyResults();
  }

  /** `results` has those of `setup`'s matches. The rest are filled in. */
  finish(results: Results): AnyTournament {
    const { known, earlier, alike, lineup, setup } = this;
    const { repeats, period } = this.list;
    const knownPeriod = known ? known.results.turns.length / repeats : 0;
    for (let repeat = 0; repeat < repeats; repeat++) {
      for (let number = 0, first = repeat * period; number < period; number++) {
        if (known && earlier[number] !== NONE)
          copyResult(known.results, repeat * knownPeriod + earlier[number], results, first + number);
        else if (alike[number] !== number)
          copyResult(results, first + alike[number], results, first + number);
      }
    }
    return setup.heats ? new MeleeTournament(lineup, setup.heats, results) : new Tournament(lineup, results);
  }

  /** For a later plan, once `finish` has filled in the results. */
  toKeep(results: Results): KnownResults {
    return { terms: this.termsOf(this.setup), programs: this.programs.map(checksum), results };
  }

  private termsOf({ arenas, seed, heats }: TournamentSetup): string {
    return checksum(JSON.stringify([this.before.rules, arenas, seed, MATCH_TERMS.turnLimit, heats]));
  }
}

/** 64 bits, so that no two programs of any class share one by chance. */
export function checksum(text: string): string {
  return [0, 1].map((half) => (seedFrom(half, text) >>> 0).toString(36)).join('-');
}

function sameMatches(
  { heats }: TournamentSetup,
  programs: readonly string[],
  others: readonly string[],
): Int32Array {
  if (!heats) return sameDuels(programs, others);
  // The draw is one of the terms, so both tournaments have the same one.
  return new Int32Array(heatCount(heats)).map((_, number) =>
    heatAt(heats, number, 1, 0).entrants.every((entrant) => programs[entrant] === others[entrant])
      ? number
      : NONE,
  );
}

/** For each duel on one arena, the number of the first duel of the same two programs among `others`. */
function sameDuels(programs: readonly string[], others: readonly string[]): Int32Array {
  const firsts = programs.map((program) => others.indexOf(program));
  const seconds = programs.map((program, at) => others.indexOf(program, firsts[at] + 1));
  const [ours, theirs] = [new RoundRobin(programs.length, 1), new RoundRobin(others.length, 1)];
  return new Int32Array(ours.matches).map((_, number) => {
    const pairing = ours.pairingAt(number);
    const blue = firsts[pairing.blue];
    const red = firsts[pairing.red] === blue ? seconds[pairing.red] : firsts[pairing.red];
    return blue === NONE || red === NONE ? NONE : theirs.numberOf({ arena: 0, blue, red });
  });
}
