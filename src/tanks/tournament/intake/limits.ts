export const MAX_ENTRIES = 1000;
/** More programs than this, each with a name of its own, are never taken for one student's. */
export const MOST_OWN_PROGRAMS = 5;
export const MAX_CLASS_BYTES = 50 * 2 ** 20;
/** Gradescope's list of students holds their test results too. */
export const MAX_RECEIPT_BYTES = 16 * 2 ** 20;
/** A zip inside a zip is unpacked into memory, whatever else it holds. */
export const MAX_INNER_ZIP_BYTES = 256 * 2 ** 20;
/** A course site's zip may hold a student's zip, which may hold another. */
export const MAX_ZIP_DEPTH = 4;

/** What was handed in is past a limit, and none of it is taken. The message is for the user. */
export class ClassTooLarge extends Error {}

const LIMITS = {
  entries: [MAX_ENTRIES, 'There are too many programs: the limit is 1,000 entries.'],
  // Earlier attempts are programs too, so more than a class's worth are read before the entries are known.
  programs: [10 * MAX_ENTRIES, 'There are too many programs: the limit is 1,000 entries.'],
  bytes: [MAX_CLASS_BYTES, 'The programs are too large: the limit is 50 MiB in all, unpacked.'],
  innerZipBytes: [2 ** 31, 'The zips inside this one are too large: the limit is 2 GiB in all.'],
  files: [100_000, 'There are too many files to look through: the limit is 100,000.'],
  folders: [20_000, 'There are too many folders: the limit is 20,000.'],
} as const;

/** Counts what a class has handed in, and throws `ClassTooLarge` as soon as that passes a limit. */
export class Limits {
  private readonly counts = new Map<string, number>();

  count(what: keyof typeof LIMITS, amount = 1): void {
    const [limit, message] = LIMITS[what];
    const total = (this.counts.get(what) ?? 0) + amount;
    if (total > limit) throw new ClassTooLarge(message);
    this.counts.set(what, total);
  }
}
