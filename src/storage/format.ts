import * as v from 'valibot';
import { seedFrom } from '../engine/index.ts';

/** One kind of stored value. */
export interface Format<T> {
  /** Its keys begin with this. */
  readonly name: string;
  /** What to call it in a message: "the saved match". */
  readonly title: string;
  /** The present version's shape. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** Stored with a checksum, so that damage or editing is noticed. */
  readonly checksummed?: boolean;
  /** A checksummed value that is stored with its keys sorted, which makes it quicker to open. Their order must mean nothing. */
  readonly presorted?: boolean;
  /** A value that is no use unless it is stored, and so is not kept in memory when storage refuses it. */
  readonly needsStorage?: boolean;
  /** The oldest version that was released. The default is 1. */
  readonly firstVersion?: number;
  /** Pure JSON functions, which import no game code. Each leads to the next version, from `firstVersion`. */
  readonly migrations: readonly ((data: unknown) => unknown)[];
}

export interface Envelope {
  readonly version: number;
  readonly data: unknown;
  readonly sum?: string;
}

const EnvelopeSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
  sum: v.optional(v.string()),
});

/** A value that a later version of the game stored. */
export class NewerFormatError extends Error {}

export function versionOf({ firstVersion = 1, migrations }: Format<unknown>): number {
  return firstVersion + migrations.length;
}

export function isNewer(format: Format<unknown>, stored: unknown): boolean {
  return v.is(EnvelopeSchema, stored) && stored.version > versionOf(format);
}

function withKeysSorted(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withKeysSorted);
  const parts = value as Record<string, unknown>;
  return Object.fromEntries(
    Object.keys(parts)
      .sort()
      .map((key) => [key, withKeysSorted(parts[key])]),
  );
}

/** The same text for the same JSON, in whatever order a tool has left its keys. */
export function canonical(data: unknown): string {
  return JSON.stringify(withKeysSorted(data));
}

function sumOf(text: string): string {
  return `${(seedFrom(text) >>> 0).toString(36)}-${text.length.toString(36)}`;
}

export function checksumOf(data: unknown): string {
  return sumOf(canonical(data));
}

/** Sorting is most of the work, and a `presorted` value needs it only if a tool has reordered its keys. */
function isSumOf({ presorted }: Format<unknown>, data: unknown, sum?: string): boolean {
  return (presorted && sum === sumOf(JSON.stringify(data))) || sum === checksumOf(data);
}

export function pack<T>(format: Format<T>, data: T): Envelope {
  const version = versionOf(format);
  if (!format.checksummed) return { version, data };
  const text = canonical(data);
  return { version, data: format.presorted ? JSON.parse(text) : data, sum: sumOf(text) };
}

/** Brings a stored value up to date and checks it. Any error but a `NewerFormatError` means that it is damaged. */
export function unpack<T>(format: Format<T>, stored: unknown): T {
  const { version, data, sum } = v.parse(EnvelopeSchema, stored);
  if (version > versionOf(format)) throw new NewerFormatError();
  const { firstVersion = 1 } = format;
  if (version < firstVersion) throw new Error('Its version was never released.');
  if (format.checksummed && !isSumOf(format, data, sum)) throw new Error('Its checksum is wrong.');
  const current = format.migrations
    .slice(version - firstVersion)
    .reduce((older, migrate) => migrate(older), data);
  return v.parse(format.schema, current);
}
