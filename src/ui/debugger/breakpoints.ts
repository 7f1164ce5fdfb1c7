import type { InstructionSet, Listing } from '../../vm/index.ts';
import { startsFrom } from './c/line-starts.ts';
import { vocabularyAt, vocabularyOn } from './c/variable-values.ts';
import { type BreakCondition, parseCondition } from './condition.ts';

export const MAX_BREAKPOINTS = 50;

export interface Breakpoint {
  /** Counted from 1. On a line with no instruction, it is for the next one. */
  readonly line: number;
  /** As it was typed. It may be empty, or have a mistake. */
  readonly condition: string;
}

/** The index of the first instruction on or after a line, or -1. */
export function addressOf(lines: readonly number[], line: number): number {
  return lines.findIndex((other) => other >= line);
}

/** When to stop, by address. A condition with a mistake always stops, so that the mistake is seen. */
export function conditionsByAddress(
  breakpoints: readonly Breakpoint[],
  listing: Listing,
  set: InstructionSet,
): Map<number, BreakCondition> {
  const conditions = new Map<number, BreakCondition>();
  for (const { line, condition } of breakpoints) {
    const addresses = listing.compiled ? startsFrom(listing, set, line) : [addressOf(listing.lines, line)];
    const isMistaken = typeof parseCondition(condition, vocabularyOn(listing, set, line)) === 'string';
    for (const address of addresses.filter((found) => found >= 0)) {
      const parsed = parseCondition(condition, vocabularyAt(listing, set, address));
      // A sound condition fails to parse only where one of its variables is not in scope.
      const holds = typeof parsed === 'string' ? (): boolean => isMistaken : parsed;
      const other = conditions.get(address);
      conditions.set(address, other ? (...cpu) => other(...cpu) || holds(...cpu) : holds);
    }
  }
  return conditions;
}
