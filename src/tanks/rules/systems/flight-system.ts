import type { System, World } from '../../../engine/index.ts';
import { Body, Position } from '../../../grid/index.ts';
import { fieldOf } from '../field.ts';

/** Sends every bullet on the way that it faces, for the next pass of MovementSystem. */
export const flightSystem: System = { name: 'FlightSystem', phase: 'fly', setup };

function setup(world: World): () => void {
  const { bullets } = world.shared(fieldOf);
  const { facing } = world.store(Position);
  const { heading } = world.store(Body);

  return (): void => {
    const { entities } = bullets;
    for (let i = 0; i < entities.length; i++) heading[entities[i]] = facing[entities[i]];
  };
}
