// The public Dungeon JSON, declared again: the checker must share nothing with the generator, not even a mistake.

export type Facing = 'N' | 'E' | 'S' | 'W';
export type Tile = Readonly<Record<Facing, 'wall' | 'door' | 'open'>>;

export interface Spot {
  readonly depth: number;
  readonly x: number;
  readonly y: number;
}

export interface Door {
  readonly x: number;
  readonly y: number;
  readonly face: Facing;
  readonly secret?: true;
  readonly oneWay?: true;
  readonly lock?: string;
}

export interface Feature {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly to?: readonly Spot[];
  readonly opens?: string;
}

export interface Level {
  readonly depth: number;
  readonly style: string;
  readonly tiles: readonly (readonly Tile[])[];
  readonly doors: readonly Door[];
  readonly features: readonly Feature[];
}

export interface Dungeon {
  readonly levels: readonly Level[];
}

export const COMPASS = {
  N: { dx: 0, dy: -1, back: 'S' },
  E: { dx: 1, dy: 0, back: 'W' },
  S: { dx: 0, dy: 1, back: 'N' },
  W: { dx: -1, dy: 0, back: 'E' },
} as const;

export const FACINGS: readonly Facing[] = ['N', 'E', 'S', 'W'];

export function waysOut(tile: Tile): number {
  return FACINGS.reduce((count, facing) => count + (tile[facing] === 'wall' ? 0 : 1), 0);
}

export function where({ depth, x, y }: Spot): string {
  return `level ${depth} (${x},${y})`;
}
