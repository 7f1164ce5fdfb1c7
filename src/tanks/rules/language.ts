// What a tank adds to the CPU's own language. Clockwork's scout is programmed in the same words.

import type { Entity } from '../../engine/index.ts';
import type { Host, InterruptEvent, NamedValue, Register } from '../../vm/index.ts';
import type { Point } from './arena.ts';

// These come first so that the bundler inlines them. The registers' numbers follow the CPU's own.
export const PX = 12;
export const PY = 13;
export const DIR = 14;
export const HP = 15;
export const AMMO = 16;
export const TURN = 17;
export const EDIR = 18;
export const ID = 19;

/** Places in `INTERRUPTS`. */
export const HIT = 0;
export const BUMP = 1;

export const EMPTY = 0;
export const WALL = 1;
export const ENEMY = 2;
export const DOOR = 3;
/** A teammate. */
export const ALLY = 4;

export const SENSORS: readonly Register[] = [
  { name: 'PX', summary: 'Your column: 0 is the left edge.', changedBy: 'Use MOV_F or MOV_B to move.' },
  { name: 'PY', summary: 'Your row: 0 is the top.', changedBy: 'Use MOV_F or MOV_B to move.' },
  {
    name: 'DIR',
    summary: 'The way you face: EAST, SOUTH, WEST or NORTH.',
    changedBy: 'Use ROT_L or ROT_R to turn.',
    isDirection: true,
  },
  { name: 'HP', summary: 'How many more hits you can take.', changedBy: 'Only a hit changes it.' },
  {
    name: 'AMMO',
    summary: '1 if you can fire, 0 while your bullet is in flight.',
    changedBy: 'It comes back when your bullet is gone.',
  },
  {
    name: 'TURN',
    summary: 'The turn being played, from 1.',
    extended: true,
    changedBy: 'It goes up by itself.',
  },
  {
    name: 'EDIR',
    summary: 'The way the enemy faced at your last PING.',
    extended: true,
    changedBy: 'Use PING to bring it up to date.',
    isDirection: true,
  },
  {
    name: 'ID',
    summary: 'Your number within your team, from 0.',
    extended: true,
    changedBy: 'It never changes.',
  },
];

export const INTERRUPTS: readonly InterruptEvent[] = [
  { name: 'HIT', summary: 'A turn in which you lost HP.' },
  { name: 'BUMP', summary: 'A turn that ended in ERR: WALL or ERR: TANK.' },
];

export const NAMED_VALUES: readonly NamedValue[] = [
  { name: 'EMPTY', value: EMPTY, summary: 'SCAN saw nothing.' },
  { name: 'WALL', value: WALL, summary: 'SCAN saw a wall.' },
  { name: 'ENEMY', value: ENEMY, summary: 'SCAN saw the enemy.' },
  { name: 'DOOR', value: DOOR, summary: 'SCAN saw a door. Only a clockwork scout, in the Tombs, meets one.' },
  { name: 'ALLY', value: ALLY, summary: 'SCAN saw a teammate.' },
  { name: 'EAST', value: 0, summary: 'DIR when you face right.', mistakenFor: 'RIGHT' },
  { name: 'SOUTH', value: 1, summary: 'DIR when you face down.', mistakenFor: 'DOWN' },
  { name: 'WEST', value: 2, summary: 'DIR when you face left.', mistakenFor: 'LEFT' },
  { name: 'NORTH', value: 3, summary: 'DIR when you face up.', mistakenFor: 'UP' },
];

/** What a turn can go wrong with, by the number that `Processor.error` holds. Saves hold those numbers. */
export const ERRORS = [null, 'WALL', 'TANK', 'AMMO', 'LOOP', 'STACK', 'DIV0', 'ADDR'] as const;
export type TurnError = NonNullable<(typeof ERRORS)[number]>;
export const ERROR_CODES = { WALL: 1, TANK: 2, AMMO: 3 } as const;

export interface Sighting {
  readonly distance: number;
  /** `EMPTY`, `WALL`, `ENEMY`, `DOOR` or `ALLY`. */
  readonly type: number;
}

/** A bullet on its way. Both numbers are 0 where there is none. */
export interface Threat {
  readonly distance: number;
  readonly facing: number;
}

export const NO_THREAT: Threat = { distance: 0, facing: 0 };

/**
 * What the actions need of an arena or a maze. `drive`, `rotate`, `fire` and `send` only leave orders for later systems,
 * so every program senses the world as it was when the turn began.
 */
export interface VehicleHost extends Host {
  scan(entity: Entity): Sighting;
  ping(entity: Entity): Point;
  spot(entity: Entity): Threat;
  drive(entity: Entity, way: 'forward' | 'backward'): void;
  /** A quarter turn: 1 is to the right, -1 to the left. */
  rotate(entity: Entity, quarters: 1 | -1): void;
  fire(entity: Entity): void;
  send(entity: Entity, word: number): void;
  /** The radio word of the teammate with this `ID`, or 0. */
  receive(entity: Entity, id: number): number;
}
