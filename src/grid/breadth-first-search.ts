export const UNREACHED = -1;

/**
 * Visits tiles in order of their distance from a start. Searches are frequent, so an instance reuses its memory:
 * its results last only until its next run.
 */
export class BreadthFirstSearch {
  /** By tile: the fewest steps from the start, or `UNREACHED`. */
  readonly steps: Int16Array;
  /** How many tiles were reached. */
  count = 0;
  private readonly cameFrom: Int16Array;
  private readonly queue: Int16Array;

  /** For tiles numbered from 0 to below `tiles`, which is at most 32,768. */
  constructor(tiles: number) {
    this.steps = new Int16Array(tiles);
    this.cameFrom = new Int16Array(tiles);
    this.queue = new Int16Array(tiles);
  }

  /** `visit` calls `reach` for each tile one step on. If it returns true, the search ends and returns that tile. */
  run(start: number, visit: (tile: number) => unknown): number | undefined {
    this.steps.fill(UNREACHED)[start] = 0;
    this.queue[0] = start;
    this.count = 1;
    for (let next = 0; next < this.count; next++) if (visit(this.queue[next])) return this.queue[next];
    return undefined;
  }

  /** Queues a tile, unless it has been reached already. */
  reach(tile: number, from: number): void {
    if (this.steps[tile] !== UNREACHED) return;
    this.steps[tile] = this.steps[from] + 1;
    this.cameFrom[tile] = from;
    this.queue[this.count++] = tile;
  }

  /** The tiles that were reached, nearest first. */
  reached(): number[] {
    return Array.from(this.queue.subarray(0, this.count));
  }

  /** The shortest way to a tile that was reached, without the start. */
  pathTo(goal: number): number[] {
    const path: number[] = [];
    for (let tile = goal; this.steps[tile] > 0; tile = this.cameFrom[tile]) path.push(tile);
    return path.reverse();
  }
}
