/**
 * A point in a run: how many turns are over, and how many steps of the next each tank has made.
 * A step is an instruction, or the entry to an interrupt's handler.
 * None can tell what another is thinking, so each has a count of its own. A tank's last instruction of a turn
 * plays that turn out, and so leads to the next point between turns.
 */
export interface MatchPoint {
  readonly turn: number;
  /** By tank number. A tank that has run none is left out. */
  readonly steps: Readonly<Record<number, number>>;
}

export function afterTurn(turn: number): MatchPoint {
  return { turn, steps: {} };
}

export const START = afterTurn(0);

export function stepsOf({ steps }: MatchPoint, tank: number): number {
  return steps[tank] ?? 0;
}

export function withSteps({ turn, steps }: MatchPoint, tank: number, count: number): MatchPoint {
  const { [tank]: _, ...others } = steps;
  return { turn, steps: count > 0 ? { ...others, [tank]: count } : others };
}

export function isMidTurn({ steps }: MatchPoint): boolean {
  return Object.keys(steps).length > 0;
}
