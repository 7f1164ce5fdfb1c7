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

  const moved = (entity: Entity): boolean => tile[entity] !== from[entity];

  /** Whether a body that moved has run into another. */
  const touches = (mover: Entity, other: Entity): boolean =>
    mover !== other &&
    (tile[mover] === tile[other] || (tile[mover] === from[other] && tile[other] === from[mover]));

  /** False if no two bodies share a tile or have swapped tiles, which is how most passes end. */
  function anyTouch(entities: readonly Entity[]): boolean {
    for (let i = 1; i < entities.length; i++) {
      const now = tile[entities[i]];
      const before = from[entities[i]];
      for (let j = 0; j < i; j++) {
        const other = tile[entities[j]];
        if (other === now || (other === before && from[entities[j]] === now)) return true;
      }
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
