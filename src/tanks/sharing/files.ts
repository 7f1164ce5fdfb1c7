import type { Ruleset } from '../../engine/index.ts';
import { decodeText, TextFileError } from '../../vm/index.ts';
import { MAX_PARCEL_BYTES, type Parcel, unwrap, wrap } from './parcel.ts';
import { SharingError } from './sharing-error.ts';

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

const pretty = (json: unknown): string => `${JSON.stringify(json, null, 2)}\n`;

/** A parcel as a file. A program and an arena are the plain files that the command line reads too. */
export function fileOf(ruleset: Ruleset, parcel: Parcel): TextFile {
  if (parcel.kind === 'program')
    return { name: `${parcel.name.replace(/\.asm$/i, '')}.asm`, text: parcel.source };
  if (parcel.kind === 'arena') return { name: `${parcel.arena.name}.json`, text: pretty(parcel.arena) };
  const { blue, red } = parcel.duel.names;
  return { name: `${blue} v ${red}.match.json`, text: pretty(wrap(ruleset, parcel)) };
}

/** Throws a `SharingError` that names the cause. */
export function readMatchFile(ruleset: Ruleset, bytes: Uint8Array): Parcel {
  try {
    return unwrap(ruleset, decodeText(bytes, MAX_PARCEL_BYTES));
  } catch (error) {
    throw error instanceof TextFileError ? new SharingError(error.message) : error;
  }
}
