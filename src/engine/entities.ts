import * as ecs from 'bitecs';
import {
  type Column,
  type Component,
  clearerOf,
  createColumn,
  type Entity,
  type Fields,
  type Store,
} from './component.ts';
import { OrderedQuery, type Query } from './query.ts';

/** The most entities that one world holds at a time. Stores never grow, so systems can keep hold of them. */
export const MAX_ENTITIES = 2048;

/**
 * Entities made with one set of components. Adding and removing a bitecs entity costs as much as
 * ten turns of a match, so a despawned one is parked here, out of every query, until it is needed again.
 */
interface Shape {
  readonly components: readonly Component[];
  readonly columns: readonly Column[];
  readonly queries: OrderedQuery[];
  readonly parked: Entity[];
}

/** Above any stable id. */
const FIRST_TEMPORARY_ID = 2 ** 30;

const matches = (shape: Shape, query: OrderedQuery): boolean =>
  query.components.every((component) => shape.components.includes(component));

/** One world's entities and their components, kept in a bitecs world. */
export class Entities {
  /** The stable id that the next entity gets. */
  nextId = 1;

  private readonly ecs = ecs.createWorld();
  /** Stable ids by entity; 0 where none lives. bitecs counts from 1. */
  private readonly ids = new Int32Array(MAX_ENTITIES + 1);
  private readonly columns = new Map<Component, Map<string, Column>>();
  private readonly numbers = new Map<Component, number>();
  private readonly queries = new Map<string, OrderedQuery>();
  private readonly shapes = new Map<string, Shape>();
  private readonly shapeOf: (Shape | undefined)[] = [];
  private allocated = 0;
  private temporaries = 0;

  constructor(components: Iterable<Component>) {
    for (const component of components) {
      const fields = Object.entries(component.fields);
      const columns = fields.map(([name, field]) => [name, createColumn(field, MAX_ENTITIES + 1)] as const);
      this.columns.set(component, new Map(columns));
      this.numbers.set(component, this.numbers.size);
    }
  }

  /** This world's arrays for a component. Fetch them once, when a system is set up. */
  store<F extends Fields>(component: Component<F>): Store<F> {
    const store: Record<string, unknown> = {};
    for (const [name, { cells }] of this.columnsOf(component)) store[name] = cells;
    return store as Store<F>;
  }

  /** The entities that have all these components, kept up to date. */
  query(...components: [Component, ...Component[]]): Query {
    const key = this.keyOf(components);
    const known = this.queries.get(key);
    if (known) return known;

    const query = new OrderedQuery(components, this.ids);
    for (const entity of ecs.query(this.ecs, components)) if (this.alive(entity)) query.add(entity);
    ecs.observe(this.ecs, ecs.onAdd(...components), (entity) => query.add(entity));
    ecs.observe(this.ecs, ecs.onRemove(...components), (entity) => query.remove(entity));
    for (const shape of this.shapes.values()) if (matches(shape, query)) shape.queries.push(query);
    this.queries.set(key, query);
    return query;
  }

  /** A quick way to make many entities with these components, each with its fields' initial values. */
  spawner(...components: Component[]): () => Entity {
    const shape = this.shape(components);
    const { queries, parked } = shape;
    const clear = clearerOf(shape.columns);
    return (): Entity => {
      let entity = parked.pop();
      if (entity === undefined) {
        entity = this.allocate(shape);
      } else {
        this.ids[entity] = this.nextId++;
        for (let i = 0; i < queries.length; i++) queries[i].add(entity);
      }
      clear(entity);
      return entity;
    };
  }

  spawn(...components: Component[]): Entity {
    return this.spawner(...components)();
  }

  /**
   * Has an entity exist for the length of some work. It takes no stable id, since heroes' ids seed their rolls,
   * and how many blows have been struck must not change those.
   */
  withTemporary(spawn: () => Entity, work: (entity: Entity) => void): void {
    const { nextId } = this;
    this.nextId = FIRST_TEMPORARY_ID + this.temporaries++;
    const entity = spawn();
    this.nextId = nextId;
    try {
      work(entity);
    } finally {
      this.despawn(entity);
      this.temporaries--;
    }
  }

  despawn(entity: Entity): void {
    if (!this.alive(entity)) return;
    this.ids[entity] = 0;
    const shape = this.shapeOf[entity];
    if (shape) {
      for (let i = 0; i < shape.queries.length; i++) shape.queries[i].remove(entity);
      shape.parked.push(entity);
    } else {
      this.release(entity);
    }
  }

  /** Gives an entity a component with its initial values. One that it has already is left alone. */
  add(entity: Entity, component: Component): void {
    if (!this.alive(entity)) throw new Error(`Cannot add ${component.name} to an entity that is gone.`);
    if (this.has(entity, component)) return;
    for (const column of this.columnsOf(component).values()) column.clear(entity);
    this.shapeOf[entity] = undefined;
    ecs.addComponent(this.ecs, entity, component);
  }

  remove(entity: Entity, component: Component): void {
    if (!this.has(entity, component)) return;
    this.shapeOf[entity] = undefined;
    ecs.removeComponent(this.ecs, entity, component);
    ecs.commitRemovals(this.ecs);
  }

  has(entity: Entity, component: Component): boolean {
    return this.alive(entity) && ecs.hasComponent(this.ecs, entity, component);
  }

  alive(entity: Entity): boolean {
    return this.ids[entity] > 0;
  }

  /** The id that survives a save and is never reused. Use it in events, and to refer to another entity. */
  idOf(entity: Entity): number {
    return this.ids[entity];
  }

  entityOf(id: number): Entity | undefined {
    const entity = id > 0 ? this.ids.indexOf(id) : -1;
    return entity < 0 ? undefined : entity;
  }

  /** Every entity, in stable-id order. */
  all(): Entity[] {
    return ecs
      .getAllEntities(this.ecs)
      .filter((entity) => this.alive(entity))
      .sort((a, b) => this.ids[a] - this.ids[b]);
  }

  columnsOf(component: Component): ReadonlyMap<string, Column> {
    const columns = this.columns.get(component);
    if (!columns) throw new Error(`No plugin lists the component ${component.name}.`);
    return columns;
  }

  /** By number, since a mod's component may have the name of a built-in one. */
  private keyOf(components: readonly Component[]): string {
    return components
      .map((component) => this.numbers.get(component) ?? this.columnsOf(component))
      .sort()
      .join();
  }

  private shape(components: readonly Component[]): Shape {
    const key = this.keyOf(components);
    const known = this.shapes.get(key);
    if (known) return known;

    const columns = components.flatMap((component) => [...this.columnsOf(component).values()]);
    const shape: Shape = { components, columns, queries: [], parked: [] };
    shape.queries.push(...[...this.queries.values()].filter((query) => matches(shape, query)));
    this.shapes.set(key, shape);
    return shape;
  }

  private allocate(shape: Shape): Entity {
    if (this.allocated === MAX_ENTITIES) {
      for (const { parked } of this.shapes.values())
        for (const entity of parked.splice(0)) this.release(entity);
    }
    // A write past the end of a typed array would vanish without a word.
    if (this.allocated === MAX_ENTITIES) throw new Error(`A world holds at most ${MAX_ENTITIES} entities.`);

    const entity = ecs.addEntity(this.ecs);
    this.allocated++;
    this.ids[entity] = this.nextId++;
    this.shapeOf[entity] = shape;
    ecs.addComponents(this.ecs, entity, [...shape.components]);
    return entity;
  }

  private release(entity: Entity): void {
    ecs.removeEntity(this.ecs, entity);
    ecs.commitRemovals(this.ecs);
    this.allocated--;
  }
}
