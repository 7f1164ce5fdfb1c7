import type { Ruleset } from '../../engine/index.ts';
import { LADDER } from '../content/ladder.ts';
import type { Tally } from '../tournament/tournament.ts';
import { type ChallengeResult, challenge, type NamedProgram, tallyResults } from './challenge.ts';

/** How many rungs, from the top, must find their enemy and finish their fights. */
export const TOP_RUNGS = 5;

const IDLE: NamedProgram = { name: 'idle', source: '' };

/** The tally is the rung's over the round robin of all the rungs. */
export interface RungFigures extends Tally {
  readonly name: string;
  /** Null on the first rung. */
  readonly againstBelow: Tally | null;
  /** Against a tank that does nothing. */
  readonly againstIdle: Tally;
}

export interface LadderStats {
  /** From the first rung to the top. */
  readonly rungs: readonly RungFigures[];
  /** The matches among the top rungs, and how many of them had a winner. */
  readonly top: { readonly matches: number; readonly decided: number };
}

const REVERSED = { win: 'loss', draw: 'draw', loss: 'win' } as const;

/** Plays every rung against every other, and adds up the results over some seeds. `starts` is as in `challenge`. */
export function measureLadder(ruleset: Ruleset, seeds: readonly number[], starts?: number): LadderStats {
  const play = (challenger: NamedProgram, rung: NamedProgram): ChallengeResult[] =>
    seeds.flatMap((seed) =>
      challenge(ruleset, challenger, rung, seed, starts).bouts.map(({ result }) => result),
    );
  // Each pair plays once: `results[upper][lower]` is as the upper rung sees it.
  const results = LADDER.map((rung, upper) => LADDER.slice(0, upper).map((lower) => play(rung, lower)));

  const rungs = LADDER.map((rung, index): RungFigures => {
    const fromAbove = results.slice(index + 1).flatMap((row) => row[index].map((result) => REVERSED[result]));
    return {
      name: rung.name,
      ...tallyResults([...results[index].flat(), ...fromAbove]),
      againstBelow: index === 0 ? null : tallyResults(results[index][index - 1]),
      againstIdle: tallyResults(play(rung, IDLE)),
    };
  });

  const top = results.flatMap((row) => row.slice(LADDER.length - TOP_RUNGS)).flat();
  return { rungs, top: { matches: top.length, decided: top.length - tallyResults(top).draws } };
}
