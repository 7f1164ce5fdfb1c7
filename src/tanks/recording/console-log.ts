import { type Incident, kindOf } from './incidents.ts';

/** The first of a run of like incidents. */
export interface ConsoleEntry {
  readonly first: Incident;
  readonly lastTurn: number;
  readonly count: number;
}

export interface ConsoleLog {
  readonly entries: readonly ConsoleEntry[];
  /** How many older entries have made way. */
  readonly dropped: number;
}

export const MAX_ENTRIES = 200;
/** How far back a repeat is looked for. A loop of a few shots and errors then stays a few lines. */
const LOOK_BACK = 8;
/** What a repeat has in common with the first. */
const REPEATED = ['tank', 'what', 'address', 'event'] as const;

export const EMPTY_LOG: ConsoleLog = { entries: [], dropped: 0 };

/** The log with one more turn in it. Repeats are counted, and the oldest entries make way. */
export function logTurn(log: ConsoleLog, incidents: readonly Incident[]): ConsoleLog {
  if (incidents.length === 0) return log;

  const entries = log.entries.slice();
  for (const incident of incidents) {
    const at = repeatOf(incident, entries);
    if (at === undefined) entries.push({ first: incident, lastTurn: incident.turn, count: 1 });
    else entries[at] = { first: entries[at].first, lastTurn: incident.turn, count: entries[at].count + 1 };
  }
  const dropped = entries.splice(0, Math.max(0, entries.length - MAX_ENTRIES)).length;
  return { entries, dropped: log.dropped + dropped };
}

/** Nothing is merged across a hit, so the log still tells the match in order. */
function repeatOf(incident: Incident, entries: readonly ConsoleEntry[]): number | undefined {
  for (let at = entries.length - 1; at >= Math.max(0, entries.length - LOOK_BACK); at--) {
    const { first } = entries[at];
    if (kindOf(first) === 'hit') break;
    if (REPEATED.every((field) => first[field] === incident[field])) return at;
  }
  return undefined;
}
