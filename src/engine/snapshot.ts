import {
  isLoaded,
  keptApart,
  type ModRecord,
  recordOf,
  type SnapshotSection,
  type Values,
} from './absent-mods.ts';
import type { Component, Entity } from './component.ts';
import { frozen } from './data.ts';
import { checkOutline, checkSnapshot } from './snapshot-check.ts';
import { World } from './world.ts';

/** A world as plain JSON. Everything goes by name or stable id, so it outlives changes to the list of components. */
export interface Snapshot {
  readonly nextId: number;
  readonly resources: Values;
  readonly entities: readonly SavedEntity[];
  /** Those that are loaded, and those whose data is being carried. Left out if there are none. */
  readonly mods?: readonly ModRecord[];
}

interface SavedEntity {
  readonly id: number;
  readonly components: Readonly<Record<string, Values>>;
}

export function takeSnapshot(world: World): Snapshot {
  const { components, resources } = world.ruleset;
  const valuesOf = (entity: Entity, component: Component): Values =>
    Object.fromEntries(
      [...world.columnsOf(component)].map(([field, column]) => [field, column.save(entity)]),
    );

  const { absent } = world;
  const mods = [...world.ruleset.optional.map((plugin) => recordOf(world.ruleset, plugin)), ...absent.mods];
  return {
    nextId: world.nextId,
    resources: {
      ...absent.resources,
      ...Object.fromEntries(
        [...resources].map(([name, resource]) => [name, resource.data.save(world.resource(resource).value)]),
      ),
    },
    entities: world.all().map((entity) => ({
      id: world.idOf(entity),
      components: {
        ...absent.components.get(world.idOf(entity)),
        ...Object.fromEntries(
          [...components]
            .filter(([, component]) => world.has(entity, component))
            .map(([name, component]) => [name, valuesOf(entity, component)]),
        ),
      },
    })),
    ...(mods.length > 0 && { mods }),
  };
}

/**
 * Replaces a world's state. Fields and resources that the snapshot lacks get their initial values.
 * The snapshot is checked whole first: on a `SnapshotError`, the world is as it was.
 */
export function restoreSnapshot(world: World, snapshot: unknown): void {
  checkOutline(snapshot);
  const sorted = keptApart(world.ruleset, snapshot);
  checkSnapshot(world.ruleset, sorted);
  loadSnapshot(world, sorted);
}

const spareOf = ({ ruleset }: World): World => new World(ruleset);

/** A copy to show to code that must not change a world. It is good until the next one is asked for. */
export function copyOf(world: World): World {
  const spare = world.shared(spareOf);
  loadSnapshot(spare, takeSnapshot(world));
  return spare;
}

/** With no checks, for a snapshot that a world of the same ruleset has just given. */
export function loadSnapshot(world: World, snapshot: Snapshot): void {
  const { ruleset } = world;
  const mods = (snapshot.mods ?? []).filter((mod) => !isLoaded(ruleset, mod));
  const carried = <T>(values: Readonly<Record<string, T>>, part: SnapshotSection): Record<string, T> =>
    frozen(
      Object.fromEntries(
        Object.entries(values).filter(
          ([name]) => !ruleset[part].has(name) && mods.some((mod) => mod[part].includes(name)),
        ),
      ),
    );
  // What only an absent mod made would otherwise stand in the way, unseen, with its Position and its Body.
  const isSetAside = ({ components }: SavedEntity): boolean =>
    mods.length > 0 &&
    Object.keys(components).every(
      (name) => ruleset.components.get(name)?.isShared ?? !ruleset.components.has(name),
    );

  world.clear();
  for (const [name, resource] of ruleset.resources) {
    if (Object.hasOwn(snapshot.resources, name))
      world.resource(resource).value = resource.data.load(snapshot.resources[name]);
  }
  for (const saved of snapshot.entities) {
    const names = isSetAside(saved)
      ? []
      : Object.keys(saved.components).filter((name) => ruleset.components.has(name));
    const components = names.map((name) => ruleset.components.get(name) as Component);
    world.nextId = saved.id;
    const entity = world.spawn(...components);
    for (const [at, component] of components.entries()) {
      const values = saved.components[names[at]];
      for (const [field, column] of world.columnsOf(component)) {
        if (Object.hasOwn(values, field)) column.load(entity, values[field]);
      }
    }
  }
  world.nextId = snapshot.nextId;
  if (mods.length === 0) return;
  world.absent = {
    mods: frozen(mods),
    resources: carried(snapshot.resources, 'resources'),
    components: new Map(
      snapshot.entities.map((saved) => [
        saved.id,
        isSetAside(saved) ? frozen(saved.components) : carried(saved.components, 'components'),
      ]),
    ),
  };
}
