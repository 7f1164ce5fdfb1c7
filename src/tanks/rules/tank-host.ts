import type { Entity, World } from '../../engine/index.ts';
import { Body, EAST, NORTH, Position, SOUTH, turned } from '../../grid/index.ts';
import { Processor, wrap } from '../../vm/index.ts';
import type { Point } from './arena.ts';
import { COLUMNS, pointOf, xOf, yOf } from './arena.ts';
import { tankEventsOf } from './events.ts';
import { fieldOf } from './field.ts';
import type { Sighting, Threat, VehicleHost } from './language.ts';
import {
  ALLY,
  AMMO,
  DIR,
  EDIR,
  EMPTY,
  ENEMY,
  ERROR_CODES,
  HP,
  NO_THREAT,
  PX,
  PY,
  TURN,
  WALL,
} from './language.ts';
import { MatchProgress, Tank } from './state.ts';
import { NO_WALL, terrainOf } from './terrain.ts';

/** The CPU's host in an arena: what a tank senses, and the orders that its actions leave. */
export function tankHostOf(world: World): VehicleHost {
  const events = tankEventsOf(world);
  const terrain = world.shared(terrainOf);
  const { tanks, activeTanks, bullets, isTank, poseOf, isLoaded } = world.shared(fieldOf);
  const { tile, facing } = world.store(Position);
  const { solid, heading, spin } = world.store(Body);
  const { number, team, hp, trigger, enemyFacing, radio, sent } = world.store(Tank);
  const { error, latest } = world.store(Processor);
  const bodies = world.query(Position, Body);
  const progress = world.resource(MatchProgress);

  /** By `ID`, wrecks too. */
  const teamOf = (tank: Entity): Entity[] => tanks.entities.filter((other) => team[other] === team[tank]);

  /** A tie goes to the lowest number. */
  function nearestEnemy(tank: Entity): Entity | undefined {
    const { entities } = activeTanks;
    let nearest: Entity | undefined;
    for (let i = 0; i < entities.length; i++) {
      const other = entities[i];
      if (team[other] === team[tank]) continue;
      if (
        nearest === undefined ||
        stepsBetween(tile[tank], tile[other]) < stepsBetween(tile[tank], tile[nearest])
      )
        nearest = other;
    }
    return nearest;
  }

  /** A solid body that is no tank looks like a wall. */
  function scanRay(tank: Entity): Sighting {
    const { entities } = bodies;
    const from = tile[tank];
    const direction = facing[tank];
    let distance = terrain.wallDistance(from, direction);
    let type = WALL;
    for (let i = 0; i < entities.length; i++) {
      const other = entities[i];
      if (other === tank || solid[other] === 0) continue;
      const ahead = distanceAhead(from, direction, tile[other]);
      if (ahead <= 0 || ahead >= distance) continue;
      distance = ahead;
      if (isTank(other)) type = team[other] === team[tank] ? ALLY : ENEMY;
      else type = WALL;
    }
    return { distance: Math.min(distance, COLUMNS), type: distance === NO_WALL ? EMPTY : type };
  }

  /** A tie goes to the lowest facing. */
  function nearestThreat(tank: Entity): Threat {
    let nearest = NO_THREAT;
    for (const bullet of bullets.entities) {
      const distance = distanceAhead(tile[bullet], facing[bullet], tile[tank]);
      if (distance <= 0 || distance >= terrain.wallDistance(tile[bullet], facing[bullet])) continue;
      if (nearest === NO_THREAT || (distance - nearest.distance || facing[bullet] - nearest.facing) < 0)
        nearest = { distance, facing: facing[bullet] };
    }
    return nearest;
  }

  return {
    sense(tank, register): number {
      if (register === PX) return xOf(tile[tank]);
      if (register === PY) return yOf(tile[tank]);
      if (register === DIR) return facing[tank];
      if (register === HP) return hp[tank];
      if (register === AMMO) return Number(isLoaded(tank));
      if (register === TURN) return wrap(progress.value.turn + 1);
      return register === EDIR ? enemyFacing[tank] : teamOf(tank).indexOf(tank);
    },
    scan(tank): Sighting {
      const seen = scanRay(tank);
      if (events.listening) {
        events.emit({
          type: 'scanned',
          tank: number[tank],
          from: poseOf(tank),
          distance: seen.distance,
          found: seen.type,
        });
      }
      return seen;
    },
    ping(tank): Point {
      const enemy = nearestEnemy(tank);
      const isAlone = enemy === undefined;
      const target = { x: isAlone ? -1 : xOf(tile[enemy]), y: isAlone ? -1 : yOf(tile[enemy]) };
      if (!isAlone) enemyFacing[tank] = facing[enemy];
      if (events.listening && !isAlone)
        events.emit({ type: 'pinged', tank: number[tank], from: pointOf(tile[tank]), target });
      return target;
    },
    spot(tank): Threat {
      const threat = nearestThreat(tank);
      if (events.listening)
        events.emit({ type: 'spotted', tank: number[tank], from: pointOf(tile[tank]), ...threat });
      return threat;
    },
    drive(tank, way): void {
      heading[tank] = turned(facing[tank], way === 'forward' ? 0 : 2);
    },
    rotate(tank, quarters): void {
      spin[tank] = quarters;
    },
    fire(tank): void {
      // Settled now: a bullet that is destroyed later this turn does not reload the gun in time.
      if (isLoaded(tank)) trigger[tank] = 1;
      else error[tank] = ERROR_CODES.AMMO;
    },
    send(tank, word): void {
      sent[tank] = word;
    },
    receive(tank, id): number {
      const mate: Entity | undefined = teamOf(tank)[id];
      return mate === undefined ? 0 : radio[mate];
    },
    halted(tank, why): void {
      events.emit({ type: 'halted', tank: number[tank], why, address: latest[tank] });
    },
  };
}

/** How many steps in a direction lead from one tile to another, walls aside. It is 0 if none do. */
function distanceAhead(from: number, direction: number, to: number): number {
  const apart = direction === EAST || direction === SOUTH ? to - from : from - to;
  if (direction === SOUTH || direction === NORTH)
    return apart > 0 && apart % COLUMNS === 0 ? (apart / COLUMNS) | 0 : 0;
  if (yOf(to) !== yOf(from)) return 0;
  return apart < 0 ? apart + COLUMNS : apart;
}

/** The columns between two tiles, the shorter way round, plus the rows. */
function stepsBetween(from: number, to: number): number {
  const across = Math.abs(xOf(to) - xOf(from));
  return Math.min(across, COLUMNS - across) + Math.abs(yOf(to) - yOf(from));
}
