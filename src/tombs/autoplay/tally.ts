import type { TombsEvent } from '../rules/state/events.ts';

/** How a game went. It is the JSON of `treads autoplay`. */
export interface Tally {
  /** Whether the first dungeon's boss fell. */
  won: boolean;
  trips: number;
  tripsWithDeath: number;
  wipes: number;
  gone: number;
  deepest: number;
  battles: number;
  deaths: number;
  /** Whether anyone died in the first three battles. */
  earlyDeath: boolean;
  /** How many tiers were beaten, one after another. */
  tiers: number;
  /** The highest level that a hero reached. */
  level: number;
}

const EARLY_BATTLES = 3;

/** Returns a tally, and the listener that keeps it. */
export function keepTally(): [Tally, (event: TombsEvent) => void] {
  const tally: Tally = {
    ...{ won: false, trips: 0, tripsWithDeath: 0, wipes: 0, gone: 0, deepest: 0, battles: 0 },
    ...{ deaths: 0, earlyDeath: false, tiers: 0, level: 1 },
  };
  let lastDeadlyTrip = 0;
  function note(event: TombsEvent): void {
    if (event.type === 'leftTown') tally.trips++;
    if (event.type === 'battleBegan') tally.battles++;
    if (event.type === 'wiped') tally.wipes++;
    if (event.type === 'arrived') tally.deepest = Math.max(tally.deepest, event.at.depth);
    if (event.type === 'levelled') tally.level = Math.max(tally.level, event.level);
    if (event.type === 'revival' && event.result === 'gone') tally.gone++;
    if (event.type !== 'died' || !event.target.hero) return;
    tally.deaths++;
    tally.earlyDeath ||= tally.battles <= EARLY_BATTLES;
    if (lastDeadlyTrip !== tally.trips) tally.tripsWithDeath++;
    lastDeadlyTrip = tally.trips;
  }
  return [tally, note];
}
