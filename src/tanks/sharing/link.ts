import type { Ruleset } from '../../engine/index.ts';
import { decodeBytes, encodeBytes } from './base62.ts';
import { compress, decompress } from './compression.ts';
import { decodeEnvelope, encodeEnvelope, MAX_CODE_LENGTH } from './envelope.ts';
import { fromSharedJson, programsIn, type SharedItem, toSharedJson } from './shared-item.ts';
import { SharingError } from './sharing-error.ts';

/** A new version needs its own fixtures, and `readLink` must still read the old ones. */
const NEWEST_VERSION = 3;

/** Version 2 adds C, and 3 melees. A link with neither is of version 1, which every release opens. */
function versionFor(item: SharedItem): number {
  if (item.kind === 'melee') return 3;
  return programsIn(item).some(({ syntax }) => syntax === 'c') ? 2 : 1;
}

/** Enough for the longest code with every character escaped. No more of a text than this is looked at. */
const MAX_TEXT_LENGTH = 8 * MAX_CODE_LENGTH;

/** A link to the game at `page`. Throws a `SharingError` if it would be too long. */
export function makeLink(ruleset: Ruleset, item: SharedItem, page: string): string {
  const body = encodeBytes(compress(JSON.stringify(toSharedJson(ruleset, item))));
  return `${page.replace(/[?#].*/s, '')}#/shared/${encodeEnvelope({ version: versionFor(item), body })}`;
}

/** Opens the first link in a text, whichever host it names. Throws a `SharingError` that names the cause. */
export function readLink(ruleset: Ruleset, text: string): SharedItem {
  const { version, body } = decodeEnvelope(codeIn(text.slice(0, MAX_TEXT_LENGTH)));
  if (version < 1 || version > NEWEST_VERSION) {
    throw new SharingError(
      'This link was made by a newer version of the game. Reload the page, or open it in the copy that made it.',
    );
  }
  return fromSharedJson(ruleset, decompress(decodeBytes(body)));
}

/** Removes what mail and chat apps add: escapes, even of escapes, and line breaks, quote marks and brackets. */
function codeIn(text: string): string {
  const plain = text
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[^A-Za-z\d#/]/g, '');
  const found = /#\/*shared\/(.*)/i.exec(plain);
  if (!found) throw new SharingError('There is no link to a program, an arena or a match in this.');
  return found[1].replace(/[#/]/g, '');
}
