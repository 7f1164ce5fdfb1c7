// One program against others, on the ranked arenas and with no mods.
import type { Bytecode, Listing } from '../../vm/index.ts';
import { RANKED_ARENAS } from '../content/arenas.ts';
import { SIDES, type Side } from '../rules/arena.ts';
import type { Match } from '../rules/match.ts';
import { type NumberedStart, numberedStarts } from '../rules/starts.ts';
import { MATCH_TERMS } from '../tournament/play/round-robin.ts';
import { type Cause, explainLoss, type Loss } from './loss-causes.ts';

export const PRACTICE_STARTS: readonly NumberedStart[] = numberedStarts(RANKED_ARENAS);

export interface LostMatch extends Loss {
  /** An index into `PRACTICE_STARTS`. */
  readonly place: number;
  /** The student's. */
  readonly side: Side;
}

/** The student's matches against one opponent. It is plain data, which a worker can send. */
export interface PracticeResult {
  readonly wins: number;
  readonly draws: number;
  readonly lost: readonly LostMatch[];
}

export function practiseAgainst(
  match: Match,
  { bytecode, lines }: Pick<Listing, 'bytecode' | 'lines'>,
  opponent: Bytecode,
): PracticeResult {
  const result = { wins: 0, draws: 0, lost: [] as LostMatch[] };
  for (const [place, { arena }] of PRACTICE_STARTS.entries()) {
    for (const [tank, side] of SIDES.entries()) {
      const setup = {
        programs: tank === 0 ? [bytecode, opponent] : [opponent, bytecode],
        arena,
        ...MATCH_TERMS,
      };
      const { winner } = match.start(setup).decide();
      if (winner === side) result.wins++;
      else if (winner === 'draw') result.draws++;
      else result.lost.push({ place, side, ...explainLoss(match.start(setup), tank, lines) });
    }
  }
  return result;
}

/** The commonest cause first. */
export function byCause<T extends Loss>(losses: readonly T[]): { cause: Cause; losses: T[] }[] {
  return [...new Set(losses.map(({ cause }) => cause))]
    .map((cause) => ({ cause, losses: losses.filter((loss) => loss.cause === cause) }))
    .sort((a, b) => b.losses.length - a.losses.length);
}
