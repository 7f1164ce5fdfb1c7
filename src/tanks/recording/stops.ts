// Running to a breakpoint, in either direction.
import { PC } from '../../vm/index.ts';
import { SIDES, type Side } from '../rules/arena.ts';
import { type Incident, type IncidentKind, kindOf } from './incidents.ts';
import { afterTurn, type BySide, bySide, type MatchPoint } from './match-point.ts';
import type { Tape } from './tape.ts';

/** What a run stops for. */
export interface Watch {
  /** By address: whether to stop before that instruction, given the tank's registers. */
  readonly breakpoints: BySide<ReadonlyMap<number, (registers: readonly number[]) => boolean>>;
  /** The run stops at the end of a turn that has one of these. */
  readonly incidents: readonly IncidentKind[];
}

export interface StopCause {
  readonly side: Side;
  /** Missing at a breakpoint. */
  readonly incident?: Incident;
}

export interface Stop extends StopCause {
  readonly place: MatchPoint;
  /** What else would have stopped the run at the same place. */
  readonly others?: readonly StopCause[];
}

/** Yields the turn that it has got to, so that its caller can spread the work. Returns the stop, if there is one. */
export type Search = Generator<number, Stop | undefined>;

export const NO_WATCH: Watch = { breakpoints: bySide(() => new Map()), incidents: [] };

export function isEmpty({ breakpoints, incidents }: Watch): boolean {
  return incidents.length === 0 && SIDES.every((side) => breakpoints[side].size === 0);
}

export function* searchAhead(tape: Tape, from: MatchPoint, watch: Watch): Search {
  const isAhead = ({ place, side }: Stop): boolean => place.turn > from.turn || place[side] > from[side];
  for (let turn = from.turn + 1; !tape.endsBy(turn - 1); turn++) {
    const stop = stopsIn(tape, turn, watch).find(isAhead);
    if (stop) return stop;
    yield turn;
  }
  return undefined;
}

/** A match only plays forward, so this goes through the stretch after each keyframe, the latest first. */
export function* searchBehind(tape: Tape, from: MatchPoint, watch: Watch): Search {
  const isBehind = ({ place, side }: Stop): boolean => {
    if (place.turn !== from.turn) return place.turn < from.turn;
    if (side === 'red' && place.red > 0) return place.red < from.red;
    return place.blue < from.blue || (place.blue === from.blue && from.red > 0);
  };
  for (let last = tape.reach(from.turn + 1); last > 0; ) {
    const key = tape.keyTurn(last - 1);
    let stop: Stop | undefined;
    for (let turn = key + 1; turn <= last; turn++)
      stop = stopsIn(tape, turn, watch).findLast(isBehind) ?? stop;
    if (stop) return stop;
    last = key;
    yield key;
  }
  return stopsIn(tape, 0, watch).findLast(isBehind);
}

/** The stops that playing a turn comes to, in order: among Blue's instructions, among Red's, and one at its end. */
export function stopsIn(tape: Tape, turn: number, watch: Watch): Stop[] {
  const { run } = tape.head;
  const breaks = (side: Side, address: number): boolean =>
    watch.breakpoints[side].get(address)?.(run.detail(side).registers) ?? false;

  const stops: Stop[] = [];
  const steps = { blue: 0, red: 0 };
  function listen(side: Side, address: number): void {
    // A turn's first instruction is stopped for at the end of the turn before.
    if (steps[side] > 0 && breaks(side, address))
      stops.push({ side, place: { ...(stops.at(-1)?.place ?? afterTurn(turn - 1)), [side]: steps[side] } });
    steps[side]++;
  }
  if (turn === 0) tape.windTo(0);
  const incidents = turn === 0 ? [] : tape.play(turn, listen).incidents;

  const isAtBreakpoint = (side: Side): boolean =>
    watch.breakpoints[side].size > 0 &&
    !run.isOver &&
    turn < (tape.haltedIn[side] ?? Infinity) &&
    breaks(side, run.detail(side).registers[PC]);
  const [first, ...others]: StopCause[] = [
    ...incidents
      .filter((incident) => watch.incidents.includes(kindOf(incident)))
      .map((incident) => ({ side: incident.side, incident })),
    ...SIDES.filter(isAtBreakpoint).map((side) => ({ side })),
  ];
  if (first) stops.push({ place: afterTurn(turn), ...first, others });
  return stops;
}
