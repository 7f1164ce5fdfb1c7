import { signal } from '@preact/signals';
import type { Format, Storage } from '../../../storage/index.ts';

export interface Best {
  readonly id: string;
  readonly score: number;
  /** The most that could be earned, where that has changed between versions. */
  readonly outOf?: number;
}

/** Scores out of different totals cannot be compared, and the one from the longer challenge counts. */
function isBetter(one: Best, other: Best): boolean {
  return one.outOf === other.outOf ? one.score > other.score : (one.outOf ?? 0) > (other.outOf ?? 0);
}

/** The best score for each lesson or rung. It never gives way to a worse one, whatever other tabs do. */
export class BestScores<T extends Best = Best> {
  private readonly scores = signal<ReadonlyMap<string, T>>(new Map());

  constructor(
    private readonly storage: Storage,
    private readonly format: Format<T>,
  ) {}

  best(id: string): T | undefined {
    return this.scores.value.get(id);
  }

  of(id: string): number {
    return this.best(id)?.score ?? 0;
  }

  async refresh(): Promise<void> {
    for (const best of (await this.storage.readAll(this.format)) ?? []) this.raise(best);
  }

  async add(result: T): Promise<void> {
    const mine = this.raise(result);
    await this.storage.swap(this.format, mine.id, mine, async (replaced) => {
      if (isBetter(replaced, mine)) await this.add(replaced);
    });
  }

  /** Returns the better of this result and the one that is known. */
  private raise(result: T): T {
    const known = this.best(result.id);
    if (known && !isBetter(result, known)) return known;
    this.scores.value = new Map(this.scores.value).set(result.id, result);
    return result;
  }
}
