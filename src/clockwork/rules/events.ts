import type { TurnError } from '../../tanks/index.ts';
import type { Point } from '../../tombs/rules/index.ts';
import type { Halt } from '../../vm/index.ts';
import type { Ending } from './state.ts';

/** `address` is the index of an instruction. A ray begins on the scout's tile, and crosses `tiles` more. */
export type ScoutEvent =
  | { type: 'scoutMoved'; to: Point }
  | { type: 'scoutScanned'; tiles: number; distance: number; found: number }
  | { type: 'scoutPinged'; target: Point }
  | { type: 'scoutFired'; tiles: number; stunned: boolean; address: number }
  | { type: 'scoutKicked'; hp: number }
  /** `isHandled` marks a bump that the program has a handler for. */
  | { type: 'scoutErred'; error: TurnError; address: number; isHandled?: true }
  | { type: 'scoutHalted'; why: Halt; address: number }
  | { type: 'scoutStopped'; ending: Ending };

export function scoutEventsIn(events: readonly { readonly type: string }[]): ScoutEvent[] {
  return events.filter((event): event is ScoutEvent => event.type.startsWith('scout'));
}
