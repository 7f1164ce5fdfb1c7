import type { Entity, System, World } from '../engine/index.ts';
import { Body, Position } from './components.ts';
import { contactsOf } from './contacts.ts';

/** Sends back solid bodies that would share a tile or pass through each other, and reports every contact. */
export const collisionSystem: System = { name: 'CollisionSystem', phase: 'collide', setup };

function setup(world: World): () => void {
  const contacts = world.shared(contactsOf);
  const bodies = world.query(Position, Body);
  const { tile } = world.store(Position);
  const { solid, from } = world.store(Body);

  // Tiles that are 1,024 apart share a mark, which at worst costs a closer look.
  const marks = new Int32Array(1024);
  /** Counts in the bits above any entity's. */
  let pass = 0;

  const moved = (entity: Entity): boolean => tile[entity] !== from[entity];

  /** Whether a body that moved has run into another. */
  const touches = (mover: Entity, other: Entity): boolean =>
    mover !== other &&
    (tile[mover] === tile[other] || (tile[mover] === from[other] && tile[other] === from[mover]));

  /**
   * False if no two bodies share a tile or have swapped tiles, which is how most passes end. Each body marks its tile
   * with the pass and itself, so it takes one look at each, and nothing needs clearing.
   */
  function anyTouch(entities: readonly Entity[]): boolean {
    pass = (pass + 0x1000) & 0x3ffff000;
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      const here = tile[entity];
      // Each is an entity if its mark is of this pass, and otherwise too large to be one.
      const sharer = marks[here & 1023] ^ pass;
      const follower = marks[from[entity] & 1023] ^ pass;
      if (sharer < 0x1000 || (follower < 0x1000 && from[follower] === here)) return true;
      marks[here & 1023] = pass | entity;
    }
    return false;
  }

  /** All in a clash go back together, so none wins by its id. That can stop their followers: hence the rounds. */
  function separateSolids(entities: readonly Entity[]): void {
    const { list } = contacts;
    for (let settled = false; !settled; ) {
      const first = list.length;
      for (const entity of entities) {
        if (!solid[entity] || !moved(entity)) continue;
        const other = entities.find((body) => solid[body] && touches(entity, body));
        if (other !== undefined) contacts.add('blocked', entity, other);
      }
      for (let i = first; i < list.length; i++) tile[list[i].entity] = from[list[i].entity];
      settled = list.length === first;
    }
  }

  function reportMeetings(entities: readonly Entity[]): void {
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      if (!moved(entity)) continue;
      for (let j = 0; j < entities.length; j++) {
        const other = entities[j];
        const isReported = j < i && moved(other);
        if (!isReported && touches(entity, other))
          contacts.add(tile[entity] === tile[other] ? 'met' : 'crossed', entity, other);
      }
    }
  }

  return (): void => {
    const { entities } = bodies;
    if (!anyTouch(entities)) return;
    separateSolids(entities);
    reportMeetings(entities);
  };
}
