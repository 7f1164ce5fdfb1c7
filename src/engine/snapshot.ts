import { type Component, type Entity, fitsField } from './component.ts';
import { detach } from './data.ts';
import { MAX_ENTITIES } from './entities.ts';
import type { Ruleset } from './ruleset.ts';
import type { World } from './world.ts';

type Values = Readonly<Record<string, unknown>>;

/** A world as plain JSON. Everything goes by name or stable id, so it outlives changes to the list of components. */
export interface Snapshot {
  readonly nextId: number;
  readonly resources: Values;
  readonly entities: readonly SavedEntity[];
}

interface SavedEntity {
  readonly id: number;
  readonly components: Readonly<Record<string, Values>>;
}

/** A snapshot that is damaged, or that needs a plugin which is not loaded. */
export class SnapshotError extends Error {}

export function takeSnapshot(world: World): Snapshot {
  const { components, resources } = world.ruleset;
  const valuesOf = (entity: Entity, component: Component): Values =>
    Object.fromEntries(
      [...world.columnsOf(component)].map(([field, column]) => [field, column.save(entity)]),
    );

  return {
    nextId: world.nextId,
    resources: Object.fromEntries(
      [...resources].map(([name, resource]) => [name, detach(resource.data, world.resource(resource).value)]),
    ),
    entities: world.all().map((entity) => ({
      id: world.idOf(entity),
      components: Object.fromEntries(
        [...components]
          .filter(([, component]) => world.has(entity, component))
          .map(([name, component]) => [name, valuesOf(entity, component)]),
      ),
    })),
  };
}

/**
 * Replaces a world's state. Fields and resources that the snapshot lacks get their initial values.
 * The snapshot is checked whole first: on a `SnapshotError`, the world is as it was.
 */
export function restoreSnapshot(world: World, snapshot: unknown): void {
  const { ruleset } = world;
  checkSnapshot(ruleset, snapshot);

  world.clear();
  for (const [name, value] of Object.entries(snapshot.resources)) {
    const resource = known(ruleset.resources, name, 'resource');
    world.resource(resource).value = detach(resource.data, value);
  }
  for (const saved of snapshot.entities) {
    const components = Object.keys(saved.components).map((name) =>
      known(ruleset.components, name, 'component'),
    );
    world.nextId = saved.id;
    const entity = world.spawn(...components);
    for (const component of components) {
      const values = saved.components[component.name];
      for (const [field, column] of world.columnsOf(component)) {
        if (Object.hasOwn(values, field)) column.load(entity, values[field]);
      }
    }
  }
  world.nextId = snapshot.nextId;
}

function checkSnapshot(ruleset: Ruleset, snapshot: unknown): asserts snapshot is Snapshot {
  demand(isRecord(snapshot) && isRecord(snapshot.resources), 'its list of resources');
  const { resources, entities, nextId } = snapshot;
  demand(Array.isArray(entities) && entities.length <= MAX_ENTITIES, 'its list of entities');

  for (const [name, value] of Object.entries(resources)) {
    demand(known(ruleset.resources, name, 'resource').data.accepts(value), `the resource ${name}`);
  }
  let lastId = 0;
  for (const entity of entities) {
    demand(isRecord(entity) && isRecord(entity.components) && isIdAfter(entity.id, lastId), 'an entity');
    lastId = entity.id;
    for (const [name, values] of Object.entries(entity.components)) {
      const { fields } = known(ruleset.components, name, 'component');
      demand(isRecord(values), `the component ${name}`);
      for (const [field, value] of Object.entries(values)) {
        demand(Object.hasOwn(fields, field) && fitsField(fields[field], value), `${name}.${field}`);
      }
    }
  }
  demand(isIdAfter(nextId, lastId), 'its next id');
}

function demand(holds: boolean, part: string): asserts holds {
  if (!holds) throw new SnapshotError(`The saved world is damaged: ${part} is not valid.`);
}

function known<T>(things: ReadonlyMap<string, T>, name: string, what: string): T {
  const thing = things.get(name);
  if (!thing)
    throw new SnapshotError(`The saved world has the ${what} "${name}", which no loaded plugin knows.`);
  return thing;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isIdAfter(id: unknown, previous: number): id is number {
  return typeof id === 'number' && id === (id | 0) && id > previous;
}
