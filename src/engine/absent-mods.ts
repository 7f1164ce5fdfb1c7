// What a save holds of mods that are not loaded now. It is carried along untouched, and is there when they return.
import { titleOf } from './modding/shapes.ts';
import type { Named, Plugin } from './plugin.ts';
import { modKey, type Ruleset } from './ruleset.ts';
import type { Snapshot } from './snapshot.ts';

export type Values = Readonly<Record<string, unknown>>;

/** What a snapshot says of a mod: enough to tell whose anything in it is. */
export interface ModRecord {
  readonly id: string;
  readonly version: string;
  readonly components: readonly string[];
  readonly resources: readonly string[];
  /** The names of its entries, by kind. */
  readonly content: Readonly<Record<string, readonly string[]>>;
  /** By `kind/name`, the titles that do not follow from those names. */
  readonly titles?: Readonly<Record<string, string>>;
}

export type SnapshotSection = 'components' | 'resources';

export interface Absent {
  readonly mods: readonly ModRecord[];
  readonly resources: Values;
  /** By stable id, and then by name. An entity that is despawned takes its share with it. */
  readonly components: ReadonlyMap<number, Readonly<Record<string, Values>>>;
}

export const NONE_ABSENT: Absent = { mods: [], resources: {}, components: new Map() };

/** A title may be a list, for one and for several. An entry with a name in two languages has `english` instead. */
function titlesIn(content: Readonly<Record<string, readonly Named[]>>): [key: string, title: string][] {
  return Object.entries(content).flatMap(([kind, entries]) =>
    entries.flatMap(
      ({ name, title, english }: Named & { title?: unknown; english?: unknown }): [string, string][] => {
        const [one] = [title ?? english].flat();
        return typeof one === 'string' && titleOf(one) !== titleOf(name) ? [[`${kind}/${name}`, one]] : [];
      },
    ),
  );
}

/** What a player knows one of a mod's entries as, even while the mod is absent. */
export function titleIn({ titles }: ModRecord, kind: string, name: string): string {
  return titles?.[`${kind}/${name}`] ?? titleOf(name);
}

export function recordOf(
  ruleset: Ruleset,
  { id, version, components = [], resources = [], content = {} }: Plugin,
): ModRecord {
  const names = (things: readonly { readonly name: string }[]): string[] => things.map(({ name }) => name);
  const keys = (part: SnapshotSection, things: readonly Named[]): string[] =>
    things.map(({ name }) => ruleset.keyOf(part, id, name));
  const titles = titlesIn(content);
  return {
    ...{ id, version, components: keys('components', components), resources: keys('resources', resources) },
    content: Object.fromEntries(Object.entries(content).map(([kind, entries]) => [kind, names(entries)])),
    ...(titles.length > 0 && { titles: Object.fromEntries(titles) }),
  };
}

export function isModRecord(value: unknown): value is ModRecord {
  const { id, version, components, resources, content, titles } = (value ?? {}) as Partial<ModRecord>;
  const isNames = (list: unknown): boolean =>
    Array.isArray(list) && list.every((name) => typeof name === 'string');
  return (
    isNames([id, version, ...Object.values(titles ?? {})]) &&
    typeof content === 'object' &&
    content !== null &&
    [components, resources, ...Object.values(content)].every(isNames)
  );
}

export function isLoaded({ plugins }: Ruleset, { id }: ModRecord): boolean {
  return plugins.some((plugin) => plugin.id === id);
}

/**
 * A name that a mod has saved may now be another mod's, or the game's own. So its "Fuel" becomes "torches/Fuel"
 * when another has the name, and "Fuel" again when the name is free. With no such change, this is the same snapshot.
 */
export function keptApart(ruleset: Ruleset, snapshot: Snapshot): Snapshot {
  const moves = { components: new Map<string, string>(), resources: new Map<string, string>() };
  const namesOf = (mod: ModRecord, part: SnapshotSection): string[] =>
    mod[part].map((saved) => {
      const prefix = modKey(mod.id, '');
      const declared = ruleset.plugins.find(({ id }) => id === mod.id)?.[part] ?? [];
      const own = declared.find(({ name }) => saved === name || saved === prefix + name);
      const aside = ruleset[part].has(saved) ? prefix + saved : saved;
      const name = own ? ruleset.keyOf(part, mod.id, own.name) : aside;
      if (name !== saved) moves[part].set(saved, name);
      return name;
    });
  const mods = snapshot.mods?.map((mod) => ({
    ...mod,
    components: namesOf(mod, 'components'),
    resources: namesOf(mod, 'resources'),
  }));
  if (moves.components.size + moves.resources.size === 0) return snapshot;

  const moved = <T>(values: Readonly<Record<string, T>>, part: SnapshotSection): Record<string, T> =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [moves[part].get(name) ?? name, value]));
  return {
    ...snapshot,
    mods,
    resources: moved(snapshot.resources, 'resources'),
    entities: snapshot.entities.map(({ id, components }) => ({
      id,
      components: moved(components, 'components'),
    })),
  };
}
