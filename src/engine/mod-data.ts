// A mod's own data, as both games offer it. This is public: what is here has to keep working.
import { type Component, defineComponent } from './component.ts';
import { type Data, defineResource, json, type Resource, type Slot } from './data.ts';
import type { Dice } from './dice.ts';
import { type Herd, herdOf } from './handles.ts';
import { unsavableIn } from './mod-failure.ts';
import type { World } from './world.ts';

/** A component whose fields are those of `T`. */
export type Kind<T> = Component<{ readonly [K in keyof T]: Data<T[K]> }>;

/** An entity's fields, to read and to write. Keep its `id`, and not the thing itself, from one call to the next. */
export type Thing<T> = T & { readonly id: number };

export interface ModData {
  /** Makes an entity. The fields that are left out get their first values. */
  add<T>(kind: Kind<T>, values?: Partial<T>): Thing<T>;
  /** Oldest first. */
  all<T>(kind: Kind<T>): Thing<T>[];
  /** What a tank, a hero or a monster has of a component. It is given one if it has none. */
  of<T>(kind: Kind<T>, owner: { readonly id: number }): Thing<T>;
  /** Takes the component away. An entity that `add` made goes with it. */
  remove<T>(kind: Kind<T>, thing: { readonly id: number }): void;
  /** Read and write its `value`. */
  resource<T>(resource: Resource<T>): Slot<T>;
}

function anyJson<T>(initial: T): Data<T> {
  return json(
    () => structuredClone(initial),
    () => true,
  );
}

export function modComponent<T extends object>(name: string, initial: T): Kind<T> {
  if (typeof initial !== 'object' || initial === null || Array.isArray(initial))
    throw new Error(`The component ${name} needs the first values of its fields, such as { x: 0, y: 0 }.`);
  const reserved = ['id', 'entity'].find((field) => Object.hasOwn(initial, field));
  if (reserved) throw new Error(`The component ${name} cannot have a field named "${reserved}".`);
  const fields = Object.entries(initial).map(([field, value]) => [field, anyJson(value)]);
  return defineComponent(name, Object.fromEntries(fields));
}

export function modResource<T>(name: string, initial: T): Resource<T> {
  if (initial === undefined) throw new Error(`The resource ${name} needs a first value, such as 0.`);
  const found = typeof initial === 'object' && unsavableIn(initial);
  if (found) throw new Error(`The resource ${name} holds ${found}, which cannot be saved.`);
  return defineResource(name, anyJson(initial));
}

/** A misspelt field would be in no save, and would pass to the next entity to take this one's place. */
const sealed = <T>(thing: T): T => Object.preventExtensions(thing);

function shown(value: unknown): string {
  if (typeof value === 'string') return `the text "${value}"`;
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'some other object' : String(value);
}

export function idOf(thing: { readonly id: number }): number {
  if (typeof thing?.id === 'number') return thing.id;
  throw new Error(`Something with an id is needed, such as a tank or a hero, and this is ${shown(thing)}.`);
}

/** Ask for it with `world.shared(modDataOf)`. */
export function modDataOf(world: World): ModData {
  const herds = new Map<unknown, unknown>();
  function herd<T>(kind: Kind<T>): Herd<Thing<T>> {
    if (!world.ruleset.components.has(kind?.name))
      throw new Error(`The first argument must be what api.component gave, and is ${shown(kind)}.`);
    if (!herds.has(kind)) herds.set(kind, herdOf(world, kind as Component));
    return herds.get(kind) as Herd<Thing<T>>;
  }

  return {
    add<T>(kind: Kind<T>, values: Partial<T> = {}): Thing<T> {
      const things = herd(kind);
      const stray = Object.keys(values).find((field) => !Object.hasOwn(kind.fields, field));
      if (stray) throw new Error(`${kind.name} has no field "${stray}".`);
      // A list in the mod's own code would otherwise be shared by every thing and every match. What cannot be
      // saved is left as it is, to be named when the command ends.
      const own = unsavableIn(values) ? values : structuredClone(values);
      return sealed(things.spawn(own as Partial<Thing<T>>));
    },
    all: (kind) => herd(kind).all().map(sealed),
    of<T>(kind: Kind<T>, owner: { readonly id: number }): Thing<T> {
      const [things, id] = [herd(kind), idOf(owner)];
      const entity = world.entityOf(id);
      if (entity === undefined) throw new Error(`Cannot give ${kind.name} to something that is gone.`);
      world.add(entity, kind as Component);
      return sealed(things.byId(id) as Thing<T>);
    },
    remove<T>(kind: Kind<T>, thing: { readonly id: number }): void {
      herd(kind);
      const id = idOf(thing);
      const entity = world.entityOf(id);
      if (entity === undefined) return;
      const isMore =
        Object.keys(world.absent.components.get(id) ?? {}).length > 0 ||
        [...world.ruleset.components.values()].some((other) => other !== kind && world.has(entity, other));
      if (isMore) world.remove(entity, kind as Component);
      else world.despawn(entity);
    },
    resource<T>(resource: Resource<T>): Slot<T> {
      if (!world.ruleset.resources.has(resource?.name))
        throw new Error(`A resource is what api.resource gave, and ${shown(resource)} is not one.`);
      return world.resource(resource);
    },
  };
}

/** For the numbers that a mod hands to the built-in rules. */
export function wholeNumber(what: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${what} must be a whole number from ${min} to ${max}, and is ${value}.`);
}

/** `game.random`. A second number is refused, since `random(1, 6)` would otherwise give 0 for ever. */
export function randomOf(dice: Dice): (bound: number) => number {
  return (bound, ...more: unknown[]) => {
    if (more.length > 0) throw new Error('random takes one number: for 1 to 6, write 1 + game.random(6).');
    return dice.below(wholeNumber('The bound', bound, 1, 2 ** 31 - 1));
  };
}
