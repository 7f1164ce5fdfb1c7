// Running to a breakpoint, in either direction.
import { PC } from '../../vm/index.ts';
import { type Incident, type IncidentKind, kindOf } from './incidents.ts';
import { afterTurn, type MatchPoint, stepsOf, withSteps } from './match-point.ts';
import type { RunHistory } from './run-history.ts';

/** What a run stops for. */
export interface StopConditions {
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

export const NO_STOPS: StopConditions = { breakpoints: [], incidents: [] };

export function isEmpty({ breakpoints, incidents }: StopConditions): boolean {
  return incidents.length === 0 && breakpoints.every(({ size }) => size === 0);
}

export function* searchAhead(history: RunHistory, from: MatchPoint, watch: StopConditions): Search {
  const isAhead = ({ place, tank }: Stop): boolean =>
    place.turn > from.turn || stepsOf(place, tank) > stepsOf(from, tank);
  for (let turn = from.turn + 1; !history.endsBy(turn - 1); turn++) {
    const stop = stopsIn(history, turn, watch).find(isAhead);
    if (stop) return stop;
    yield turn;
  }
  return undefined;
}

/** A match only plays forward, so this goes through the stretch after each keyframe, the latest first. */
export function* searchBehind(history: RunHistory, from: MatchPoint, watch: StopConditions): Search {
  const isBehind = ({ place }: Stop): boolean => {
    if (place.turn !== from.turn) return place.turn < from.turn;
    // A stop among a tank's instructions is ordered by that tank's count, and one between turns is before them all.
    const tank = Math.max(0, ...Object.keys(place.steps).map(Number));
    const [there, here] = [stepsOf(place, tank), stepsOf(from, tank)];
    return there < here || (there === here && Object.keys(from.steps).some((later) => Number(later) > tank));
  };
  for (let last = history.reach(from.turn + 1); last > 0; ) {
    const key = history.keyTurn(last - 1);
    let stop: Stop | undefined;
    for (let turn = key + 1; turn <= last; turn++)
      stop = stopsIn(history, turn, watch).findLast(isBehind) ?? stop;
    if (stop) return stop;
    last = key;
    yield key;
  }
  return stopsIn(history, 0, watch).findLast(isBehind);
}

/** The stops that playing a turn comes to, in order: among each tank's instructions, and then one at its end. */
export function stopsIn(history: RunHistory, turn: number, watch: StopConditions): Stop[] {
  const { run } = history.head;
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
  if (turn === 0) history.seekTo(0);
  const incidents = turn === 0 ? [] : history.play(turn, listen).incidents;

  const isAtBreakpoint = (tank: number): boolean =>
    watch.breakpoints[tank]?.size > 0 &&
    !run.isOver &&
    turn < (history.stoppedIn[tank] ?? Infinity) &&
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
