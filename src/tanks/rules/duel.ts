import type { Arena, Side } from './arena.ts';

/** A whole match as people hand it about: all that is needed to play it again, and to show whose programs they are. */
export interface Duel {
  readonly names: Readonly<Record<Side, string>>;
  readonly sources: Readonly<Record<Side, string>>;
  readonly arena: Arena;
  readonly seed: number;
  readonly turnLimit: number;
  /** Whether only the core instructions are allowed. */
  readonly core: boolean;
}
