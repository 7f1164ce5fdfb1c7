import type { Entity, World } from '../../engine/index.ts';
import { Body, DX, DY, Position, turned } from '../../grid/index.ts';
import {
  type Bearing,
  DIR,
  EMPTY,
  ENEMY,
  ERROR_CODES,
  type Host,
  HP,
  Processor,
  PX,
  PY,
  type Sighting,
  WALL,
} from '../../vm/index.ts';
import { COLUMNS, pointOf, xOf, yOf } from './arena.ts';
import { tankEventsOf } from './events.ts';
import { fieldOf } from './field.ts';
import { Tank } from './state.ts';
import { NO_WALL, terrainOf } from './terrain.ts';

/** Wires a CPU to a tank. */
export function tankHostOf(world: World): Host {
  const events = tankEventsOf(world);
  const terrain = world.shared(terrainOf);
  const { tanks, sideOf, poseOf, isLoaded } = world.shared(fieldOf);
  const { tile, facing } = world.store(Position);
  const { heading, spin } = world.store(Body);
  const { hp, trigger } = world.store(Tank);
  const { error, latest } = world.store(Processor);

  const enemyOf = (tank: Entity): Entity => tanks.entities[tanks.entities[0] === tank ? 1 : 0];

  function scanRay(tank: Entity): Sighting {
    const wall = terrain.wallDistance(tile[tank], facing[tank]);
    const enemy = distanceAhead(tile[tank], facing[tank], tile[enemyOf(tank)]);
    if (enemy > 0 && enemy < wall) return { distance: enemy, type: ENEMY };
    return wall === NO_WALL ? { distance: COLUMNS, type: EMPTY } : { distance: wall, type: WALL };
  }

  return {
    sense(tank, register): number {
      if (register === PX) return xOf(tile[tank]);
      if (register === PY) return yOf(tile[tank]);
      if (register === DIR) return facing[tank];
      return register === HP ? hp[tank] : Number(isLoaded(tank));
    },
    scan(tank): Sighting {
      const seen = scanRay(tank);
      if (events.listening) {
        events.emit({
          type: 'scanned',
          side: sideOf(tank),
          from: poseOf(tank),
          distance: seen.distance,
          found: seen.type,
        });
      }
      return seen;
    },
    ping(tank): Bearing {
      const target = pointOf(tile[enemyOf(tank)]);
      if (events.listening)
        events.emit({ type: 'pinged', side: sideOf(tank), from: pointOf(tile[tank]), target });
      return target;
    },
    drive(tank, way): void {
      heading[tank] = turned(facing[tank], way === 'forward' ? 0 : 2);
    },
    rotate(tank, quarters): void {
      spin[tank] = quarters;
      if (events.listening) events.emit({ type: 'turned', side: sideOf(tank), quarters });
    },
    fire(tank): void {
      // Settled now: a bullet that is destroyed later this turn does not reload the gun in time.
      if (isLoaded(tank)) trigger[tank] = 1;
      else error[tank] = ERROR_CODES.AMMO;
    },
    halted(tank, why): void {
      events.emit({ type: 'halted', side: sideOf(tank), why, address: latest[tank] });
    },
  };
}

/** How many steps in a direction lead from one tile to another, walls aside. It is 0 or less if none do. */
function distanceAhead(from: number, direction: number, to: number): number {
  const across = xOf(to) - xOf(from);
  const down = yOf(to) - yOf(from);
  if (DY[direction] !== 0) return across === 0 ? down * DY[direction] : 0;
  return down === 0 ? (across * DX[direction] + COLUMNS) % COLUMNS : 0;
}
