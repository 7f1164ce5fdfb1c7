import type { Entity, Query, World } from '../../engine/index.ts';
import { FACINGS, Position } from '../../grid/index.ts';
import { type Pose, pointOf, SIDES, type Side } from './arena.ts';
import { Bullet, Tank } from './state.ts';

/** Who is on the field, and where. */
export interface Field {
  /** Blue, then Red. */
  readonly tanks: Query;
  readonly bullets: Query;
  sideOf(tank: Entity): Side;
  ownerOf(bullet: Entity): Side;
  poseOf(entity: Entity): Pose;
  /** Whether a tank has no bullet in flight. */
  isLoaded(tank: Entity): boolean;
}

/** Ask for it with `world.shared(fieldOf)`. */
export function fieldOf(world: World): Field {
  const bullets = world.query(Bullet);
  const { tile, facing } = world.store(Position);
  const { side } = world.store(Tank);
  const { owner } = world.store(Bullet);

  return {
    tanks: world.query(Tank),
    bullets,
    sideOf: (tank) => SIDES[side[tank]],
    ownerOf: (bullet) => SIDES[owner[bullet]],
    poseOf: (entity) => ({ ...pointOf(tile[entity]), facing: FACINGS[facing[entity]] }),
    isLoaded(tank): boolean {
      const { entities } = bullets;
      for (let i = 0; i < entities.length; i++) if (owner[entities[i]] === side[tank]) return false;
      return true;
    },
  };
}
