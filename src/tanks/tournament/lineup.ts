import { type Arena, MAX_TANKS } from '../rules/arena.ts';
import { arenasByPair, spawnsProblem } from '../rules/starts.ts';
import type { Entrant } from './entries.ts';
import { drawHeats } from './heat-draw.ts';
import type { TournamentSetup } from './play/match-list.ts';
import { MATCH_TERMS, RoundRobin } from './play/round-robin.ts';

export const MAX_ARENAS = 32;
/** Their results take 92 MiB. */
export const MAX_MATCHES = 32_000_000;
/** Two tanks are a duel. */
export const SMALLEST_HEAT = 3;

export interface Lineup {
  readonly entrants: readonly Entrant[];
  readonly arenas: readonly Arena[];
  /** How many of each arena's start pairs a round robin plays. By default, all. */
  readonly starts?: number;
  /** 0 by default. */
  readonly seed?: number;
  /** How many tanks play in each heat. Without it, the tournament is a round robin of duels. */
  readonly melee?: number;
  /** Whether only the core instructions were allowed. */
  readonly core: boolean;
}

/** One start pair of one arena. */
export interface Start {
  /** A place in the line-up's arenas. */
  readonly arena: number;
  /** From 1. */
  readonly pair: number;
}

export function startsOf({ arenas, starts }: Pick<Lineup, 'arenas' | 'starts'>): Start[] {
  return arenas.flatMap((each, arena) =>
    arenasByPair(each, starts).map((_, at) => ({ arena, pair: at + 1 })),
  );
}

export function setupOf({
  entrants,
  arenas,
  starts,
  melee,
  seed = MATCH_TERMS.seed,
}: Lineup): TournamentSetup {
  const programs = entrants.map(({ bytecode }) => bytecode);
  return melee
    ? { programs, arenas, seed, heats: drawHeats(entrants.length, melee, arenas.length, seed) }
    : { programs, arenas: arenas.flatMap((arena) => arenasByPair(arena, starts)), seed };
}

export function heatSizeProblem(size: number): string | undefined {
  if (size >= SMALLEST_HEAT && size <= MAX_TANKS) return undefined;
  return `A heat has ${SMALLEST_HEAT} to ${MAX_TANKS} tanks.`;
}

/** Why the tournament cannot be played, if it cannot. */
export function tournamentProblem(lineup: Lineup): string | undefined {
  const { entrants, arenas, melee } = lineup;
  if (arenas.length < 1 || arenas.length > MAX_ARENAS) return `Choose from 1 to ${MAX_ARENAS} arenas.`;
  if (melee)
    return arenas.map((arena) => spawnsProblem(arena, Math.min(melee, entrants.length))).find(Boolean);
  const { matches } = new RoundRobin(entrants.length, startsOf(lineup).length);
  if (matches <= MAX_MATCHES) return undefined;
  const [asked, limit] = [matches, MAX_MATCHES].map((count) => count.toLocaleString('en'));
  return `That makes ${asked} matches, and the limit is ${limit}. Choose fewer arenas or start pairs.`;
}
