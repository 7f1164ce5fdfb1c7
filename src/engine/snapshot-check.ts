// Whether some JSON is a snapshot that a ruleset's worlds can load.
import { isModRecord, type SnapshotSection } from './absent-mods.ts';
import { fitsField } from './component.ts';
import { MAX_ENTITIES } from './entities.ts';
import type { Ruleset } from './ruleset.ts';
import type { Snapshot } from './snapshot.ts';

/** A snapshot that is damaged, or that needs a plugin which is not loaded. */
export class SnapshotError extends Error {}

/** A snapshot that is whole, and opens once a mod is enabled again. */
export class AbsentModError extends SnapshotError {}

/** Checks the lists of a snapshot, whatever is in them. */
export function checkOutline(snapshot: unknown): asserts snapshot is Snapshot {
  demand(isRecord(snapshot) && isRecord(snapshot.resources), 'its list of resources');
  const { entities, nextId, mods = [] } = snapshot;
  demand(Array.isArray(mods) && mods.every(isModRecord), 'its list of mods');
  demand(Array.isArray(entities) && entities.length <= MAX_ENTITIES, 'its list of entities');
  let lastId = 0;
  for (const entity of entities) {
    demand(isRecord(entity) && isRecord(entity.components) && isIdAfter(entity.id, lastId), 'an entity');
    lastId = entity.id;
  }
  demand(isIdAfter(nextId, lastId), 'its next id');
}

/** Checks each value against its resource or its field. */
export function checkSnapshot(ruleset: Ruleset, { resources, entities, mods = [] }: Snapshot): void {
  // A mod's data is its own affair: it may be absent, or have dropped a field since.
  const isOfMod = (part: SnapshotSection, name: string): boolean =>
    mods.some((mod) => mod[part].includes(name));
  for (const [name, value] of Object.entries(resources)) {
    if (isOfMod('resources', name) && !ruleset.resources.has(name)) continue;
    demand(known(ruleset.resources, name, 'resource').data.accepts(value), `the resource ${name}`);
  }
  for (const entity of entities) {
    for (const [name, values] of Object.entries(entity.components)) {
      demand(isRecord(values), `the component ${name}`);
      if (isOfMod('components', name) && !ruleset.components.has(name)) continue;
      const { fields } = known(ruleset.components, name, 'component');
      for (const [field, value] of Object.entries(values)) {
        if (isOfMod('components', name) && !Object.hasOwn(fields, field)) continue;
        demand(Object.hasOwn(fields, field) && fitsField(fields[field], value), `${name}.${field}`);
      }
    }
  }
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
