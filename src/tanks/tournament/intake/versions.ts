// What a name says of which version of a student's work it is.
import { wordsOf } from './generic-names.ts';

const EARLIER = 'old|copy|backup|draft|original';
const LATER = 'new|final|latest|late|fixed|corrected|updated|revised|resubmitted|resubmissions?';
const NOT_THEIRS = 'tests?|examples?|samples?|starter|template|opponent|enemy';

const SET_ASIDE = new RegExp(`^(${EARLIER}|${NOT_THEIRS})$`);
const REVISED = new RegExp(`^(${LATER})$`);
const FOLDER = new RegExp(`^((${EARLIER}|${LATER})( work| submissions)?|v\\d+)$`, 'i');
/** A word with a capital may be a surname: "Tim Old". */
const MARK = new RegExp(
  `( ?\\(\\d+\\)| - Copy|[ _-]+([vV]\\d+|${EARLIER}|${LATER}|${LATER.toUpperCase()}))$`,
);

/** Whether a file's path within a student's work says that it is not the one to mark. */
export const isSetAside = (path: readonly string[]): boolean =>
  path.flatMap(wordsOf).some((word) => SET_ASIDE.test(word));

export const isRevised = (path: readonly string[]): boolean =>
  path.flatMap(wordsOf).some((word) => REVISED.test(word));

/** Such as "late" or "old": it holds more work by the students of the folder that it is in. */
export const isVersionFolder = (name: string): boolean => FOLDER.test(name);

/** "Ann", for "Ann (1)", "Ann_v2" or "Ann final (1)". "Ann 2" may be another Ann. */
export function withoutVersion(stem: string): string {
  return stem.replace(MARK, '').replace(MARK, '') || stem;
}

/** A browser numbers copies from 1, beside the original. Other numbers in brackets may be ids, or tell namesakes apart. */
export function areVersions(names: readonly string[]): boolean {
  const numbers = names.flatMap((name) => /\((\d+)\)$/.exec(name)?.[1] ?? []).map(Number);
  return numbers.length < names.length && numbers.every((number) => number <= numbers.length);
}
