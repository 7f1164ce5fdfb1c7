import type { Entity, System, World } from '../../../engine/index.ts';
import { Body, Position } from '../../../grid/index.ts';
import { Processor } from '../../../vm/index.ts';
import { tankEventsOf } from '../events.ts';
import { fieldOf } from '../field.ts';
import { Bullet, Tank } from '../state.ts';

/** Puts a new bullet on the tile of each tank that fired. */
export const fireSystem: System = { name: 'FireSystem', phase: 'fire', setup };

function setup(world: World): () => void {
  const events = tankEventsOf(world);
  const spawnBullet = world.spawner(Position, Body, Bullet);
  const { activeTanks, poseOf } = world.shared(fieldOf);
  const { tile, facing } = world.store(Position);
  const { number, trigger } = world.store(Tank);
  const { owner, firedBy } = world.store(Bullet);
  const { latest } = world.store(Processor);

  function fire(tank: Entity): void {
    const bullet = spawnBullet();
    tile[bullet] = tile[tank];
    facing[bullet] = facing[tank];
    owner[bullet] = number[tank];
    firedBy[bullet] = latest[tank];
    trigger[tank] = 0;
    if (events.listening) {
      events.emit({
        type: 'fired',
        tank: number[tank],
        bullet: world.idOf(bullet),
        from: poseOf(tank),
        address: latest[tank],
      });
    }
  }

  return (): void => {
    const { entities } = activeTanks;
    for (let i = 0; i < entities.length; i++) if (trigger[entities[i]] === 1) fire(entities[i]);
  };
}
