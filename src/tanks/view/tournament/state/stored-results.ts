import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { checksum, type KnownResults } from '../../../tournament/index.ts';
import type { StoredClass } from './class-store.ts';

export type StoredResults = NonNullable<StoredClass['results']>;

/** Their results take about 1.5 MB when stored. */
export const MAX_KEPT_MATCHES = 1_000_000;

const sumOf = ({ terms, programs, matches, bytes }: Omit<StoredResults, 'sum'>): string =>
  checksum(JSON.stringify([terms, programs, matches, bytes]));

/** Nothing, if there are too many. */
export function packResults({ terms, programs, results }: KnownResults): StoredResults | undefined {
  const { winners, turns, places, hits } = results;
  const matches = turns.length;
  if (matches > MAX_KEPT_MATCHES) return undefined;
  // Like bytes lie together, which deflates best.
  const all = new Uint8Array(3 * matches + places.length + hits.length);
  all.set(winners);
  all.set(turns, matches);
  all.set(
    turns.map((count) => count >> 8),
    2 * matches,
  );
  all.set(places, 3 * matches);
  all.set(hits, 3 * matches + places.length);
  const bytes = btoa(strFromU8(deflateSync(all, { level: 1 }), true));
  const stored = { terms, programs: [...programs], matches, bytes };
  return { ...stored, sum: sumOf(stored) };
}

/** Nothing, if they are damaged: they can be played again. */
export function unpackResults(stored: StoredResults): KnownResults | undefined {
  const { terms, programs, matches, bytes, sum } = stored;
  if (sum !== sumOf(stored)) return undefined;
  const all = inflateSync(strToU8(atob(bytes), true));
  const turns = new Uint16Array(matches).map((_, at) => all[matches + at] | (all[2 * matches + at] << 8));
  const hitsAt = (3 * matches + all.length) / 2;
  return {
    terms,
    programs,
    results: {
      winners: all.slice(0, matches),
      turns,
      places: all.slice(3 * matches, hitsAt),
      hits: all.slice(hitsAt),
    },
  };
}
