import { FACINGS } from '../../grid/index.ts';
import { type Arena, COLUMNS, type Point, type Pose, ROWS, WALL_MARK } from '../rules/arena.ts';
import type { Layout } from './layout.ts';

/** In the order of `FACINGS`. */
const ARROWS = '>v<^';
const FLAG = '*';
const CHECKPOINT = '+';
const MARKS = `.${WALL_MARK}${FLAG}${CHECKPOINT}${ARROWS}${FACINGS.join('')}`;

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

/** A layout's map, set in an arena. */
export interface LessonMap {
  readonly arena: Arena;
  readonly flag?: Point;
  readonly checkpoints: readonly Point[];
  /** The student's tank, and then the enemy if there is one. */
  readonly starts: readonly Pose[];
  /** The part of the arena that the map covers. */
  readonly area: Area;
}

export function lessonMapOf({ map = '' }: Layout, name: string): LessonMap {
  const rows = map.trim().split(/\s+/);
  const [width, height] = [rows[0].length, rows.length];
  const refuse = (why: string): never => {
    throw new Error(`The map of "${name}" ${why}.`);
  };
  if (rows.some((row) => row.length !== width)) refuse('has rows of different lengths');
  if (width > COLUMNS || height > ROWS) refuse(`is larger than ${COLUMNS} by ${ROWS}`);

  const area = { x: (COLUMNS - width) >> 1, y: (ROWS - height) >> 1, width, height };
  const tiles = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, x: area.x + x, y: area.y + y })));
  const stray = tiles.find(({ mark }) => !MARKS.includes(mark));
  if (stray) refuse(`has the mark "${stray.mark}", which is none of ${MARKS}`);

  const pointsOf = (wanted: string): Point[] =>
    tiles.filter(({ mark }) => mark === wanted).map(({ x, y }) => ({ x, y }));
  const poseOf = (marks: string): Pose | undefined =>
    FACINGS.flatMap((facing, way) => pointsOf(marks[way]).map((point) => ({ ...point, facing }))).at(0);
  const student = poseOf(ARROWS) ?? refuse(`has no tank, which is one of ${ARROWS}`);
  const enemy = poseOf(FACINGS.join(''));

  const walls = Array.from({ length: ROWS }, () => new Array<string>(COLUMNS).fill(WALL_MARK));
  for (const { x, y } of tiles.filter(({ mark }) => mark !== WALL_MARK)) walls[y][x] = '.';
  return {
    arena: { name, rows: walls.map((row) => row.join('')) },
    flag: pointsOf(FLAG).at(0),
    checkpoints: pointsOf(CHECKPOINT),
    starts: enemy ? [student, enemy] : [student],
    area,
  };
}
