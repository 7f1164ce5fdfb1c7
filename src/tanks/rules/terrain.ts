import type { World } from '../../engine/index.ts';
import { BLOCKED, DX, DY, type Topology } from '../../grid/index.ts';
import { COLUMNS, ROWS, TILES, tileAt, WALL_MARK, xOf, yOf } from './arena.ts';
import { Walls } from './state.ts';

/** The `wallDistance` along a row that has no wall. */
export const NO_WALL = COLUMNS + 1;

export interface Terrain extends Topology {
  /** How far the first wall is, where the next tile is 1. */
  wallDistance(tile: number, direction: number): number;
}

const stepsByRows = new WeakMap<readonly string[], Int16Array>();

/** The arena as a topology: solid walls, a seam that wraps from side to side, and wall beyond top and bottom. */
export function terrainOf(world: World): Terrain {
  const walls = world.resource(Walls);
  // Both go by tile × 4 + direction. They are refilled and never replaced, which makes them much quicker to read.
  const steps = new Int16Array(TILES * 4);
  const wallDistances = new Uint8Array(TILES * 4);
  let rows: readonly string[] | undefined;

  function load(): void {
    rows = walls.value;
    steps.set(stepsOf(rows));
    wallDistances.fill(0);
  }

  return {
    step(tile, direction): number {
      if (rows !== walls.value) load();
      return steps[tile * 4 + direction];
    },
    wallDistance(tile, direction): number {
      if (rows !== walls.value) load();
      wallDistances[tile * 4 + direction] ||= measure(steps, tile, direction);
      return wallDistances[tile * 4 + direction];
    },
  };
}

function stepsOf(rows: readonly string[]): Int16Array {
  const known = stepsByRows.get(rows);
  if (known) return known;

  const steps = new Int16Array(TILES * 4);
  for (let index = 0; index < steps.length; index++) {
    const x = (xOf(index >> 2) + DX[index & 3] + COLUMNS) % COLUMNS;
    const y = yOf(index >> 2) + DY[index & 3];
    steps[index] = y < 0 || y >= ROWS || rows[y][x] === WALL_MARK ? BLOCKED : tileAt({ x, y });
  }
  stepsByRows.set(rows, steps);
  return steps;
}

function measure(steps: Int16Array, from: number, direction: number): number {
  let distance = 1;
  for (let tile = steps[from * 4 + direction]; tile !== BLOCKED && distance < NO_WALL; distance++)
    tile = steps[tile * 4 + direction];
  return distance;
}
