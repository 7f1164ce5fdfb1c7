import type { Entity, World } from '../../engine/index.ts';
import type { Halt } from './processor.ts';

export interface Sighting {
  readonly distance: number;
  /** `EMPTY`, `WALL`, `ENEMY` or `DOOR`. */
  readonly type: number;
}

export interface Bearing {
  readonly x: number;
  readonly y: number;
}

/**
 * All that a CPU knows of the place where it runs. An action is only an order, for later systems to carry out,
 * so every CPU senses the world as it was when the turn began.
 */
export interface Host {
  /** Reads `PX`, `PY`, `DIR`, `HP` or `AMMO`. */
  sense(entity: Entity, register: number): number;
  scan(entity: Entity): Sighting;
  ping(entity: Entity): Bearing;
  drive(entity: Entity, way: 'forward' | 'backward'): void;
  /** A quarter turn: 1 is to the right, -1 to the left. */
  rotate(entity: Entity, quarters: 1 | -1): void;
  fire(entity: Entity): void;
  /** Told once, as the CPU stops for good. */
  halted(entity: Entity, why: Halt): void;
}

export type HostOf = (world: World) => Host;
