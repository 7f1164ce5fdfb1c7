import type { Entity, System, World } from '../../../engine/index.ts';
import { Body, type Contact, contactsOf } from '../../../grid/index.ts';
import { Processor, raiserOf } from '../../../vm/index.ts';
import { tankEventsOf } from '../events.ts';
import { fieldOf } from '../field.ts';
import { BUMP, ERROR_CODES, HIT } from '../language.ts';
import { Bullet, Tank } from '../state.ts';

/** Where a bullet hits a tank, a wall, a solid body or another bullet, and where a blocked tank gets its error. */
export const impactSystem: System = { name: 'ImpactSystem', phase: 'react', setup };

function setup(world: World): () => void {
  const events = tankEventsOf(world);
  const contacts = world.shared(contactsOf);
  const { isTank, bullets, poseOf } = world.shared(fieldOf);
  const { number, hp } = world.store(Tank);
  const { owner, firedBy } = world.store(Bullet);
  const { solid } = world.store(Body);
  const { error } = world.store(Processor);
  const raise = world.shared(raiserOf);

  /** False once it is destroyed, so that no bullet strikes twice. */
  function isBullet(entity: Entity): boolean {
    const { entities } = bullets;
    for (let i = 0; i < entities.length; i++) if (entities[i] === entity) return true;
    return false;
  }
  const isClash = ({ entity, other }: Contact): boolean =>
    entity !== other && isBullet(entity) && isBullet(other);

  function spend(bullet: Entity, against: 'wall' | 'bullet' | 'body'): void {
    if (events.listening) {
      events.emit({
        type: 'spent',
        tank: owner[bullet],
        bullet: world.idOf(bullet),
        at: poseOf(bullet),
        against,
      });
    }
    world.despawn(bullet);
  }

  function hitTank(bullet: Entity, tank: Entity): void {
    hp[tank] = Math.max(0, hp[tank] - 1);
    raise(tank, HIT);
    if (events.listening) {
      events.emit({
        type: 'hit',
        tank: number[tank],
        by: owner[bullet],
        bullet: world.idOf(bullet),
        address: firedBy[bullet],
        at: poseOf(bullet),
        hp: hp[tank],
      });
    }
    world.despawn(bullet);
  }

  function bump(tank: Entity, code: number): void {
    error[tank] = code;
    raise(tank, BUMP);
  }

  function meet(bullet: Entity, other: Entity): void {
    if (!isBullet(bullet)) return;
    if (isTank(other)) hitTank(bullet, other);
    else if (solid[other] === 1) spend(bullet, 'body');
  }

  function resolve(list: readonly Contact[]): void {
    for (let i = 0; i < list.length; i++) {
      const { kind, entity, other } = list[i];
      if (kind === 'wall' && isBullet(entity)) spend(entity, 'wall');
      else if ((kind === 'wall' || kind === 'blocked') && isTank(entity))
        bump(entity, kind === 'blocked' && isTank(other) ? ERROR_CODES.TANK : ERROR_CODES.WALL);
      else {
        meet(entity, other);
        meet(other, entity);
      }
    }
    if (bullets.entities.length > 1 && list.some(isClash)) spendClashing(list);
  }

  /** Only bullets that have hit nothing else are left to hit each other. All are found first, so three go together. */
  function spendClashing(list: readonly Contact[]): void {
    for (const { entity, other } of list.filter(isClash))
      for (const bullet of [entity, other]) if (isBullet(bullet)) spend(bullet, 'bullet');
  }

  return (): void => {
    if (contacts.list.length > 0) resolve(contacts.list);
  };
}
