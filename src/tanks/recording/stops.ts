// What stops a run, and where in a turn it does.
import { type AccessKind, type CpuDetail, type CpuTracker, PC } from '../../vm/index.ts';
import { type Incident, type IncidentKind, kindOf } from './incidents.ts';
import { afterTurn, type MatchPoint, withSteps } from './match-point.ts';
import type { RunHistory } from './run-history.ts';

/** The run stops just after a word is written, and also after it is read if `onRead`. */
export interface Watchpoint {
  readonly address: number;
  readonly onRead: boolean;
}

/** Where a CPU is between two steps. A goal is asked at every step, so this is only what costs nothing to know. */
export interface CpuPosition {
  /** The index of its next instruction. */
  readonly pc: number;
  /** How many calls and interrupts are in progress. */
  readonly depth: number;
}

type Condition = (registers: readonly number[], memory: CpuDetail['memory'], frame?: number) => boolean;

/** What a run stops for. */
export interface StopConditions {
  /** By tank, and then by address: whether to stop before that instruction. */
  readonly breakpoints: readonly ReadonlyMap<number, Condition>[];
  /** By tank. */
  readonly watchpoints?: readonly (readonly Watchpoint[])[];
  /** The run stops at the end of a turn that has one of these. */
  readonly incidents: readonly IncidentKind[];
  /** The end of a move such as step over. The tank's halting ends it too. */
  readonly goal?: { readonly tank: number; readonly isReached: (cpu: CpuPosition) => boolean };
}

/** One with no more than a tank is a breakpoint. */
export interface StopCause {
  readonly tank: number;
  readonly incident?: Incident;
  /** At a watchpoint. */
  readonly access?: { readonly kind: AccessKind; readonly address: number };
  readonly isGoal?: true;
}

export interface Stop extends StopCause {
  readonly place: MatchPoint;
  /** What else would have stopped the run at the same place. */
  readonly others?: readonly StopCause[];
}

export const NO_STOPS: StopConditions = { breakpoints: [], incidents: [] };

export function isEmpty({ breakpoints, watchpoints = [], incidents, goal }: StopConditions): boolean {
  return (
    !goal &&
    incidents.length === 0 &&
    breakpoints.every(({ size }) => size === 0) &&
    watchpoints.every(({ length }) => length === 0)
  );
}

/** Only one tank's breakpoints and watchpoints. */
export function stopsOfTank({ breakpoints, watchpoints }: StopConditions, tank: number): StopConditions {
  return {
    breakpoints: breakpoints.map((conditions, other) => (other === tank ? conditions : new Map())),
    watchpoints: watchpoints?.map((words, other) => (other === tank ? words : [])),
    incidents: [],
  };
}

/** The stops that playing a turn comes to, in order: among each tank's steps, and then one at its end. */
export function stopsIn(history: RunHistory, turn: number, watch: StopConditions): Stop[] {
  const { run, trackers } = history.head;
  const { breakpoints, watchpoints, goal } = watch;
  const stops: Stop[] = [];
  const steps = trackers.map(() => 0);
  /** Those of the place that is being looked at. */
  const causes: StopCause[] = [];

  function checkWatchpoints(tank: number): void {
    if (watchpoints?.[tank]?.length && trackers[tank].access)
      causes.push(...watchedAccesses(tank, trackers[tank], watchpoints[tank]));
  }
  function checkBreakpoint(tank: number, address: number): void {
    const holds = breakpoints[tank]?.get(address);
    if (!holds) return;
    const { registers, memory } = run.detail(tank);
    if (holds(registers, memory, trackers[tank].slot)) causes.push({ tank });
  }
  function checkGoal(tank: number, pc: number): void {
    if (goal?.tank === tank && goal.isReached({ pc, depth: trackers[tank].depth }))
      causes.push({ tank, isGoal: true });
  }
  function stopAt(place: MatchPoint): void {
    const [first, ...others] = causes.splice(0);
    stops.push({ place, ...first, others });
  }

  function listen(tank: number, address: number): void {
    // A turn's first step is stopped for at the end of the turn before.
    if (steps[tank]++ === 0) return;
    checkWatchpoints(tank);
    checkBreakpoint(tank, address);
    checkGoal(tank, address);
    if (causes.length > 0)
      stopAt(withSteps(stops.at(-1)?.place ?? afterTurn(turn - 1), tank, steps[tank] - 1));
  }
  if (turn === 0) history.seekTo(0);
  const incidents = turn === 0 ? [] : history.play(turn, isEmpty(watch) ? undefined : listen).incidents;
  if (isEmpty(watch)) return stops;

  for (const incident of incidents)
    if (watch.incidents.includes(kindOf(incident))) causes.push({ tank: incident.tank, incident });
  for (const tank of steps.keys()) {
    if (steps[tank] > 0) checkWatchpoints(tank);
    const lastTurn = history.stoppedIn[tank] ?? (run.isOver ? turn : Infinity);
    if (turn === lastTurn && goal?.tank === tank) causes.push({ tank, isGoal: true });
    if (turn >= lastTurn || !(breakpoints[tank]?.size || goal)) continue;
    const { registers, interrupt } = run.detail(tank);
    // With an interrupt due, that instruction is not next. It is stopped for when the handler returns.
    if (interrupt === undefined) checkBreakpoint(tank, registers[PC]);
    checkGoal(tank, registers[PC]);
  }
  if (causes.length > 0) stopAt(afterTurn(turn));
  return stops;
}

function watchedAccesses(tank: number, tracker: CpuTracker, watchpoints: readonly Watchpoint[]): StopCause[] {
  const kind = tracker.access;
  const isWatched = (word: number): boolean =>
    watchpoints.some(({ address, onRead }) => address === word && (onRead || kind === 'write'));
  return kind
    ? tracker
        .accessed()
        .filter(isWatched)
        .map((address) => ({ tank, access: { kind, address } }))
    : [];
}
