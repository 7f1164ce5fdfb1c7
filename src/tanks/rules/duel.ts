import type { ProgramText } from '../../vm/index.ts';
import type { Arena, BySide } from './arena.ts';
import type { MatchSetup } from './commands.ts';

/** A whole match as people hand it about: all that is needed to play it again, and to show whose programs they are. */
export interface Duel {
  readonly names: BySide<string>;
  readonly sources: BySide<ProgramText>;
  readonly arena: Arena;
  readonly seed: number;
  readonly turnLimit: number;
  /** Whether only the core instructions are allowed. */
  readonly core: boolean;
}

/** The same for any number of tanks, with `names` and `sources` by tank number. */
export interface MatchSpec extends Omit<Duel, 'names' | 'sources'>, Pick<MatchSetup, 'teams' | 'starts'> {
  readonly names?: readonly string[];
  readonly sources: readonly ProgramText[];
}

export function specOf({ names, sources, ...options }: Omit<Duel, 'names'> & Partial<Duel>): MatchSpec {
  return { ...options, names: names && [names.blue, names.red], sources: [sources.blue, sources.red] };
}
