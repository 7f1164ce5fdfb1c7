import type { EventSink, World } from '../../engine/index.ts';
import type { Facing } from '../../grid/index.ts';
import type { Halt } from '../../vm/index.ts';
import type { Point, Pose } from './arena.ts';
import type { TurnError } from './language.ts';
import type { Outcome } from './state.ts';

/**
 * `tank` and `by` are tanks' numbers. In a bullet's events `tank` fired it, except in `hit`, where `by` did.
 * `address` is the index of an instruction, `bullet` is a stable entity id, and `at` is a bullet's last pose.
 */
export type TankEvent =
  | { type: 'scanned'; tank: number; from: Pose; distance: number; found: number }
  | { type: 'pinged'; tank: number; from: Point; target: Point }
  | { type: 'spotted'; tank: number; from: Point; distance: number; facing: number }
  | { type: 'moved'; tank: number; from: Point; to: Point }
  | { type: 'fired'; tank: number; bullet: number; from: Pose; address: number }
  | { type: 'flew'; tank: number; bullet: number; from: Point; facing: Facing }
  | { type: 'spent'; tank: number; bullet: number; at: Pose; against: 'wall' | 'bullet' | 'body' }
  | { type: 'hit'; tank: number; by: number; bullet: number; address: number; at: Pose; hp: number }
  | { type: 'error'; tank: number; error: TurnError; address: number }
  | { type: 'halted'; tank: number; why: Halt; address: number }
  | ({ type: 'ended' } & Outcome);

/** One turn's events, in the order that they happened. */
export interface TurnDiff {
  readonly turn: number;
  readonly events: readonly TankEvent[];
}

export function tankEventsOf(world: World): EventSink<TankEvent> {
  return world.events;
}
