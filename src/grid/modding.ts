// The grid as mods see it. This is public: what is here has to keep working.
import {
  type Accessors,
  type Entity,
  eventReaderOf,
  type Kind,
  type World,
  wholeNumber,
} from '../engine/index.ts';
import { Body, Position } from './components.ts';
import type { ContactEvent } from './contacts.ts';
import { FACINGS, type Facing, STILL } from './direction.ts';

export interface ModBody {
  /** A solid body shares its tile with no other solid one. */
  solid: boolean;
  /** The direction of its next step, whichever way it faces. MovementSystem makes the step, and clears this. */
  heading: Facing | null;
  /** Quarter turns to make with that step, clockwise: from -2 to 2. */
  spin: number;
}

/** What a body ran into. `id` is the one that moved. For a wall, `other` is the same. */
export type ModContact = Omit<ContactEvent, 'type'>;

/** How a game numbers its tiles. */
export interface Coordinates<P> {
  /** Each of a point's fields, with the least and the most that it can be. */
  readonly ranges: { readonly [K in keyof P]: readonly [min: number, max: number] };
  pointOf(tile: number): P;
  tileOf(point: P): number;
  /** Where a new entity stands until it is told. */
  firstTile(world: World): number;
  /** Why a mod cannot move an entity or set its body, if it cannot. */
  whyFixed?(world: World, entity: Entity): string | undefined;
}

function directionOf(what: string, facing: Facing): number {
  if (FACINGS.includes(facing)) return FACINGS.indexOf(facing);
  throw new Error(`${what} must be 'N', 'E', 'S' or 'W', and is ${JSON.stringify(facing)}.`);
}

export function gridKinds<P extends object>(
  coordinates: Coordinates<P>,
): { Position: Kind<P & { facing: Facing }>; Body: Kind<ModBody> } {
  const { ranges, pointOf, tileOf, firstTile, whyFixed } = coordinates;

  function setter<T>(world: World, set: (entity: Entity, value: T) => void): typeof set {
    return (entity, value) => {
      const why = whyFixed?.(world, entity);
      if (why) throw new Error(why);
      set(entity, value);
    };
  }

  /** With `from` too, so that CollisionSystem does not take it for a step. */
  function put(world: World, entity: Entity, tile: number): void {
    world.store(Position).tile[entity] = tile;
    world.store(Body).from[entity] = tile;
  }

  function positionIn(world: World): Accessors<P & { facing: Facing }> {
    const { tile, facing } = world.store(Position);
    const axes = Object.entries<readonly [number, number]>(ranges).map(([axis, [min, max]]) => [
      axis,
      {
        get: (entity: Entity) => pointOf(tile[entity])[axis as keyof P],
        set: setter(world, (entity, value: number) =>
          put(
            world,
            entity,
            tileOf({ ...pointOf(tile[entity]), [axis]: wholeNumber(axis, value, min, max) }),
          ),
        ),
      },
    ]);
    return {
      ...Object.fromEntries(axes),
      facing: {
        get: (entity: Entity) => FACINGS[facing[entity]],
        set: setter(world, (entity, value: Facing) => {
          facing[entity] = directionOf('A facing', value);
        }),
      },
    };
  }

  function bodyIn(world: World): Accessors<ModBody> {
    const { solid, heading, spin } = world.store(Body);
    return {
      solid: {
        get: (entity) => solid[entity] === 1,
        set: setter(world, (entity, value) => {
          solid[entity] = value ? 1 : 0;
        }),
      },
      heading: {
        get: (entity) => FACINGS[heading[entity]] ?? null,
        set: setter(world, (entity, value) => {
          heading[entity] = value === null ? STILL : directionOf('A heading', value);
        }),
      },
      spin: {
        get: (entity) => spin[entity],
        set: setter(world, (entity, value) => {
          spin[entity] = wholeNumber('A spin', value, -2, 2);
        }),
      },
    };
  }

  return {
    Position: {
      name: 'Position',
      components: [Position],
      accessorsIn: positionIn,
      allows: 'adding',
      onAdd: (world, entity) => put(world, entity, firstTile(world)),
    },
    Body: {
      name: 'Body',
      components: [Body],
      accessorsIn: bodyIn,
      allows: 'adding',
      onAdd(world, entity): void {
        world.store(Body).from[entity] = world.store(Position).tile[entity];
      },
    },
  };
}

/** The contacts since the running system last ran. */
export function unreadContacts(world: World): ModContact[] {
  const events = world.shared(eventReaderOf).unread();
  return (events.filter(({ type }) => type === 'contact') as ContactEvent[]).map(
    ({ type: _, ...contact }) => contact,
  );
}

/** The game's own events since then. */
export function unreadEvents<E>(world: World): E[] {
  return world
    .shared(eventReaderOf)
    .unread()
    .filter(({ type }) => type !== 'contact') as E[];
}
