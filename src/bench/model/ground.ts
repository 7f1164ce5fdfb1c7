import { type Arena, startOf } from '../../tanks/index.ts';

/** An arena as look-up tables, each indexed by tile × 4 + direction. */
export interface Ground {
  /** The next tile, or -1 at a wall. */
  readonly next: Int16Array;
  /** The distance to the first wall, or 41 if there is none. */
  readonly sight: Uint8Array;
  /** Tile and direction, for Blue and then Red. */
  readonly starts: readonly (readonly [number, number])[];
}

export function tablesOf(arena: Arena): Ground {
  const next = new Int16Array(960 * 4);
  const sight = new Uint8Array(960 * 4);
  for (let index = 0; index < next.length; index++) {
    const [x, y] = [(index >> 2) % 40, Math.floor((index >> 2) / 40)];
    const [dx, dy] = [[1, 0, -1, 0][index & 3], [0, 1, 0, -1][index & 3]];
    const toX = (x + dx + 40) % 40;
    next[index] = arena.rows[y + dy]?.[toX] === '.' ? (y + dy) * 40 + toX : -1;
  }
  for (let index = 0; index < next.length; index++) {
    let steps = 1;
    for (let tile = next[index]; tile >= 0 && steps <= 40; steps++) tile = next[tile * 4 + (index & 3)];
    sight[index] = steps;
  }
  const starts = [startOf(arena, 'blue'), startOf(arena, 'red')];
  return { next, sight, starts: starts.map(({ x, y, facing }) => [y * 40 + x, 'ESWN'.indexOf(facing)]) };
}
