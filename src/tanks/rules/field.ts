import type { Entity, Query, World } from '../../engine/index.ts';
import { Body, FACINGS, Position } from '../../grid/index.ts';
import { type Pose, pointOf } from './arena.ts';
import { Bullet, Tank } from './state.ts';

/** Who is on the field, and where. */
export interface Field {
  /** By number, wrecks too. */
  readonly tanks: Query;
  /** Those that were alive when the turn began. */
  readonly activeTanks: Query;
  readonly bullets: Query;
  isTank(entity: Entity): boolean;
  poseOf(entity: Entity): Pose;
  /** Whether a tank has no bullet in flight. */
  isLoaded(tank: Entity): boolean;
}

/** Ask for it with `world.shared(fieldOf)`. */
export function fieldOf(world: World): Field {
  const tanks = world.query(Tank);
  const bullets = world.query(Bullet);
  const { tile, facing } = world.store(Position);
  const { number } = world.store(Tank);
  const { owner } = world.store(Bullet);

  return {
    tanks,
    activeTanks: world.query(Tank, Body),
    bullets,
    isTank: (entity) => tanks.entities[number[entity]] === entity,
    poseOf: (entity) => ({ ...pointOf(tile[entity]), facing: FACINGS[facing[entity]] }),
    isLoaded(tank): boolean {
      const { entities } = bullets;
      for (let i = 0; i < entities.length; i++) if (owner[entities[i]] === number[tank]) return false;
      return true;
    },
  };
}
