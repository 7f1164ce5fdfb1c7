import type { Slot } from './data.ts';
import { nextState, rollBelow, seedFrom } from './random.ts';

/** Rolls from a generator whose state is kept in a slot: a world's resource, if it is to be saved. */
export class Dice {
  constructor(private readonly state: Slot<number>) {}

  /** Dice that always give the same rolls for the same purpose: `Dice.for(seed, 'revival', heroId, 2)`. */
  static for(...purpose: readonly (string | number)[]): Dice {
    return new Dice({ value: seedFrom(...purpose) });
  }

  /** From 0 to `bound` - 1. */
  below(bound: number): number {
    this.state.value = nextState(this.state.value);
    return rollBelow(this.state.value, bound);
  }

  /** From `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  /** The list must not be empty. */
  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [result[i], result[j]] = [result[j], result[i]];
    }
    return result;
  }
}
