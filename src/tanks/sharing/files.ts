import type { Ruleset } from '../../engine/index.ts';
import { decodeText, fileNameOf, TextFileError } from '../../vm/index.ts';
import { fromSharedJson, MAX_SHARED_BYTES, type SharedItem, toSharedJson } from './shared-item.ts';
import { SharingError } from './sharing-error.ts';

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

const pretty = (json: unknown): string => `${JSON.stringify(json, null, 2)}\n`;

/** A shared item as a file. A program and an arena are the plain files that the command line reads too. */
export function fileOf(ruleset: Ruleset, item: SharedItem): TextFile {
  if (item.kind === 'program') return { name: fileNameOf(item), text: item.source };
  if (item.kind === 'arena') return { name: `${item.arena.name}.json`, text: pretty(item.arena) };
  if (item.kind === 'melee')
    return {
      name: `Melee on ${item.melee.arena.name}.match.json`,
      text: pretty(toSharedJson(ruleset, item)),
    };
  const { blue, red } = item.duel.names;
  return { name: `${blue} v ${red}.match.json`, text: pretty(toSharedJson(ruleset, item)) };
}

/** Throws a `SharingError` that names the cause. */
export function readMatchFile(ruleset: Ruleset, bytes: Uint8Array): SharedItem {
  try {
    return fromSharedJson(ruleset, decodeText(bytes, MAX_SHARED_BYTES));
  } catch (error) {
    throw error instanceof TextFileError ? new SharingError(error.message) : error;
  }
}
