import { frozen } from '../../engine/index.ts';
import { FACINGS } from '../../grid/index.ts';
import { closest, quote } from '../../vm/index.ts';
import {
  type Arena,
  type BySide,
  bySide,
  COLOURS,
  COLUMNS,
  MAX_PAIRS,
  MAX_TANKS,
  type Pose,
  ROWS,
  SIDES,
  type Side,
  startOf,
} from './arena.ts';
import { TANK_NAMES } from './tank-names.ts';

/** An arena that cannot be played on. The message is for the user. */
export class ArenaError extends Error {}

const MAX_NAME = 60;
export const MAX_ARENA_DESCRIPTION = 300;
const FACING_WORDS = ['EAST', 'SOUTH', 'WEST', 'NORTH'];

const checked = new WeakSet<object>();

/** Checks any JSON value and returns it as a tidy, frozen arena. Throws an `ArenaError` that names the cause. */
export function toArena(value: unknown): Arena {
  if (checked.has(value as object)) return value as Arena;
  const fields = fieldsOf(
    value,
    ['name', 'description', 'rows', 'blue', 'red', 'pairs', 'spawns'],
    'An arena',
  );
  const pairs = readList(fields.pairs, 'pairs', 1, MAX_PAIRS - 1).map((pair, at) => readPair(pair, at + 2));
  const spawns = readList(fields.spawns, 'spawns', 2, MAX_TANKS).map((spawn, at) =>
    readStart(spawn, spawnName(at)),
  );
  const arena: Arena = frozen({
    name: readText(fields.name, 'name', MAX_NAME),
    ...(fields.description
      ? { description: readText(fields.description, 'description', MAX_ARENA_DESCRIPTION) }
      : {}),
    rows: readRows(fields.rows),
    ...Object.fromEntries(
      SIDES.filter((side) => fields[side] != null).map((side) => [
        side,
        readStart(fields[side], `The ${side} start`),
      ]),
    ),
    ...(pairs.length > 0 && { pairs }),
    ...(spawns.length > 0 && { spawns }),
  });

  const starts = SIDES.map((side) => startOf(arena, side));
  checkStarts(arena, starts, (tank) => `The ${arena[SIDES[tank]] ? '' : 'standard '}${SIDES[tank]} start`);
  for (const [at, { blue, red }] of pairs.entries())
    checkStarts(arena, [blue, red], (tank) => pairStartName(SIDES[tank], at + 2), `In pair ${at + 2}, `);
  checkStarts(arena, spawns, spawnName, 'Among the spawns, ');
  checked.add(arena);
  return arena;
}

/** Throws an `ArenaError` unless each start is a tile of floor, and no two are the same. */
export function checkStarts(
  { rows }: Arena,
  starts: readonly Pose[],
  nameOf = (tank: number): string => `The ${COLOURS[tank]} start`,
  among = '',
): void {
  for (const [tank, { x, y }] of starts.entries()) {
    const [colour, where] = [COLOURS[tank], `at x ${x} and y ${y}`];
    if (rows[y]?.[x] !== '.') throw new ArenaError(`${nameOf(tank)}, ${where}, is on a wall.`);
    const first = starts.findIndex((other) => other.x === x && other.y === y);
    if (first < tank)
      throw new ArenaError(
        `${among}${(among ? COLOURS : TANK_NAMES)[first]} and ${colour} both start on one tile, ${where}.`,
      );
  }
}

/** An object's fields, in any letter case. Others are let be, unless they look like a slip that would go unseen. */
function fieldsOf(value: unknown, names: readonly string[], what: string): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new ArenaError(`${what} must be an object, in { and }, with the fields ${names.join(', ')}.`);
  }
  const entries = Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field] as const);
  const fields = Object.fromEntries(entries);
  const missing = names.filter((name) => !Object.hasOwn(fields, name) && name.length > 1);
  for (const [key] of entries) {
    const meant = names.includes(key) ? undefined : closest(key, missing);
    if (meant) throw new ArenaError(`${what} has no field ${quote(key)}. Did you mean "${meant}"?`);
  }
  return fields;
}

function readText(value: unknown, field: string, limit: number): string {
  const text = typeof value === 'string' ? value.trim() : '';
  if (text === '' || text.length > limit)
    throw new ArenaError(`"${field}" must be text of 1 to ${limit} characters.`);
  return text;
}

function readRows(value: unknown): string[] {
  if (!Array.isArray(value)) throw new ArenaError(`"rows" must be a list of ${ROWS} strings.`);
  if (value.length !== ROWS)
    throw new ArenaError(
      `"rows" has ${value.length} row${value.length === 1 ? '' : 's'}, and needs ${ROWS}.`,
    );
  return value.map((given: unknown, y) => {
    const where = `Row ${y + 1} (y ${y})`;
    if (typeof given !== 'string') throw new ArenaError(`${where} must be a string, in double quotes.`);
    // This also undoes the ellipsis that a word processor makes of three dots.
    const row = given.normalize('NFKC').trim();
    const stray = /[^.#]/u.exec(row);
    if (stray) throw new ArenaError(`${where} has ${quote(stray[0])} at x ${stray.index}. Use only . and #.`);
    if (row.length !== COLUMNS)
      throw new ArenaError(`${where} has ${row.length} tiles, and needs ${COLUMNS}.`);
    return row;
  });
}

const spawnName = (tank: number): string => `The ${COLOURS[tank]} spawn (number ${tank + 1})`;
const pairStartName = (side: Side, pair: number): string => `The ${side} start of pair ${pair}`;

/** One that is left out or empty has no items. */
function readList(value: unknown, field: string, least: number, most: number): unknown[] {
  if (value == null) return [];
  if (Array.isArray(value) && (value.length === 0 || (value.length >= least && value.length <= most)))
    return value;
  throw new ArenaError(`"${field}" must be a list, in [ and ], of ${least} to ${most}.`);
}

function readPair(value: unknown, pair: number): BySide<Pose> {
  const fields = fieldsOf(value, SIDES, `Pair ${pair}`);
  return bySide((side) => readStart(fields[side], pairStartName(side, pair)));
}

function readStart(value: unknown, name: string): Pose {
  const fields = fieldsOf(value, ['x', 'y', 'facing'], name);
  const coordinate = (axis: string, size: number): number => {
    const given = fields[axis];
    const number = typeof given === 'string' && /^\s*\d+\s*$/.test(given) ? Number(given) : given;
    if (typeof number === 'number' && Number.isInteger(number) && number >= 0 && number < size) return number;
    throw new ArenaError(`${name} needs "${axis}" as a whole number from 0 to ${size - 1}.`);
  };
  const [x, y] = [coordinate('x', COLUMNS), coordinate('y', ROWS)];

  const word = typeof fields.facing === 'string' ? fields.facing.trim().toUpperCase() : '';
  const facing = FACINGS.find((letter, i) => word === letter || word === FACING_WORDS[i]);
  if (!facing) throw new ArenaError(`${name} needs "facing" as "E", "S", "W" or "N".`);
  return { x, y, facing };
}
