export type { ConsoleEntry, ConsoleLog } from './console-log.ts';
export { INCIDENT_KINDS, type Incident, type IncidentKind, kindOf } from './incidents.ts';
export { afterTurn, isMidTurn, type MatchPoint, START, stepsOf, withSteps } from './match-point.ts';
export { MatchRun, type MatchScene } from './match-run.ts';
export { type Frame, Recording } from './recording.ts';
export { listingsOf, type PlayedTurn, type Run, type Scene } from './run.ts';
export {
  isEmpty,
  NO_WATCH,
  type Search,
  type Stop,
  searchAhead,
  searchBehind,
  stopsIn,
  type Watch,
} from './stops.ts';
export type { Tape } from './tape.ts';
