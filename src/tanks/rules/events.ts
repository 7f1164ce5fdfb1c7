import type { EventSink, World } from '../../engine/index.ts';
import type { Facing } from '../../grid/index.ts';
import type { Halt, TurnError } from '../../vm/index.ts';
import type { Point, Pose, Side } from './arena.ts';
import type { Outcome } from './state.ts';

/** `address` is the index of an instruction, `bullet` is a stable entity id, and `at` is a bullet's last pose. */
export type TankEvent =
  | { type: 'scanned'; side: Side; from: Pose; distance: number; found: number }
  | { type: 'pinged'; side: Side; from: Point; target: Point }
  | { type: 'turned'; side: Side; quarters: number }
  | { type: 'moved'; side: Side; from: Point; to: Point }
  | { type: 'fired'; side: Side; bullet: number; from: Pose; address: number }
  | { type: 'flew'; side: Side; bullet: number; from: Point; facing: Facing }
  | { type: 'spent'; side: Side; bullet: number; at: Pose; against: 'wall' | 'bullet' }
  | { type: 'hit'; side: Side; by: Side; bullet: number; address: number; at: Pose; hp: number }
  | { type: 'error'; side: Side; error: TurnError; address: number }
  | { type: 'halted'; side: Side; why: Halt; address: number }
  | ({ type: 'ended' } & Outcome);

/** One turn's events, in the order that they happened. */
export interface TurnDiff {
  readonly turn: number;
  readonly events: readonly TankEvent[];
}

export function tankEventsOf(world: World): EventSink<TankEvent> {
  return world.events;
}
