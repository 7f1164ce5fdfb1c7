// What both games offer a mod of the world's data. This is public: what is here has to keep working.
import type { Entity } from '../component.ts';
import type { Resource, Slot } from '../data.ts';
import type { Dice } from '../dice.ts';
import type { World } from '../world.ts';
import { unsavableIn } from './failure.ts';
import type { Kind } from './kinds.ts';
import { type Thing, type Things, thingsOf } from './things.ts';

type AnyKind = Kind<object>;

/** The fields of all these kinds. */
type FieldsOf<Ks> = Ks extends readonly [Kind<infer T>, ...infer Rest] ? T & FieldsOf<Rest> : unknown;

export interface ModData {
  /** Makes an entity with one component or several. The fields that are left out get their first values. */
  add<T>(kind: Kind<T>, values?: Partial<T>): Thing<T>;
  add<const Ks extends readonly AnyKind[]>(kinds: Ks, values?: Partial<FieldsOf<Ks>>): Thing<FieldsOf<Ks>>;
  /** The entities that have all these components, oldest first. */
  all<const Ks extends readonly [AnyKind, ...AnyKind[]]>(...kinds: Ks): Thing<FieldsOf<Ks>>[];
  /** Whether something has a component. What is gone has none. */
  has<T>(kind: Kind<T>, owner: Owner): boolean;
  /** What something has of a component. It is given one if it has none. */
  of<T>(kind: Kind<T>, owner: Owner): Thing<T>;
  /** Takes the component away. An entity that `add` made goes with the last of the mods' components. */
  remove<T>(kind: Kind<T>, owner: Owner): void;
  /** Read and write its `value`. */
  resource<T>(resource: Resource<T>): Slot<T>;
}

/** An entity's id, or anything that has one. */
export type Owner = number | { readonly id: number };

function shown(value: unknown): string {
  if (typeof value === 'string') return `the text "${value}"`;
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'some other object' : String(value);
}

export function idOf(owner: Owner): number {
  const id = typeof owner === 'number' ? owner : owner?.id;
  if (typeof id === 'number') return id;
  throw new Error(`Something with an id is needed, such as a tank or a hero, and this is ${shown(owner)}.`);
}

/** Ask for it with `world.shared(modDataOf)`. */
export function modDataOf(world: World): ModData {
  const loaded = new Set(world.ruleset.components.values());
  const ofMods = new Set(world.ruleset.mods.flatMap(({ components = [] }) => components));
  const numbers = new Map<AnyKind, number>();
  const lists = new Map<string, Things>();

  function numberOf(kind: AnyKind): number {
    if (!kind?.components?.every((component) => loaded.has(component)))
      throw new Error(
        `A component is what api.component gave, or one of this game's, and ${shown(kind)} is not one. Is its name spelt right?`,
      );
    if (!numbers.has(kind)) numbers.set(kind, numbers.size);
    return numbers.get(kind) as number;
  }

  function things(...kinds: AnyKind[]): Things {
    const key = (kinds.length > 0 ? kinds : [undefined as never]).map(numberOf).join();
    if (!lists.has(key)) lists.set(key, thingsOf(world, kinds));
    return lists.get(key) as Things;
  }

  const isOf = (kind: AnyKind, entity?: Entity): entity is Entity =>
    entity !== undefined && kind.components.every((component) => world.has(entity, component));

  /** Whether the game itself made it, and so needs it as it is. */
  const isBuiltIn = (entity: Entity): boolean =>
    [...loaded].some((each) => !ofMods.has(each) && !each.isShared && world.has(entity, each));

  function give(entity: Entity, kind: AnyKind): void {
    if (isOf(kind, entity)) return;
    if (kind.allows !== 'adding')
      throw new Error(`${kind.name} is the game's to give, and this does not have it.`);
    if (!ofMods.has(kind.components[0]) && isBuiltIn(entity))
      throw new Error(`${kind.name} can be given only to an entity that a mod has made.`);
    for (const component of kind.components) world.add(entity, component);
    kind.onAdd?.(world, entity);
  }

  function add(given: AnyKind | readonly AnyKind[], values: object = {}): Thing<object> {
    const kinds = [given].flat();
    const { fields, thingOf } = things(...kinds);
    const stray = Object.keys(values).find((field) => !fields.has(field));
    if (stray) throw new Error(`${kinds.map(({ name }) => name).join(' with ')} has no field "${stray}".`);
    const own = kinds.flatMap(({ components }) => components).filter((component) => ofMods.has(component));
    if (own.length === 0)
      throw new Error("An entity that a mod makes needs one of the mod's own components.");
    const entity = world.spawn(...new Set(own));
    for (const kind of kinds) give(entity, kind);
    // A list in the mod's own code would otherwise be shared by every thing and every match. What cannot be
    // saved is left as it is, to be named when the command ends.
    return Object.assign(thingOf(entity), unsavableIn(values) ? values : structuredClone(values));
  }

  function remove(kind: AnyKind, owner: Owner): void {
    things(kind);
    const id = idOf(owner);
    const entity = world.entityOf(id);
    if (!isOf(kind, entity)) return;
    const [component] = kind.components;
    if (kind.allows === 'despawning') return void world.despawn(entity);
    if (!ofMods.has(component) && isBuiltIn(entity))
      throw new Error(`${kind.name} cannot be taken from the game's own entities.`);
    const isKept =
      isBuiltIn(entity) ||
      Object.keys(world.absent.components.get(id) ?? {}).length > 0 ||
      [...ofMods].some((other) => other !== component && world.has(entity, other));
    if (isKept) world.remove(entity, component);
    else world.despawn(entity);
  }

  return {
    add,
    remove,
    all(...kinds: AnyKind[]): Thing<object>[] {
      const { query, thingOf } = things(...kinds);
      return query.entities.map(thingOf);
    },
    has: (kind: AnyKind, owner: Owner) => numberOf(kind) >= 0 && isOf(kind, world.entityOf(idOf(owner))),
    of(kind: AnyKind, owner: Owner): Thing<object> {
      const [{ thingOf }, entity] = [things(kind), world.entityOf(idOf(owner))];
      if (entity === undefined)
        throw new Error(
          `There is no ${kind.name} to be had: the id ${idOf(owner)} is of nothing, or of something that is gone.`,
        );
      give(entity, kind);
      return thingOf(entity);
    },
    resource<T>(resource: Resource<T>): Slot<T> {
      if (!world.ruleset.resources.has(resource?.name))
        throw new Error(`A resource is what api.resource gave, and ${shown(resource)} is not one.`);
      return world.resource(resource);
    },
  } as ModData;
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
