import type { Entity, System, World } from '../../../engine/index.ts';
import { type Contact, contactsOf } from '../../../grid/index.ts';
import { ERROR_CODES, Processor } from '../../../vm/index.ts';
import { tankEventsOf } from '../events.ts';
import { fieldOf } from '../field.ts';
import { Bullet, Tank } from '../state.ts';

/** Gives contacts their meaning: errors for tanks, damage, and the end of bullets. */
export const impactSystem: System = { name: 'ImpactSystem', phase: 'react', setup };

function setup(world: World): () => void {
  const events = tankEventsOf(world);
  const contacts = world.shared(contactsOf);
  const { tanks, bullets, sideOf, ownerOf, poseOf } = world.shared(fieldOf);
  const { hp } = world.store(Tank);
  const { firedBy } = world.store(Bullet);
  const { error } = world.store(Processor);

  const isTank = (entity: Entity): boolean => tanks.entities[0] === entity || tanks.entities[1] === entity;
  /** False once it is destroyed, so that no bullet strikes twice. */
  const isBullet = (entity: Entity): boolean => bullets.entities.includes(entity);

  function spend(bullet: Entity, against: 'wall' | 'bullet'): void {
    if (events.listening) {
      events.emit({
        type: 'spent',
        side: ownerOf(bullet),
        bullet: world.idOf(bullet),
        at: poseOf(bullet),
        against,
      });
    }
    world.despawn(bullet);
  }

  function strike(tank: Entity, bullet: Entity): void {
    if (!isTank(tank) || !isBullet(bullet)) return;
    hp[tank] = Math.max(0, hp[tank] - 1);
    if (events.listening) {
      events.emit({
        type: 'hit',
        side: sideOf(tank),
        by: ownerOf(bullet),
        bullet: world.idOf(bullet),
        address: firedBy[bullet],
        at: poseOf(bullet),
        hp: hp[tank],
      });
    }
    world.despawn(bullet);
  }

  function resolve(list: readonly Contact[]): void {
    for (let i = 0; i < list.length; i++) {
      const { kind, entity, other } = list[i];
      if (kind === 'wall' || kind === 'blocked') {
        if (isTank(entity)) error[entity] = kind === 'wall' ? ERROR_CODES.WALL : ERROR_CODES.TANK;
        else if (isBullet(entity)) spend(entity, 'wall');
      } else {
        strike(entity, other);
        strike(other, entity);
      }
    }
    // Only bullets that have hit neither a wall nor a tank are left to hit each other.
    for (let i = 0; i < list.length; i++) {
      const { entity, other } = list[i];
      if (entity === other || !isBullet(entity) || !isBullet(other)) continue;
      spend(entity, 'bullet');
      spend(other, 'bullet');
    }
  }

  return (): void => {
    if (contacts.list.length > 0) resolve(contacts.list);
  };
}
