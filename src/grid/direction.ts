/** Directions count clockwise from east, so turning is arithmetic. */
export const EAST = 0;
export const SOUTH = 1;
export const WEST = 2;
export const NORTH = 3;
/** The `heading` of a body that is not about to move. */
export const STILL = -1;

export const DIRECTIONS: readonly number[] = [EAST, SOUTH, WEST, NORTH];

/** The directions' names and letters, by number. */
export const COMPASS = ['east', 'south', 'west', 'north'] as const;
export const FACINGS = ['E', 'S', 'W', 'N'] as const;
export type Facing = (typeof FACINGS)[number];

export function compassOf(facing: Facing): string {
  return COMPASS[FACINGS.indexOf(facing)];
}

/** One step in each direction. North is y - 1. */
export const DX: readonly number[] = [1, 0, -1, 0];
export const DY: readonly number[] = [0, 1, 0, -1];

/** The direction after some quarter turns clockwise; a negative number turns left. */
export function turned(direction: number, quarters: number): number {
  return (direction + quarters) & 3;
}
