import type { Entity } from '../component.ts';
import type { Query } from '../query.ts';
import type { World } from '../world.ts';
import type { Accessor, Kind } from './kinds.ts';

/** An entity's fields, to read and to write. Keep its `id`, and not the thing itself, from one call to the next. */
export type Thing<T> = T & { readonly id: number };

/** The entities that are of some kinds, each as one object with all their fields. */
export interface Things {
  readonly query: Query;
  readonly fields: ReadonlySet<string>;
  thingOf(entity: Entity): Thing<object>;
}

/** Where two kinds have a field of one name, the first's is the one seen. */
export function thingsOf(world: World, kinds: readonly Kind<unknown>[]): Things {
  type Owner = { entity: Entity };
  const fields = new Set<string>();
  function copy(this: Record<string, unknown>): object {
    return Object.fromEntries(['id', ...fields].map((name) => [name, this[name]]));
  }
  // Only a write to a field that no kind has gets this far. It would be in no save.
  const unknownFields = new Proxy(
    { toJSON: copy, [Symbol.for('nodejs.util.inspect.custom')]: copy },
    {
      set(_, name): never {
        throw new Error(`There is no field "${String(name)}". The fields are: ${[...fields].join(', ')}.`);
      },
    },
  );
  const prototype = Object.create(unknownFields, {
    id: {
      get(this: Owner): number {
        return world.idOf(this.entity);
      },
    },
  });
  for (const kind of kinds) {
    for (const [name, { get, set }] of Object.entries<Accessor<unknown>>(world.shared(kind.accessorsIn))) {
      if (fields.has(name)) continue;
      fields.add(name);
      Object.defineProperty(prototype, name, {
        get(this: Owner): unknown {
          return get(this.entity);
        },
        set(this: Owner, value: unknown): void {
          if (!set) throw new Error(`${kind.name}'s ${name} can be read, and not set.`);
          set(this.entity, value);
        },
      });
    }
  }

  const [first, ...rest] = new Set(kinds.flatMap(({ components }) => components));
  const things: Thing<object>[] = [];
  return {
    query: world.query(first, ...rest),
    fields,
    thingOf(entity): Thing<object> {
      things[entity] ??= Object.preventExtensions(Object.create(prototype, { entity: { value: entity } }));
      return things[entity];
    },
  };
}
