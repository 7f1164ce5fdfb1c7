import type { ContentKind } from '../../engine/index.ts';
import type { Facing } from '../../grid/index.ts';

// The bundler inlines these only if nothing but types comes before them, and every turn divides by them.
export const COLUMNS = 40;
export const ROWS = 24;
export const TILES = COLUMNS * ROWS;
export const WALL_MARK = '#';
/** An arena's own `blue` and `red` count as one. */
export const MAX_PAIRS = 16;

/** The tanks of a duel, by number. Arenas, links and saves name them so. */
export const SIDES = ['blue', 'red'] as const;
export type Side = (typeof SIDES)[number];
export type BySide<T> = Readonly<Record<Side, T>>;

/** Every tank's colour, by number. A team goes by the colour of its first tank. */
export const COLOURS = [...SIDES, 'green', 'yellow', 'purple', 'orange', 'white', 'pink'] as const;
export type Colour = (typeof COLOURS)[number];
export const MAX_TANKS = COLOURS.length;

export function bySide<T>(make: (side: Side, tank: number) => T): BySide<T> {
  return { blue: make('blue', 0), red: make('red', 1) };
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Pose extends Point {
  readonly facing: Facing;
}

export const STANDARD_STARTS: Readonly<Record<Side, Pose>> = {
  blue: { x: 0, y: 12, facing: 'E' },
  red: { x: 39, y: 13, facing: 'W' },
};

export interface Arena {
  readonly name: string;
  readonly description?: string;
  /** 24 strings of 40 marks: `.` is empty and `#` is a wall. */
  readonly rows: readonly string[];
  readonly blue?: Pose;
  readonly red?: Pose;
  /** More starts for duels. `blue` and `red` are pair 1, and these follow. */
  readonly pairs?: readonly BySide<Pose>[];
  /** The starts of a melee, by tank number. */
  readonly spawns?: readonly Pose[];
}

/** The content kind under which a plugin adds arenas. */
export const ARENAS: ContentKind<Arena> = 'arenas';

export function startOf(arena: Arena, side: Side): Pose {
  return arena[side] ?? STANDARD_STARTS[side];
}

export function otherSide(side: Side): Side {
  return side === 'blue' ? 'red' : 'blue';
}

export function tileAt({ x, y }: Point): number {
  return y * COLUMNS + x;
}

export function xOf(tile: number): number {
  return tile % COLUMNS;
}

export function yOf(tile: number): number {
  return (tile / COLUMNS) | 0;
}

export function pointOf(tile: number): Point {
  return { x: xOf(tile), y: yOf(tile) };
}
