import type { World } from '../../engine/index.ts';
import { Body, turned } from '../../grid/index.ts';
import type { Point, Sighting, VehicleHost } from '../../tanks/index.ts';
import { AMMO, DIR, EDIR, ERROR_CODES, HP, NO_THREAT, PX, PY, TURN } from '../../tanks/index.ts';
import { placeOf } from '../../tombs/rules/index.ts';
import { Processor, wrap } from '../../vm/index.ts';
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
      if (register === HP) return clockwork.hpOf(scout());
      if (register === AMMO) return Number(isCharged());
      if (register === TURN) return wrap(scout().turn + 1);
      // It is a team of one, so its ID is 0.
      return register === EDIR ? clockwork.game.party.facing : 0;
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
    spot: () => NO_THREAT,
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
    send(_, word): void {
      scout().sent = word;
    },
    receive: (_, id) => (id === 0 ? scout().radio : 0),
    halted: (entity, why) => clockwork.emit({ type: 'scoutHalted', why, address: latest[entity] }),
  };
}
