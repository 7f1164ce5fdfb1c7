import type { Side } from '../rules/arena.ts';

export type BySide<T> = Readonly<Record<Side, T>>;

export function bySide<T>(make: (side: Side) => T): BySide<T> {
  return { blue: make('blue'), red: make('red') };
}

/**
 * A point in a match: how many turns are over, and how many instructions of the next each tank has run.
 * Neither can tell what the other is thinking, so each has a count of its own. A tank's last instruction of a turn
 * plays that turn out, and so leads to the next place between turns.
 */
export interface MatchPoint extends BySide<number> {
  readonly turn: number;
}

export function afterTurn(turn: number): MatchPoint {
  return { turn, blue: 0, red: 0 };
}

export const START = afterTurn(0);

export function isMidTurn({ blue, red }: MatchPoint): boolean {
  return blue > 0 || red > 0;
}
