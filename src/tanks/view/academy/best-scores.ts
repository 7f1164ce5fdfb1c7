import { signal } from '@preact/signals';
import type { Format, Storage } from '../../../storage/index.ts';

interface Best {
  readonly id: string;
  readonly score: number;
}

/** The best score for each lesson or rung. A score never goes down, whatever other tabs do. */
export class BestScores {
  private readonly scores = signal<ReadonlyMap<string, number>>(new Map());

  constructor(
    private readonly storage: Storage,
    private readonly format: Format<Best>,
  ) {}

  of(id: string): number {
    return this.scores.value.get(id) ?? 0;
  }

  async refresh(): Promise<void> {
    for (const best of (await this.storage.readAll(this.format)) ?? []) this.raise(best);
  }

  async add(id: string, score: number): Promise<void> {
    this.raise({ id, score });
    const mine = { id, score: this.of(id) };
    await this.storage.swap(this.format, id, mine, async (replaced) => {
      if (replaced.score > mine.score) await this.add(id, replaced.score);
    });
  }

  private raise({ id, score }: Best): void {
    if (score > this.of(id)) this.scores.value = new Map(this.scores.value).set(id, score);
  }
}
