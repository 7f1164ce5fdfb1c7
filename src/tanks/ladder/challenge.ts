import { translateProgram } from '../../compiler/index.ts';
import type { Ruleset } from '../../engine/index.ts';
import { type Bytecode, InstructionSet, type ProgramText, textOf } from '../../vm/index.ts';
import { RANKED_ARENAS } from '../content/arenas.ts';
import { type Arena, otherSide, SIDES, type Side } from '../rules/arena.ts';
import type { Duel } from '../rules/duel.ts';
import { type Decision, Match } from '../rules/match.ts';
import { numberedStarts } from '../rules/starts.ts';
import { MATCH_TERMS } from '../tournament/play/round-robin.ts';
import { type Tally, tallyOf } from '../tournament/tournament.ts';

/** A student's program, or a rung. */
export interface NamedProgram extends ProgramText {
  readonly name: string;
}

export type ChallengeResult = 'win' | 'draw' | 'loss';

/** One match of a challenge. */
export interface ChallengeMatch extends Decision {
  /** Which of the arena's start pairs, from 1. The duel's arena has it as its `blue` and `red`. */
  readonly start: number;
  /** The side that the challenger played. */
  readonly side: Side;
  readonly result: ChallengeResult;
  readonly duel: Duel;
}

/** The tally is the challenger's, scored as in a tournament. */
export interface LadderResult extends Tally {
  /** Arena by arena and pair by pair, as Blue and then as Red. */
  readonly bouts: readonly ChallengeMatch[];
  readonly rungPoints: number;
  /** Whether the challenger has more points than the rung. */
  readonly beaten: boolean;
}

/**
 * Plays a program against a rung on the first `starts` pairs of every ranked arena (all by default), from both sides.
 * Throws if either does not assemble.
 */
export function challenge(
  ruleset: Ruleset,
  challenger: NamedProgram,
  rung: NamedProgram,
  seed?: number,
  starts?: number,
): LadderResult {
  return challengeOn(RANKED_ARENAS, ruleset, challenger, rung, seed, starts);
}

/** A challenge on these arenas in place of the ranked ones. */
export function challengeOn(
  arenas: readonly Arena[],
  ruleset: Ruleset,
  challenger: NamedProgram,
  rung: NamedProgram,
  seed: number = MATCH_TERMS.seed,
  starts?: number,
): LadderResult {
  const match = new Match(ruleset);
  const terms = { ...MATCH_TERMS, seed };
  const [ours, theirs] = [challenger, rung].map((program) => compile(ruleset, program));

  const bouts = numberedStarts(arenas, starts).flatMap(({ arena, start }) =>
    SIDES.map((side): ChallengeMatch => {
      const decision = match
        .start({ programs: Object.values(onSides(side, ours, theirs)), arena, ...terms })
        .decide();
      const names = onSides(side, challenger.name, rung.name);
      const sources = onSides(side, textOf(challenger), textOf(rung));
      const duel = { names, sources, arena, core: false, ...terms };
      return { ...decision, start, side, result: resultFor(side, decision), duel };
    }),
  );

  const tally = tallyResults(bouts.map(({ result }) => result));
  const rungPoints = tallyOf(tally.losses, tally.draws, bouts.length).points;
  return { ...tally, bouts, rungPoints, beaten: tally.points > rungPoints };
}

export function tallyResults(results: readonly ChallengeResult[]): Tally {
  const count = (wanted: ChallengeResult): number => results.filter((result) => result === wanted).length;
  return tallyOf(count('win'), count('draw'), results.length);
}

function compile(ruleset: Ruleset, program: NamedProgram): Bytecode {
  const { bytecode, diagnostics } = translateProgram(program, { set: InstructionSet.of(ruleset) });
  if (bytecode) return bytecode;
  const [{ line, message }] = diagnostics.filter(({ severity }) => severity === 'error');
  throw new Error(`${program.name}, line ${line}: ${message}`);
}

function onSides<T>(side: Side, ours: T, theirs: T): Record<Side, T> {
  return side === 'blue' ? { blue: ours, red: theirs } : { blue: theirs, red: ours };
}

function resultFor(side: Side, { winner }: Decision): ChallengeResult {
  if (winner === side) return 'win';
  return winner === otherSide(side) ? 'loss' : 'draw';
}
