import type { Stored, TANK_MATCH } from '../../../storage/index.ts';
import type { TankEvent, TurnDiff } from '../../index.ts';

export type ConsoleLog = Stored<typeof TANK_MATCH>['console'];
export type ConsoleEntry = ConsoleLog['entries'][number];

export const MAX_ENTRIES = 200;
/** How far back a repeat is looked for. A loop of a few shots and errors then stays a few lines. */
const LOOK_BACK = 8;

export const EMPTY_LOG: ConsoleLog = { entries: [], dropped: 0 };

type Report = Pick<ConsoleEntry, 'side' | 'what' | 'address'>;

/** A hit is reported under the side that fired, since that is whose line it links to. */
function reportOf(event: TankEvent): Report | undefined {
  switch (event.type) {
    case 'fired':
      return { side: event.side, what: 'fired', address: event.address };
    case 'hit':
      return { side: event.by, what: event.by === event.side ? 'self-hit' : 'hit', address: event.address };
    case 'error':
      return { side: event.side, what: event.error, address: event.address };
    case 'halted':
      // A fault is reported as an error.
      return event.why === 'END' ? { side: event.side, what: 'END', address: event.address } : undefined;
    default:
      return undefined;
  }
}

export function isHit({ what }: Report): boolean {
  return what === 'hit' || what === 'self-hit';
}

/** The log with one more turn in it. Repeats are counted, and the oldest entries make way. */
export function logTurn(log: ConsoleLog, { turn, events }: TurnDiff): ConsoleLog {
  const reports = events.flatMap((event) => reportOf(event) ?? []);
  if (reports.length === 0) return log;

  const entries = [...log.entries];
  for (const report of reports) {
    const at = repeatOf(report, entries);
    if (at === undefined) entries.push({ ...report, firstTurn: turn, lastTurn: turn, count: 1 });
    else entries[at] = { ...entries[at], lastTurn: turn, count: entries[at].count + 1 };
  }
  const dropped = entries.splice(0, Math.max(0, entries.length - MAX_ENTRIES)).length;
  return { entries, dropped: log.dropped + dropped };
}

/** Nothing is merged across a hit, so the log still tells the match in order. */
function repeatOf(report: Report, entries: readonly ConsoleEntry[]): number | undefined {
  for (
    let at = entries.length - 1;
    at >= Math.max(0, entries.length - LOOK_BACK) && !isHit(entries[at]);
    at--
  ) {
    const { side, what, address } = entries[at];
    if (side === report.side && what === report.what && address === report.address) return at;
  }
  return undefined;
}
