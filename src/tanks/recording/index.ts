export type { ConsoleEntry, ConsoleLog } from './console-log.ts';
export { INCIDENT_KINDS, type Incident, type IncidentKind, kindOf } from './incidents.ts';
export { afterTurn, isMidTurn, type MatchPoint, START, stepsOf, withSteps } from './match-point.ts';
export { MatchRun, type MatchState } from './match-run.ts';
export { type Frame, Recording } from './recording.ts';
export { listingsOf, type PlayedTurn, type Run, type RunState } from './run.ts';
export type { RunHistory } from './run-history.ts';
export { type Search, searchAhead, searchBehind } from './searches.ts';
export {
  afterSteps,
  type Ending,
  lastPlaceAfter,
  RECORDED_STEP_LIMIT,
  STEPS_PER_SLICE,
  type StandaloneResult,
  StandaloneRun,
  type StandaloneSpec,
  type StandaloneState,
  stepsAt,
} from './standalone-run.ts';
export {
  type CpuPosition,
  isEmpty,
  NO_STOPS,
  type Stop,
  type StopCause,
  type StopConditions,
  stopsIn,
  stopsOfTank,
  type Watchpoint,
} from './stops.ts';
export type { Write } from './turn-trace.ts';
