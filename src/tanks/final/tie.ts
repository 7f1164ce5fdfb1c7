// A tie is all the matches between two programs: every arena given, from both sides.
import { SIDES } from '../rules/arena.ts';
import type { Match } from '../rules/match.ts';
import type { TournamentSetup } from '../tournament/play/index.ts';
import { MATCH_TERMS } from '../tournament/play/round-robin.ts';
import { type Highlights, highlightsOf, interestOf } from './highlights.ts';

export interface TieTotals {
  readonly wins: number;
  /** What it had left, over all the matches. */
  readonly hp: number;
  /** The length of the matches that it won. */
  readonly turnsToWin: number;
}

export type Decider = 'wins' | 'hp' | 'speed' | 'standings';

/** `winner` and `blue` are 0 for the program that stood higher, and 1 for the other. */
export interface TieResult {
  readonly winner: number;
  readonly decider: Decider;
  readonly totals: readonly TieTotals[];
  readonly draws: number;
  /** The match to show. Its arena is an index into those given. */
  readonly best: { readonly arena: number; readonly blue: number; readonly highlights: Highlights };
}

export function decideTie([higher, lower]: readonly TieTotals[]): Pick<TieResult, 'winner' | 'decider'> {
  const leads: [Decider, number][] = [
    ['wins', higher.wins - lower.wins],
    ['hp', higher.hp - lower.hp],
    ['speed', lower.turnsToWin - higher.turnsToWin],
  ];
  const [decider, lead] = leads.find(([, by]) => by !== 0) ?? ['standings', 1];
  return { winner: lead > 0 ? 0 : 1, decider };
}

/** `programs` has the one that stood higher first. */
export function playTie(match: Match, { programs, arenas, seed }: TournamentSetup): TieResult {
  const terms = { ...MATCH_TERMS, seed };
  const start = (arena: number, blue: number): Match =>
    match.start({ programs: [programs[blue], programs[1 - blue]], arena: arenas[arena], ...terms });

  const played = arenas.flatMap((_, arena) =>
    [0, 1].map((blue) => {
      const { winner, turns } = start(arena, blue).decide();
      const tankOf = (program: number): number => (program === blue ? 0 : 1);
      const { tanks } = match.board();
      const hp = [0, 1].map((program) => tanks[tankOf(program)].hp);
      return { arena, blue, turns, hp, wonBy: [0, 1].find((program) => SIDES[tankOf(program)] === winner) };
    }),
  );
  const totals = [0, 1].map((program): TieTotals => {
    const won = played.filter(({ wonBy }) => wonBy === program);
    return {
      wins: won.length,
      hp: played.reduce((sum, { hp }) => sum + hp[program], 0),
      turnsToWin: won.reduce((sum, { turns }) => sum + turns, 0),
    };
  });

  const decision = decideTie(totals);
  // The winner has at least as many wins as the loser, so with none, every match was a draw.
  const [best] = played
    .filter(({ wonBy }) => wonBy === decision.winner || totals[decision.winner].wins === 0)
    .map(({ arena, blue }) => ({ arena, blue, highlights: highlightsOf(start(arena, blue)) }))
    .sort(
      (a, b) =>
        interestOf(b.highlights) - interestOf(a.highlights) || a.highlights.turns - b.highlights.turns,
    );
  return { ...decision, totals, draws: played.length - totals[0].wins - totals[1].wins, best };
}
