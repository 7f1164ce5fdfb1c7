import { seedFrom } from '../../../engine/index.ts';

/**
 * Who plays in which heat. The entrants stand in a circle, and a round has one heat for each place in it. Heat `i`
 * gives spawn `j` to whoever stands `offsets[j]` places on from `i`, so a round gives everyone each spawn once.
 */
export interface HeatDraw {
  /** Places in the line-up. */
  readonly circle: readonly number[];
  /** Each round's offsets. The rounds take the arenas in turn. */
  readonly rounds: readonly (readonly number[])[];
}

export interface Heat {
  /** A place in the list of arenas. */
  readonly arena: number;
  /** Places in the line-up, by spawn. */
  readonly entrants: readonly number[];
  readonly seed: number;
}

export function heatCount({ circle, rounds }: HeatDraw): number {
  return circle.length * rounds.length;
}

export function heatSizeOf(draw: HeatDraw | undefined): number {
  return draw?.rounds[0]?.length ?? 0;
}

export function heatAt({ circle, rounds }: HeatDraw, number: number, arenas: number, seed: number): Heat {
  const round = Math.floor(number / circle.length);
  return {
    arena: round % arenas,
    entrants: rounds[round].map((offset) => circle[(number + offset) % circle.length]),
    // A small class meets in the same order more than once, and those heats should differ.
    seed: seedFrom(seed, 'heat', number) >>> 0,
  };
}
