// A finished tournament, and the knockout that is played among its best.
import { type Ruleset, seedFrom } from '../../../../engine/index.ts';
import { disassemble, InstructionSet, textOf } from '../../../../vm/index.ts';
import { aliasesOf, type Bracket, playBracket, type TieResult, tieCount } from '../../../final/index.ts';
import {
  type Arena,
  arenasByPair,
  DEFAULT_TURN_LIMIT,
  type MatchSpec,
  RANKED_ARENAS,
} from '../../../index.ts';
import { type Entrant, toCsv } from '../../../tournament/index.ts';
import type { Played } from '../../tournament/state/class-tournament.ts';
import type { Job } from '../../tournament/state/jobs.ts';
import { type ModText, runOnWorkers, textsOf } from '../../tournament/state/workers.ts';

export interface Contest {
  /** In the order of their names. */
  readonly entrants: readonly Entrant[];
  /** Indexes into `entrants`, the best first. */
  readonly ranking: readonly number[];
  /** One for each start pair that is played. */
  readonly arenas: readonly Arena[];
  readonly seed: number;
  readonly core: boolean;
  readonly ruleset: Ruleset;
  readonly mods: readonly ModText[];
}

export interface Finalist {
  readonly entrant: Entrant;
  readonly name: string;
  readonly alias: string;
}

export interface PlayedTie {
  /** A seed. */
  readonly winner: number;
  /** The seeds that `result` calls 0 and 1. */
  readonly byStanding: readonly number[];
  readonly result: TieResult;
}

export interface Knockout extends Bracket<PlayedTie> {
  readonly contest: Contest;
  /** By seed. */
  readonly finalists: readonly Finalist[];
}

/** The best of a melee tournament meet on the ranked arenas, which are made for duels. */
export function contestOf({ tournament, ruleset }: Played, mods: readonly ModText[]): Contest {
  const { entrants, arenas, starts, seed = 0, melee, core } = tournament.lineup;
  return {
    entrants,
    ranking: tournament.standings.map(({ entrant }) => entrant),
    arenas: (melee ? RANKED_ARENAS : arenas).flatMap((arena) =>
      arenasByPair(arena, melee ? undefined : starts),
    ),
    seed,
    core,
    ruleset,
    mods: textsOf(mods, ruleset),
  };
}

/** It changes with anything that could change a result. */
export function checksumOf({ entrants, ranking, arenas, seed, mods }: Contest): number {
  const programs = entrants.flatMap(({ name, source }) => [name, source]);
  return seedFrom(...programs, JSON.stringify([ranking, arenas, seed, mods]));
}

function namesOf({ entrants }: Contest): Finalist[] {
  const aliases = aliasesOf(entrants);
  return entrants.map((entrant, at) => {
    const hasNamesake = entrants.some(
      (other) => other !== entrant && other.student.name === entrant.student.name,
    );
    return { entrant, name: hasNamesake ? entrant.name : entrant.student.name, alias: aliases[at] };
  });
}

/** The whole class, so that it does not tell who is in the final. */
export function aliasesCsv(contest: Contest): string {
  const rows = namesOf(contest).map(({ name, alias, entrant }) => [name, alias, entrant.file]);
  return toCsv([['name', 'alias', 'file'], ...rows]);
}

export async function playKnockout(contest: Contest, size: number, job: Job): Promise<Knockout> {
  const { ranking, arenas, seed, mods } = contest;
  const named = namesOf(contest);
  const finalists = ranking.slice(0, size).map((entrant) => named[entrant]);
  let bracket: Bracket<PlayedTie> | undefined;
  let played = 0;
  await runOnWorkers(1, job, async (api) => {
    const playTie = await api.createTiePlayer(mods);
    const ties = playBracket<PlayedTie>(finalists.length, checksumOf(contest));
    let next = ties.next();
    while (!next.done) {
      const byStanding = next.value;
      job.report(played++, tieCount(finalists.length));
      const programs = byStanding.map((each) => finalists[each].entrant.bytecode);
      const result = await playTie({ programs, arenas, seed });
      next = ties.next({ winner: byStanding[result.winner], byStanding, result });
    }
    bracket = next.value;
  });
  return { ...(bracket as Bracket<PlayedTie>), contest, finalists };
}

/** The seeds of Blue and Red in a tie's best match. */
export function sidesOf({ byStanding, result: { best } }: PlayedTie): number[] {
  return [byStanding[best.blue], byStanding[1 - best.blue]];
}

/** Comments, labels and strings may hold a name, so behind aliases each program is listed from its machine code. */
export function bestMatchOf(
  { contest, finalists }: Knockout,
  tie: PlayedTie,
  hidesNames: boolean,
): MatchSpec {
  const { arenas, seed, core, ruleset } = contest;
  const sources = sidesOf(tie)
    .map((each) => finalists[each].entrant)
    .map((entrant) =>
      hidesNames ? { source: disassemble(entrant.bytecode, InstructionSet.of(ruleset)) } : textOf(entrant),
    );
  const arena = arenas[tie.result.best.arena];
  return { sources, arena, seed, turnLimit: DEFAULT_TURN_LIMIT, core: core && !hidesNames };
}
