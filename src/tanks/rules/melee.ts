import { isSameText, type ProgramText } from '../../vm/index.ts';
import type { MatchSpec } from './duel.ts';

/** A match whose tanks start on the arena's spawns. Each list is by tank number. */
export interface Melee extends Omit<MatchSpec, 'starts'> {
  readonly names: readonly string[];
  readonly sources: readonly ProgramText[];
  readonly teams: readonly number[];
}

export function specOfMelee(melee: Omit<MatchSpec, 'starts'>): MatchSpec {
  return { ...melee, starts: melee.arena.spawns?.slice(0, melee.sources.length) };
}

/** For each tank, the number of the first whose program has the same name and text. */
export function firstAlike({ names, sources }: Pick<Melee, 'names' | 'sources'>): number[] {
  return sources.map((text, tank) =>
    sources.findIndex((other, at) => names[at] === names[tank] && isSameText(other, text)),
  );
}

export function teamsProblem(teams: readonly number[]): string | undefined {
  return new Set(teams).size < 2 ? 'A melee needs at least two teams.' : undefined;
}
