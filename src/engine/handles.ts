import type { Component, Entity, Field } from './component.ts';
import type { Data } from './data.ts';
import type { Entities } from './entities.ts';

type ValuesOf<C> =
  C extends Component<infer F>
    ? { -readonly [K in keyof F]: F[K] extends Data<infer T> ? T : number }
    : never;

type Merged<Cs> = Cs extends readonly [infer First, ...infer Rest] ? ValuesOf<First> & Merged<Rest> : unknown;

/** An entity's fields as properties, which read and write the world's stores. It is good until `despawn`. */
export type Handle<Cs extends readonly Component[]> = Merged<Cs> & {
  readonly entity: Entity;
  readonly id: number;
};

/** The entities that have some components. */
export interface EntityList<H> {
  /** In stable-id order. */
  all(): H[];
  byId(id: number): H | undefined;
  spawn(values: Partial<H>): H;
  /** Has one exist for the length of some work. */
  during(values: Partial<H>, work: () => void): void;
}

/**
 * For rules where clarity matters more than the last nanosecond: `hero.hp -= 3` in place of `hp[hero] -= 3`.
 * Rows of numbers are not supported. Each handle also has the getters of `derived`.
 */
export function entityListOf<
  const Cs extends readonly [Component, ...Component[]],
  D extends object = object,
>(world: Entities, components: Cs, derived: D = {} as D): EntityList<Handle<Cs> & D> {
  type Owner = { entity: Entity };
  const prototype = {
    get id(): number {
      return world.idOf((this as unknown as Owner).entity);
    },
  };
  Object.setPrototypeOf(prototype, derived);
  for (const component of components) {
    const store = world.store(component) as Record<string, Record<Entity, unknown>>;
    for (const [name, field] of Object.entries<Field>(component.fields)) {
      if (field.kind === 'int' && field.length > 1)
        throw new Error(`${component.name}.${name} is a row of numbers.`);
      const cells = store[name];
      Object.defineProperty(prototype, name, {
        get(this: Owner): unknown {
          return cells[this.entity];
        },
        set(this: Owner, value: unknown): void {
          cells[this.entity] = value;
        },
      });
    }
  }

  const [first, ...rest] = components;
  const query = world.query(first, ...rest);
  const spawn = world.spawner(...components);
  const handles: (Handle<Cs> & D)[] = [];
  const handleOf = (entity: Entity): Handle<Cs> & D => {
    handles[entity] ??= Object.create(prototype, { entity: { value: entity } });
    return handles[entity];
  };
  return {
    all: () => query.entities.map(handleOf),
    byId(id): (Handle<Cs> & D) | undefined {
      for (const entity of query.entities) if (world.idOf(entity) === id) return handleOf(entity);
      return undefined;
    },
    spawn: (values) => Object.assign(handleOf(spawn()), values),
    during: (values, work) =>
      world.withTemporary(spawn, (entity) => {
        Object.assign(handleOf(entity), values);
        work();
      }),
  };
}
