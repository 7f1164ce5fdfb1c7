// Ways to ask what a body of content holds.
export const names = (list: readonly { name: string }[]) => list.map(({ name }) => name);
export const missing = (wanted: readonly string[], found: readonly string[]) =>
  wanted.filter((one) => !found.includes(one));
export const types = (list: readonly { type: string }[]) => list.map(({ type }) => type);
export const within = (depth: number, [first, last]: readonly [number, number]) =>
  depth >= first && depth <= last;

/** Every string held under one of these keys, however deeply. */
export function valuesOf(data: unknown, ...keys: string[]): string[] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) => [
    ...(keys.includes(key) ? [value].flat().filter((one) => typeof one === 'string') : []),
    ...valuesOf(value, ...keys),
  ]);
}

export const NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];
