// Everything that is stored, as one file.
import * as v from 'valibot';
import { decodeFile } from '../engine/index.ts';
import { type Check, damageOf, isForeign, withDamageAside } from './contents.ts';
import { type Format, NewerFormatError, pack, unpack } from './format.ts';
import { MOD } from './formats.ts';
import { type Contents, isOf } from './keys.ts';

export const MAX_EXPORT_BYTES = 64 * 2 ** 20;
export const MAX_EXPORT_VALUES = 20_000;
/** The most that can be installed, one at a time or by an import. */
export const MAX_MODS = 32;

/** What each kind of file calls itself, so that one given to the wrong importer gets a helpful error. */
export const FILE_KINDS = {
  everything: 'Treads & Tombs: everything',
  tombs: 'Treads & Tombs: a game of the Tombs',
} as const;

/** The latest time that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

export const EXPORT_FILE: Format<{ exportedAt: number; values: Record<string, unknown> }> = {
  name: 'export',
  title: 'an export',
  schema: v.object({
    exportedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(END_OF_TIME)),
    values: v.record(v.string(), v.unknown()),
  }),
  checksummed: true,
  migrations: [],
};

export interface Export {
  readonly exportedAt: number;
  readonly contents: Contents;
}

/** The message finishes the sentence "This file…". */
export class UnreadableExport extends Error {}

/** A damaged value goes in as one that has been set aside, so that it cannot spoil the import of the rest. */
export function writeExport({ exportedAt, contents }: Export, check: Check): string {
  const values = Object.fromEntries(withDamageAside(contents, check));
  return JSON.stringify({ kind: FILE_KINDS.everything, ...pack(EXPORT_FILE, { exportedAt, values }) });
}

/** Checks a file whole. Throws an `UnreadableExport`. */
export function readExport(bytes: Uint8Array, check: Check): Export {
  if (bytes.length > MAX_EXPORT_BYTES)
    throw new UnreadableExport(`is too large: the limit is ${MAX_EXPORT_BYTES / 2 ** 20} MiB.`);
  const { exportedAt, values } = unpackFile(parse(decodeFile(bytes)));
  const contents = new Map(Object.entries(values));
  if (contents.size > MAX_EXPORT_VALUES)
    throw new UnreadableExport(`holds too much: the limit is ${MAX_EXPORT_VALUES} values.`);
  const mods = [...contents].filter(([key, stored]) => isOf(MOD, key) && !isForeign(key, stored));
  if (mods.length > MAX_MODS) throw new UnreadableExport(`holds too many mods: the limit is ${MAX_MODS}.`);
  for (const key of contents.keys()) {
    const damaged = damageOf(key, contents, check);
    if (damaged) throw new UnreadableExport(`has a damaged part: ${damaged.title} (${key.slice(0, 80)}).`);
  }
  return { exportedAt, contents };
}

const FileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ kind: v.literal(FILE_KINDS.everything) }),
);

function parse(text: string): unknown {
  const file = v.safeParse(FileSchema, text);
  if (file.success) return file.output;
  if (text.includes(FILE_KINDS.everything)) throw new UnreadableExport('is damaged or cut short.');
  if (text.includes(FILE_KINDS.tombs))
    throw new UnreadableExport(
      'is a backup of the Tombs alone. Open the Tombs, and choose “Import a backup” on its title screen.',
    );
  throw new UnreadableExport(text.trim() ? 'is not a file that “Export everything” made.' : 'is empty.');
}

function unpackFile(file: unknown): v.InferOutput<typeof EXPORT_FILE.schema> {
  try {
    return unpack(EXPORT_FILE, file);
  } catch (error) {
    throw new UnreadableExport(
      error instanceof NewerFormatError
        ? 'is from a newer version of the game. Update this one first.'
        : 'is damaged, or has been edited: its checksum does not match.',
    );
  }
}
