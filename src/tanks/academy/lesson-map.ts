import { FACINGS } from '../../grid/index.ts';
import { type Arena, COLUMNS, MAX_TANKS, type Point, type Pose, ROWS, WALL_MARK } from '../rules/arena.ts';
import type { Layout } from './layout.ts';

/** In the order of `FACINGS`. */
const ARROWS = '>v<^';
const ENEMIES = FACINGS.join('');
const TEAMMATES = ENEMIES.toLowerCase();
const FLAG = '*';
const CHECKPOINT = '+';
const MARKS = `.${WALL_MARK}${FLAG}${CHECKPOINT}${ARROWS}${ENEMIES}${TEAMMATES}`;

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

/** A layout's map, set in an arena. */
export interface LessonMap {
  readonly arena: Arena;
  readonly flag?: Point;
  readonly checkpoints: readonly Point[];
  /** The student's tank, any enemies, and then any teammates, each in reading order. */
  readonly starts: readonly Pose[];
  /** By tank number. The student's is 0, and each enemy is alone in its own. */
  readonly teams: readonly number[];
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
  const posesOf = (marks: string): Pose[] =>
    tiles
      .filter(({ mark }) => marks.includes(mark))
      .map(({ mark, x, y }) => ({ x, y, facing: FACINGS[marks.indexOf(mark)] }));
  const student = posesOf(ARROWS).at(0) ?? refuse(`has no tank, which is one of ${ARROWS}`);
  const enemies = posesOf(ENEMIES);
  const starts = [student, ...enemies, ...posesOf(TEAMMATES)];
  if (starts.length > MAX_TANKS) refuse(`has more than ${MAX_TANKS} tanks`);

  const walls = Array.from({ length: ROWS }, () => new Array<string>(COLUMNS).fill(WALL_MARK));
  for (const { x, y } of tiles.filter(({ mark }) => mark !== WALL_MARK)) walls[y][x] = '.';
  return {
    arena: { name, rows: walls.map((row) => row.join('')) },
    flag: pointsOf(FLAG).at(0),
    checkpoints: pointsOf(CHECKPOINT),
    starts,
    teams: starts.map((_, tank) => (tank <= enemies.length ? tank : 0)),
    area,
  };
}
