// A dungeon as it was built. It is frozen JSON, stored once; all that play changes is kept elsewhere.
import { DX, DY, type Facing } from '../../../grid/index.ts';
import { SIZE } from './size.ts';

export { DEPTHS, SIZE } from './size.ts';

export const STYLES = ['catacombs', 'prison', 'halls', 'warrens', 'temple', 'labyrinth', 'cisterns'] as const;
export type Style = (typeof STYLES)[number];

export const THEMES = ['crypt', 'fortress', 'shrine', 'delving', 'drowned'] as const;
export type Theme = (typeof THEMES)[number];

const LANDMARKS = ['statue', 'fountain', 'altar', 'obelisk', 'brazier', 'throne', 'well'] as const;
export type Landmark = (typeof LANDMARKS)[number];

/** What a tile's face can be, by its packed number. */
export const FACES = ['wall', 'door', 'open'] as const;
export type Face = (typeof FACES)[number];

/** A tile's zones, as bits. */
export const DARK = 1;
export const ANTI_MAGIC = 2;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Place extends Point {
  /** From 1 to 9. */
  readonly depth: number;
}

/** A door that is more than plain. It has one entry, on either of its tiles unless it is one-way. */
export interface Door extends Point {
  readonly face: Facing;
  /** It looks and acts like wall until a search finds it. */
  readonly secret?: true;
  /** It passes only from this tile. */
  readonly oneWay?: true;
  /** With `oneWay`: once the party has come through, it passes both ways. */
  readonly shortcut?: true;
  /** Unique in the dungeon. The key or lever that `opens` it has to be found first. */
  readonly lock?: string;
}

/** A tile has one feature at most. */
export type Feature = Point &
  (
    | { readonly kind: 'entrance' }
    /** Stairs have a feature at each end. An elevator has one at each stop, which lists the other stops. */
    | { readonly kind: 'stairs' | 'elevator'; readonly to: readonly Place[] }
    /** These move the party without asking, to a tile with no feature. */
    | { readonly kind: 'chute' | 'teleporter'; readonly to: readonly Place[] }
    /** `name` is like "iron key" or "rusted lever". */
    | { readonly kind: 'key' | 'lever'; readonly opens: string; readonly name: string }
    | { readonly kind: 'landmark'; readonly name: Landmark }
    | { readonly kind: 'spinner' | 'pit' }
    /** A lair holds a hard fight, once. A vault holds a better chest than a plain one. */
    | { readonly kind: 'boss' | 'lair' | 'chest' | 'vault' }
    /** Where the rules put a story event, and where a visible monster starts. */
    | { readonly kind: 'event' | 'patrol' }
  );

export interface LevelMap {
  readonly depth: number;
  readonly style: Style;
  /** A character for each tile, row by row: see `packFaces`. Solid rock has four walls. */
  readonly faces: string;
  /** A digit for each tile: the sum of its zones. */
  readonly zones: string;
  readonly doors: readonly Door[];
  readonly features: readonly Feature[];
}

export interface DungeonMap {
  readonly seed: string;
  readonly name: string;
  readonly theme: Theme;
  readonly levels: readonly LevelMap[];
}

/** Packed tiles are the 81 printable characters from this one on. */
const FIRST_CHARACTER = 40;
const PLACE_VALUES = [1, 3, 9, 27];

/** One tile's character, from the numbers of its east, south, west and north faces. */
export function packFaces(east: number, south: number, west: number, north: number): string {
  return String.fromCharCode(FIRST_CHARACTER + east + south * 3 + west * 9 + north * 27);
}

export function isInside({ x, y }: Point): boolean {
  return x >= 0 && x < SIZE && y >= 0 && y < SIZE;
}

export function faceAt(level: LevelMap, point: Point, direction: number): Face {
  if (!isInside(point)) return 'wall';
  const packed = level.faces.charCodeAt(point.y * SIZE + point.x) - FIRST_CHARACTER;
  return FACES[Math.floor(packed / PLACE_VALUES[direction]) % 3];
}

export function isRock(level: LevelMap, { x, y }: Point): boolean {
  return level.faces.charCodeAt(y * SIZE + x) === FIRST_CHARACTER;
}

export function inZone(level: LevelMap, { x, y }: Point, zone: number): boolean {
  return (Number(level.zones[y * SIZE + x]) & zone) !== 0;
}

export function beside(place: Place, direction: number): Place;
export function beside(point: Point, direction: number): Point;
// Spreading the point would be neater, and ten times slower.
export function beside({ depth, x, y }: Point & Partial<Place>, direction: number): Point & Partial<Place> {
  return { depth, x: x + DX[direction], y: y + DY[direction] };
}

/** The direction in which a neighbouring point lies. */
export function directionTo(from: Point, to: Point): number | undefined {
  return [0, 1, 2, 3].find((direction) => from.x + DX[direction] === to.x && from.y + DY[direction] === to.y);
}

/** A place as one number, which is what a Position holds. */
export function tileOf({ depth, x, y }: Place): number {
  return ((depth - 1) * SIZE + y) * SIZE + x;
}

/** What a step in each direction adds to a tile's number. */
export const STRIDES: readonly number[] = DX.map((dx, direction) => dx + DY[direction] * SIZE);

export function placeOf(tile: number): Place {
  return { depth: Math.floor(tile / (SIZE * SIZE)) + 1, x: tile % SIZE, y: Math.floor(tile / SIZE) % SIZE };
}
