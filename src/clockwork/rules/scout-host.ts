import type { World } from '../../engine/index.ts';
import { Body, turned } from '../../grid/index.ts';
import type { Point, Sighting, VehicleHost } from '../../tanks/index.ts';
import { DIR, ERROR_CODES, HP, PX, PY } from '../../tanks/index.ts';
import { placeOf } from '../../tombs/rules/index.ts';
import { Processor } from '../../vm/index.ts';
import { clockworkOf } from './clockwork-state.ts';
import { noteTiles, rayFrom } from './senses.ts';
import type { Scout } from './state.ts';

/** The CPU's host in a maze: what the scout senses, and the orders that its actions leave. */
export function scoutHostOf(world: World): VehicleHost {
  const clockwork = clockworkOf({ world });
  const { heading, spin } = world.store(Body);
  const { error, latest } = world.store(Processor);
  const scout = (): Scout => clockwork.scout as Scout;
  const isCharged = (): boolean => scout().turn >= scout().readyAt;

  return {
    sense(_, register): number {
      const { x, y } = placeOf(scout().tile);
      if (register === PX) return x;
      if (register === PY) return y;
      if (register === DIR) return scout().facing;
      return register === HP ? clockwork.hpOf(scout()) : Number(isCharged());
    },
    scan(): Sighting {
      const { distance, type, over } = rayFrom(clockwork, scout());
      noteTiles(clockwork, scout(), over);
      clockwork.emit({ type: 'scoutScanned', tiles: over.length, distance, found: type });
      return { distance, type };
    },
    ping(): Point {
      const { x, y } = placeOf(scout().home);
      clockwork.emit({ type: 'scoutPinged', target: { x, y } });
      return { x, y };
    },
    drive(entity, way): void {
      heading[entity] = turned(scout().facing, way === 'forward' ? 0 : 2);
    },
    rotate(entity, quarters): void {
      spin[entity] = quarters;
    },
    fire(entity): void {
      if (isCharged()) scout().trigger = 1;
      else error[entity] = ERROR_CODES.AMMO;
    },
    halted: (entity, why) => clockwork.emit({ type: 'scoutHalted', why, address: latest[entity] }),
  };
}
