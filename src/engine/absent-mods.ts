// What a save holds of mods that are not loaded now. It is carried along untouched, and is there when they return.
import type { Plugin } from './plugin.ts';

export type Values = Readonly<Record<string, unknown>>;

/** What a snapshot says of a mod: enough to tell whose anything in it is. */
export interface ModRecord {
  readonly id: string;
  readonly version: string;
  readonly components: readonly string[];
  readonly resources: readonly string[];
  /** The names of its entries, by kind. */
  readonly content: Readonly<Record<string, readonly string[]>>;
}

export interface Absent {
  readonly mods: readonly ModRecord[];
  readonly resources: Values;
  /** By stable id, and then by name. An entity that is despawned takes its share with it. */
  readonly components: ReadonlyMap<number, Readonly<Record<string, Values>>>;
}

export const NONE_ABSENT: Absent = { mods: [], resources: {}, components: new Map() };

export function recordOf({ id, version, components = [], resources = [], content = {} }: Plugin): ModRecord {
  const names = (things: readonly { readonly name: string }[]): string[] => things.map(({ name }) => name);
  return {
    ...{ id, version, components: names(components), resources: names(resources) },
    content: Object.fromEntries(Object.entries(content).map(([kind, entries]) => [kind, names(entries)])),
  };
}

export function isModRecord(value: unknown): value is ModRecord {
  const { id, version, components, resources, content } = (value ?? {}) as Partial<ModRecord>;
  const isNames = (list: unknown): boolean =>
    Array.isArray(list) && list.every((name) => typeof name === 'string');
  return (
    isNames([id, version]) &&
    typeof content === 'object' &&
    content !== null &&
    [components, resources, ...Object.values(content)].every(isNames)
  );
}
