import type { Dice } from '../../engine/index.ts';

/** The items from the highest score down. Scores are whole numbers, and the dice settle ties. */
export function ranked<T>(items: readonly T[], dice: Dice, score: (item: T) => number): T[] {
  const byScore = new Map<number, T[]>();
  for (const item of dice.shuffled(items)) {
    const points = score(item);
    const tied = byScore.get(points);
    if (tied) tied.push(item);
    else byScore.set(points, [item]);
  }
  const result: T[] = [];
  for (const [, tied] of [...byScore].sort(([a], [b]) => b - a)) result.push(...tied);
  return result;
}

/** One of the items with the highest score. */
export function best<T>(items: readonly T[], dice: Dice, score: (item: T) => number): T | undefined {
  let top = Number.NEGATIVE_INFINITY;
  let tied: T[] = [];
  for (const item of items) {
    const points = score(item);
    if (points < top) continue;
    if (points > top) tied = [];
    top = points;
    tied.push(item);
  }
  return tied.length > 0 ? dice.pick(tied) : undefined;
}
