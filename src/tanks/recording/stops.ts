// Running to a breakpoint, in either direction.
import { PC } from '../../vm/index.ts';
import { type Incident, type IncidentKind, kindOf } from './incidents.ts';
import { afterTurn, type MatchPoint, stepsOf, withSteps } from './match-point.ts';
import type { Tape } from './tape.ts';

/** What a run stops for. */
export interface Watch {
  /** By tank, and then by address: whether to stop before that instruction, given the tank's registers. */
  readonly breakpoints: readonly ReadonlyMap<number, (registers: readonly number[]) => boolean>[];
  /** The run stops at the end of a turn that has one of these. */
  readonly incidents: readonly IncidentKind[];
}

export interface StopCause {
  readonly tank: number;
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

export const NO_WATCH: Watch = { breakpoints: [], incidents: [] };

export function isEmpty({ breakpoints, incidents }: Watch): boolean {
  return incidents.length === 0 && breakpoints.every(({ size }) => size === 0);
}

export function* searchAhead(tape: Tape, from: MatchPoint, watch: Watch): Search {
  const isAhead = ({ place, tank }: Stop): boolean =>
    place.turn > from.turn || stepsOf(place, tank) > stepsOf(from, tank);
  for (let turn = from.turn + 1; !tape.endsBy(turn - 1); turn++) {
    const stop = stopsIn(tape, turn, watch).find(isAhead);
    if (stop) return stop;
    yield turn;
  }
  return undefined;
}

/** A match only plays forward, so this goes through the stretch after each keyframe, the latest first. */
export function* searchBehind(tape: Tape, from: MatchPoint, watch: Watch): Search {
  const isBehind = ({ place }: Stop): boolean => {
    if (place.turn !== from.turn) return place.turn < from.turn;
    // A stop among a tank's instructions is ordered by that tank's count, and one between turns is before them all.
    const tank = Math.max(0, ...Object.keys(place.steps).map(Number));
    const [there, here] = [stepsOf(place, tank), stepsOf(from, tank)];
    return there < here || (there === here && Object.keys(from.steps).some((later) => Number(later) > tank));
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

/** The stops that playing a turn comes to, in order: among each tank's instructions, and then one at its end. */
export function stopsIn(tape: Tape, turn: number, watch: Watch): Stop[] {
  const { run } = tape.head;
  const breaks = (tank: number, address: number): boolean =>
    watch.breakpoints[tank]?.get(address)?.(run.detail(tank).registers) ?? false;

  const stops: Stop[] = [];
  const steps = run.listings.map(() => 0);
  function listen(tank: number, address: number): void {
    // A turn's first instruction is stopped for at the end of the turn before.
    if (steps[tank] > 0 && breaks(tank, address))
      stops.push({ tank, place: withSteps(stops.at(-1)?.place ?? afterTurn(turn - 1), tank, steps[tank]) });
    steps[tank]++;
  }
  if (turn === 0) tape.windTo(0);
  const incidents = turn === 0 ? [] : tape.play(turn, listen).incidents;

  const isAtBreakpoint = (tank: number): boolean =>
    watch.breakpoints[tank]?.size > 0 &&
    !run.isOver &&
    turn < (tape.stoppedIn[tank] ?? Infinity) &&
    breaks(tank, run.detail(tank).registers[PC]);
  const [first, ...others]: StopCause[] = [
    ...incidents
      .filter((incident) => watch.incidents.includes(kindOf(incident)))
      .map((incident) => ({ tank: incident.tank, incident })),
    ...[...steps.keys()].filter(isAtBreakpoint).map((tank) => ({ tank })),
  ];
  if (first) stops.push({ place: afterTurn(turn), ...first, others });
  return stops;
}
