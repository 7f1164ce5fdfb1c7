export const MAX_ENTRIES = 1000;
export const MAX_CLASS_BYTES = 50 * 1024 * 1024;
const MAX_FOLDERS = 20_000;
/** A zip may be this much larger than what it holds, for its list of names. */
const ZIP_OVERHEAD = 1024 * 1024;

/** What was handed in is past a limit, and none of it is taken. The message is for the user. */
export class ClassTooLarge extends Error {}

/** Counts what a class has handed in, and throws as soon as that passes a limit. */
export class Allowance {
  private entries = 0;
  private bytes = 0;
  private folders = 0;

  /** For files as they lie on a disk, so that too many are refused before any is read. */
  static beforeReading(): Allowance {
    const allowance = new Allowance();
    allowance.bytes = -ZIP_OVERHEAD;
    return allowance;
  }

  enterFolder(): void {
    if (++this.folders > MAX_FOLDERS)
      throw new ClassTooLarge('There are too many folders: the limit is 20,000.');
  }

  spend(entries: number, bytes: number): void {
    this.entries += entries;
    this.bytes += bytes;
    if (this.entries > MAX_ENTRIES) {
      throw new ClassTooLarge('There are too many files: the limit is 1,000 entries.');
    }
    if (this.bytes > MAX_CLASS_BYTES) {
      throw new ClassTooLarge('The files are too large: the limit is 50 MiB in all, unpacked.');
    }
  }
}
