import { FACINGS, type Facing, turned } from '../../../grid/index.ts';
import { type Arena, COLUMNS, type Point, type Pose, ROWS, startPairsOf, WALL_MARK } from '../../index.ts';

export type PaintShape = 'line' | 'box' | 'block';
export type Ink = 'wall' | 'floor';
export type Symmetry = 'none' | 'across' | 'down' | 'both' | 'turn';

const MARKS: Readonly<Record<Ink, string>> = { wall: WALL_MARK, floor: '.' };

export const BLANK_ARENA: Arena = {
  name: 'untitled',
  rows: new Array(ROWS).fill(MARKS.floor.repeat(COLUMNS)),
  blue: { x: 4, y: 11, facing: 'E' },
  red: { x: 35, y: 12, facing: 'W' },
};

type Mirror = (pose: Pose) => Pose;

const across: Mirror = ({ x, y, facing }) => ({ x: COLUMNS - 1 - x, y, facing: reversedIf('EW', facing) });
const down: Mirror = ({ x, y, facing }) => ({ x, y: ROWS - 1 - y, facing: reversedIf('NS', facing) });
export const halfTurn: Mirror = (pose) => across(down(pose));

/** Each symmetry's first mirror also places the other tank's start. */
export const MIRRORS: Readonly<Record<Symmetry, readonly Mirror[]>> = {
  none: [],
  across: [across],
  down: [down],
  both: [halfTurn, down, across],
  turn: [halfTurn],
};

export function turnedFacing(facing: Facing, quarters: number): Facing {
  return FACINGS[turned(FACINGS.indexOf(facing), quarters)];
}

function reversedIf(axis: string, facing: Facing): Facing {
  return axis.includes(facing) ? turnedFacing(facing, 2) : facing;
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The tiles of a shape between two ends or corners. A box is hollow, and a block is not. */
export function tilesOf(shape: PaintShape, from: Point, to: Point): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (shape === 'line') {
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    return Array.from({ length: steps + 1 }, (_, i) => ({
      x: from.x + Math.round((dx * i) / (steps || 1)),
      y: from.y + Math.round((dy * i) / (steps || 1)),
    }));
  }
  const block = tilesOf('line', from, { x: from.x, y: to.y }).flatMap((start) =>
    tilesOf('line', start, { x: to.x, y: start.y }),
  );
  if (shape === 'block') return block;
  return block.filter(({ x, y }) => x === from.x || x === to.x || y === from.y || y === to.y);
}

/** The tiles, and their mirror images. */
export function mirrored(tiles: readonly Point[], symmetry: Symmetry): Point[] {
  return tiles.flatMap((tile) => [
    tile,
    ...MIRRORS[symmetry].map((mirror) => mirror({ ...tile, facing: 'E' })),
  ]);
}

/** The starts are never painted over, so that an arena in the editor can always be played. */
export function painted(arena: Arena, tiles: readonly Point[], ink: Ink): Arena {
  const rows = arena.rows.map((row) => [...row]);
  const starts = [...startPairsOf(arena).flatMap(({ blue, red }) => [blue, red]), ...(arena.spawns ?? [])];
  for (const { x, y } of tiles) rows[y][x] = MARKS[ink];
  for (const { x, y } of starts) rows[y][x] = MARKS.floor;
  return { ...arena, rows: rows.map((row) => row.join('')) };
}
