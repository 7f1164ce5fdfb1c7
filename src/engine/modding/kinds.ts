// Components as mods see them: their own, and the built-in ones through checked fields.
import { type Component, defineComponent, type Entity } from '../component.ts';
import { type Data, defineResource, frozen, json, type Resource } from '../data.ts';
import type { World } from '../world.ts';
import { unsavableIn } from './failure.ts';

/** One field for every entity of one world. With no `set`, a mod can only read it. */
export interface Accessor<T> {
  get(entity: Entity): T;
  set?(entity: Entity, value: T): void;
}

export type Accessors<T> = { readonly [K in keyof T]-?: Accessor<T[K]> };

/** A component whose fields are those of `T`. */
export interface Kind<T> {
  readonly name: string;
  /** What an entity has if it is of this kind. The first is the one that `of` adds and `remove` takes away. */
  readonly components: readonly [Component, ...Component[]];
  readonly accessorsIn: (world: World) => Accessors<T>;
  /** Whether a mod may give it to an entity of its own, or remove the entities that have it. */
  readonly allows?: 'adding' | 'despawning';
  readonly onAdd?: (world: World, entity: Entity) => void;
}

/** Accessors that give frozen copies of some of a built-in component's fields. */
export function readOnly<F extends Component['fields'], K extends keyof F & string>(
  world: World,
  component: Component<F>,
  ...names: K[]
): { [N in K]: Accessor<F[N] extends Data<infer T> ? T : number> } {
  const store = world.store(component) as Record<string, Record<Entity, unknown>>;
  const accessors = names.map((name) => [name, { get: (entity: Entity) => frozen(store[name][entity]) }]);
  return Object.fromEntries(accessors);
}

function anyJson<T>(initial: T): Data<T> {
  return json(
    () => structuredClone(initial),
    () => true,
  );
}

/** A mod's own component. It goes in a plugin's `components` as it is. */
export function modComponent<T extends object>(name: string, initial: T): Kind<T> & Component {
  if (typeof initial !== 'object' || initial === null || Array.isArray(initial))
    throw new Error(`The component ${name} needs the first values of its fields, such as { x: 0, y: 0 }.`);
  const reserved = ['id', 'entity'].find((field) => Object.hasOwn(initial, field));
  if (reserved) throw new Error(`The component ${name} cannot have a field named "${reserved}".`);
  const fields = Object.entries(initial).map(([field, value]) => [field, anyJson(value)]);
  const component: Component = defineComponent(name, Object.fromEntries(fields));

  function accessorsIn(world: World): Accessors<T> {
    const accessors = [...world.columnsOf(component)].map(([field, column]) => {
      const cells = column.cells as unknown[];
      const set = (entity: Entity, value: unknown): void => {
        cells[entity] = value;
      };
      return [field, { get: (entity: Entity) => cells[entity], set }];
    });
    return Object.fromEntries(accessors);
  }
  return Object.assign(component, {
    components: [component] as const,
    accessorsIn,
    allows: 'adding' as const,
  });
}

export function modResource<T>(name: string, initial: T): Resource<T> {
  if (initial === undefined) throw new Error(`The resource ${name} needs a first value, such as 0.`);
  const found = typeof initial === 'object' && unsavableIn(initial);
  if (found) throw new Error(`The resource ${name} holds ${found}, which cannot be saved.`);
  return defineResource(name, anyJson(initial));
}
