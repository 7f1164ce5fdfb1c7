// A set of one level's tiles, packed six to a character. The empty set is the empty string.
import { type Point, SIZE } from './maps.ts';

const BITS = 6;
const ZERO = 48;

export function isTileSet(text: string): boolean {
  return text === '' || (text.length === SIZE ** 2 / BITS && /^[0-o]+$/.test(text));
}

export function hasTile(set: string, { x, y }: Point): boolean {
  const index = y * SIZE + x;
  return set !== '' && (((set.charCodeAt(Math.floor(index / BITS)) - ZERO) >> (index % BITS)) & 1) === 1;
}

export function withTile(set: string, point: Point): string {
  if (hasTile(set, point)) return set;
  const full = set || '0'.repeat(SIZE ** 2 / BITS);
  const index = point.y * SIZE + point.x;
  const at = Math.floor(index / BITS);
  return (
    full.slice(0, at) + String.fromCharCode(full.charCodeAt(at) + (1 << (index % BITS))) + full.slice(at + 1)
  );
}

export function countTiles(set: string): number {
  return [...set].reduce(
    (sum, character) => sum + (character.charCodeAt(0) - ZERO).toString(2).replaceAll('0', '').length,
    0,
  );
}

export function unionOf(a: string, b: string): string {
  if (a === '' || b === '') return a || b;
  const bitsAt = (set: string, at: number): number => set.charCodeAt(at) - ZERO;
  return [...a].map((_, at) => String.fromCharCode(ZERO + (bitsAt(a, at) | bitsAt(b, at)))).join('');
}
