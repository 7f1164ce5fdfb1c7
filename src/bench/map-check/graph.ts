import { COMPASS, type Door, type Dungeon, FACINGS, type Feature, type Spot } from './dungeon.ts';

/** One step, or one flight of stairs, or one fall. Elevators have none: no promise may count on them. */
export interface GraphEdge {
  readonly from: number;
  readonly to: number;
  readonly door?: Door;
  /** From the wrong side of a one-way door. */
  readonly against?: boolean;
}

/** Every tile of a dungeon as a numbered node, with the moves out of it and into it. */
export class Graph {
  readonly places: Spot[] = [];
  readonly features: (Feature | undefined)[] = [];
  readonly out: GraphEdge[][] = [];
  readonly into: GraphEdge[][] = [];
  private readonly width: number;
  private readonly height: number;

  constructor({ levels }: Dungeon) {
    [this.width, this.height] = [levels[0].tiles[0].length, levels[0].tiles.length];
    for (const { depth } of levels) {
      for (let y = 0; y < this.height; y++) {
        for (let x = 0; x < this.width; x++) {
          this.places.push({ depth, x, y });
          this.features.push(undefined);
          this.out.push([]);
          this.into.push([]);
        }
      }
    }
    for (const { depth, features } of levels) {
      for (const feature of features) this.features[this.node({ depth, ...feature })] = feature;
    }
    this.places.forEach(({ depth, x, y }, from) => {
      const { tiles, doors } = levels[depth - 1];
      const feature = this.features[from];
      if (feature?.to && feature.kind !== 'elevator') this.add({ from, to: this.node(feature.to[0]) });
      if (this.throwsOff(from)) return;
      for (const facing of FACINGS) {
        if (tiles[y][x][facing] === 'wall') continue;
        const { dx, dy, back } = COMPASS[facing];
        const listed = tiles[y][x][facing] === 'door' ? doors : [];
        const near = listed.find((door) => door.x === x && door.y === y && door.face === facing);
        const far = listed.find((door) => door.x === x + dx && door.y === y + dy && door.face === back);
        this.add({ from, to: from + dx + dy * this.width, door: near ?? far, against: far?.oneWay });
      }
    });
  }

  node({ depth, x, y }: Spot): number {
    return ((depth - 1) * this.height + y) * this.width + x;
  }

  nodesWith(test: (feature: Feature, place: Spot) => boolean): number[] {
    const nodes: number[] = [];
    this.features.forEach((feature, node) => {
      if (feature && test(feature, this.places[node])) nodes.push(node);
    });
    return nodes;
  }

  /** A chute or teleporter fires on every entry, so its tile cannot be walked across. */
  throwsOff(node: number): boolean {
    const kind = this.features[node]?.kind;
    return kind === 'chute' || kind === 'teleporter';
  }

  /** The fewest moves from any of the starts to each node (or, backwards, from each node to them), or -1. */
  search(starts: readonly number[], allows: (move: GraphEdge) => boolean, backwards = false): Int32Array {
    const moves = new Int32Array(this.places.length).fill(-1);
    const queue = [...starts];
    for (const start of starts) moves[start] = 0;
    for (const node of queue) {
      for (const move of backwards ? this.into[node] : this.out[node]) {
        const next = backwards ? move.from : move.to;
        if (moves[next] >= 0 || !allows(move)) continue;
        moves[next] = moves[node] + 1;
        queue.push(next);
      }
    }
    return moves;
  }

  private add(move: GraphEdge): void {
    this.out[move.from].push(move);
    this.into[move.to].push(move);
  }
}
