import type { Format } from './format.ts';

/** Stored values by key, as they are in IndexedDB. */
export type Contents = ReadonlyMap<string, unknown>;

/** The key of a format that has only one value. */
export const ONLY = 'current';

const ASIDE = 'damaged/';

export function keyOf(format: Format<unknown>, id: string): string {
  return `${format.name}/${id}`;
}

export function idOf(key: string): string {
  return key.slice(key.indexOf('/') + 1);
}

export function isOf(format: Format<unknown>, key: string): boolean {
  return key.startsWith(keyOf(format, ''));
}

export function rangeOf(format: Format<unknown>): IDBKeyRange {
  return IDBKeyRange.bound(keyOf(format, ''), keyOf(format, '\uffff'));
}

/** The key to which a damaged or newer value is moved. `mark` makes it unique. */
export function asideKey(key: string, mark: string | number): string {
  return `${ASIDE}${key}/${mark}`;
}
