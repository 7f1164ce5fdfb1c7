// Checks and merges the whole of storage, for exports and imports.
import { formatOf } from './catalogue.ts';
import { canonical, checksumOf, type Format, isNewer, NewerFormatError, unpack } from './format.ts';
import { CLASS, TOMBS_MAP, TOMBS_SAVE } from './formats.ts';
import { asideKey, type Contents, idOf, isOf } from './keys.ts';

/** A game's own check of a value that has the right shape. It throws if the game could not use it. */
export type Check = (key: string, contents: Contents) => void;

export const NO_CHECK: Check = () => {};

/** Whether this version cannot read a value: it has been set aside as damaged, or a newer version stored it. */
export function isForeign(key: string, stored: unknown): boolean {
  const format = formatOf(key);
  return !format || isNewer(format, stored);
}

/** The value's format, if the value is damaged. */
export function damageOf(key: string, contents: Contents, check: Check): Format<unknown> | undefined {
  const format = formatOf(key);
  if (!format) return undefined;
  try {
    const { id = idOf(key) } = unpack(format, contents.get(key)) as { id?: unknown };
    // A map's id is its dungeon's, and its key is its checksum.
    if (id !== idOf(key) && format !== TOMBS_MAP) return format;
    check(key, contents);
    return undefined;
  } catch (error) {
    return error instanceof NewerFormatError ? undefined : format;
  }
}

/** The same value always goes to the same key, so that exports and imports do not pile up copies. */
function aside(key: string, stored: unknown): [string, unknown] {
  return [asideKey(key, checksumOf(stored ?? null)), stored];
}

export function withDamageAside(contents: Contents, check: Check): Contents {
  return new Map(
    [...contents].map(([key, stored]) =>
      damageOf(key, contents, check) ? aside(key, stored) : [key, stored],
    ),
  );
}

/** `top` wins, and a key there with no value is a removal. A foreign value that would be lost is set aside. */
export function layOver(bottom: Contents, top: Contents): Contents {
  const covered = [...bottom].filter(
    ([key, stored]) =>
      top.has(key) && isForeign(key, stored) && canonical(stored) !== canonical(top.get(key)),
  );
  const all = new Map([...bottom, ...top, ...covered.map(([key, stored]) => aside(key, stored))]);
  return new Map([...all].filter(([, stored]) => stored !== undefined));
}

/** The same without the class on the tournament screen, which is other people's work. */
export function withoutClass(contents: Contents): Contents {
  const aside = asideKey(CLASS.name, '');
  return new Map([...contents].filter(([key]) => !isOf(CLASS, key) && !key.startsWith(aside)));
}

/** What is stored after an import. The player was never shown what this version cannot read, so that stays. */
export function afterImport(old: Contents, imported: Contents): Contents {
  const sorted = [...withDamageAside(old, NO_CHECK)];
  const needsMaps = sorted.some(([key, stored]) => isOf(TOMBS_SAVE, key) && isForeign(key, stored));
  const kept = sorted.filter(
    ([key, stored]) => isForeign(key, stored) || (needsMaps && isOf(TOMBS_MAP, key)),
  );
  return layOver(new Map(kept), imported);
}
