import type { TankEvent } from '../../index.ts';
import type { Frame } from '../../recording/index.ts';
import type { Exercise } from '../state/exercise.ts';
import type { Team } from '../state/teams.ts';
import type { Flight } from './turn-animation.ts';

/** One instant of a turn: all that an actor needs to draw itself. */
export interface Moment {
  readonly frame: Frame;
  readonly exercise?: Exercise;
  readonly teams?: readonly Team[];
  /** The tank whose program is on show. */
  readonly chosen?: number;
  readonly events: readonly TankEvent[];
  readonly flights: readonly Flight[];
  /** How far through the turn it is, from 0 to 1. */
  readonly time: number;
  /** Pixels to a tile. */
  readonly scale: number;
}
