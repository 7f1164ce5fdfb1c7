import type { TankEvent, TurnDiff } from '../rules/events.ts';
import type { TurnError } from '../rules/language.ts';

/** A shot, a hit, an error, a halt or an interrupt, traced to the instruction behind it. */
export interface Incident {
  readonly turn: number;
  /** The number of the tank whose instruction it was. For a hit, that is the one that fired. */
  readonly tank: number;
  /** The tank that a bullet hit. */
  readonly target?: number;
  /** Whether that hit took its last HP. */
  readonly destroys?: true;
  /** `struck` is a blow from something that runs no program. */
  readonly what: TurnError | 'END' | 'fired' | 'hit' | 'self-hit' | 'struck' | 'interrupt';
  /** For an interrupt, the number of its event. */
  readonly event?: number;
  /** The index of that instruction, or -1. For an interrupt, that of its handler. */
  readonly address: number;
  /** The turn that the instruction belongs to. For a hit, that is the turn of the shot. */
  readonly causeTurn: number;
}

/** In rising order of importance. */
export const INCIDENT_KINDS = ['error', 'shot', 'interrupt', 'hit'] as const;
export type IncidentKind = (typeof INCIDENT_KINDS)[number];

export function kindOf({ what }: Pick<Incident, 'what'>): IncidentKind {
  if (what === 'hit' || what === 'self-hit' || what === 'struck') return 'hit';
  if (what === 'interrupt') return what;
  return what === 'fired' ? 'shot' : 'error';
}

/** The turn in which each bullet in flight was fired, by its id. */
export type Shots = Map<number, number>;

/** A turn's incidents. It brings `shots` up to date. */
export function incidentsOf({ turn, events }: TurnDiff, shots: Shots): Incident[] {
  const incidents: Incident[] = [];
  for (const event of events) {
    if (event.type === 'fired') shots.set(event.bullet, turn);
    const report = reportOf(event);
    const causeTurn = (event.type === 'hit' && shots.get(event.bullet)) || turn;
    if (report) incidents.push({ turn, causeTurn, ...report });
    if (event.type === 'hit' || event.type === 'spent') shots.delete(event.bullet);
  }
  return incidents;
}

function reportOf(event: TankEvent): Omit<Incident, 'turn' | 'causeTurn'> | undefined {
  switch (event.type) {
    case 'fired':
      return { tank: event.tank, what: 'fired', address: event.address };
    case 'hit':
      return {
        tank: event.by,
        target: event.tank,
        ...(event.hp === 0 && { destroys: true }),
        what: event.by === event.tank ? 'self-hit' : 'hit',
        address: event.address,
      };
    case 'error':
      return { tank: event.tank, what: event.error, address: event.address };
    case 'halted':
      // A fault is reported as an error.
      return event.why === 'END' ? { tank: event.tank, what: 'END', address: event.address } : undefined;
    default:
      return undefined;
  }
}
