import type { System, World } from '../engine/index.ts';
import { Body, Position } from './components.ts';
import { contactsOf } from './contacts.ts';
import { STILL, turned } from './direction.ts';
import { BLOCKED, type TopologyOf } from './topology.ts';

/** Turns every body and moves it one tile, all at once. It minds walls only: CollisionSystem minds other bodies. */
export function movementSystem(topologyOf: TopologyOf): System {
  return { name: 'MovementSystem', phase: 'move', setup };

  function setup(world: World): () => void {
    const topology = world.shared(topologyOf);
    const contacts = world.shared(contactsOf);
    const bodies = world.query(Position, Body);
    const { tile, facing } = world.store(Position);
    const { heading, spin, from } = world.store(Body);

    return (): void => {
      // Setting `length` to 0 would free the array's storage, which would then be allocated again each turn.
      while (contacts.list.length > 0) contacts.list.pop();
      const { entities } = bodies;
      for (let i = 0; i < entities.length; i++) {
        const entity = entities[i];
        from[entity] = tile[entity];
        if (spin[entity] !== 0) {
          facing[entity] = turned(facing[entity], spin[entity]);
          spin[entity] = 0;
        }
        if (heading[entity] === STILL) continue;

        const next = topology.step(tile[entity], heading[entity], entity);
        heading[entity] = STILL;
        if (next === BLOCKED) contacts.add('wall', entity, entity);
        else tile[entity] = next;
      }
    };
  }
}
