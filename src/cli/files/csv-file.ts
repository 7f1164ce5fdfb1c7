// Where `--csv` may write, and how.
import { accessSync, type BigIntStats, constants, fstatSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, sep } from 'node:path';
import { type CsvKind, recogniseCsv } from '../../tanks/tournament/index.ts';
import { BadInput } from '../bad-input.ts';
import { print } from '../terminal/streams.ts';
import { readUpTo, whyUnwritable } from './files.ts';
import { destinationOf, replaceFile } from './replace-file.ts';

/** Far more than the largest class makes. */
const MAX_CSV_BYTES = 16 * 1024 * 1024;
const ENTRY_EXTENSIONS = ['.asm', '.c', '.txt', '.zip'];
const ADVICE = 'Give --csv the name of a new file, such as results.csv.';

type Target = 'file' | 'device' | 'stdout' | 'stderr';

export class CsvFile {
  /** Throws if the file may not be written, so that a mistake shows before any match is played. */
  constructor(
    private readonly path: string,
    private readonly kind: CsvKind,
    private readonly inputs: readonly string[],
  ) {
    this.explaining(() => this.check());
  }

  /** Prints the report, and writes the CSV. */
  write(report: string, csv: string): void {
    // With `--csv /dev/stdout > file`, the report would be mixed into the CSV.
    if (!fstatSync(1).isFile() || !isSame(fstatSync(1, { bigint: true }), statsOf(this.path))) print(report);
    this.explaining(() => {
      // The file may have been edited during the work.
      const target = this.check();
      if (target === 'stdout') print(csv);
      else if (target === 'stderr') process.stderr.write(csv);
      else if (target === 'device') writeFileSync(this.path, csv);
      else replaceFile(this.path, csv);
    });
  }

  private check(): Target {
    const stats = statSync(this.path, { bigint: true, throwIfNoEntry: false });
    if (stats?.isDirectory() || this.path.endsWith('/') || this.path.endsWith(sep))
      throw new Error('It is a folder.');
    if (stats?.isBlockDevice()) throw new Error('It is a disk.');
    if (isSame(fstatSync(1, { bigint: true }), stats)) return 'stdout';
    if (isSame(fstatSync(2, { bigint: true }), stats)) return 'stderr';
    if (stats?.isFile()) this.checkReplaceable(stats);
    if (stats) accessSync(this.path, constants.W_OK);
    if (stats && !stats.isFile()) return 'device';
    accessSync(dirname(destinationOf(this.path)), constants.W_OK);
    return 'file';
  }

  private checkReplaceable(stats: BigIntStats): void {
    const found = stats.size > MAX_CSV_BYTES ? undefined : recogniseCsv(readUpTo(this.path, MAX_CSV_BYTES));
    // This command's earlier CSV may be replaced, even if `class/*` matches it.
    if (found?.kind === this.kind && !found.edited) return;
    const input = this.inputs.find((path) => isSame(stats, statsOf(path)));
    if (input !== undefined) this.refuse(`It is an input of this command (${input})`);
    if (found?.edited) this.refuse('It has been edited or saved by another program since treads wrote it');
    if (found) this.refuse(`It holds ${found.kind}, not ${this.kind}`);
    if (this.mayBeEntry(stats)) this.refuse('It may be an entry');
    // Scripts make an empty file first, with mktemp.
    if (stats.size > 0) this.refuse(`It is not a file of ${this.kind} that treads wrote`);
  }

  /** In `--csv class/*.txt`, the shell makes the first entry the value of --csv, and the rest the inputs. */
  private mayBeEntry({ size, nlink }: BigIntStats): boolean {
    if (size === 0n && nlink > 1) return true;
    const destination = destinationOf(this.path);
    const extension = extname(destination).toLowerCase();
    if (extension === '.csv') return false;
    return (
      ENTRY_EXTENSIONS.includes(extension) ||
      this.inputs.some((input) => {
        const stats = statsOf(input);
        if (stats?.isDirectory()) return destination.startsWith(destinationOf(input) + sep);
        return stats !== undefined && extname(input).toLowerCase() === extension;
      })
    );
  }

  private refuse(cause: string): never {
    throw new BadInput(`${this.path}: ${cause}, so it will not be replaced. ${ADVICE}`);
  }

  private explaining(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (error instanceof BadInput) throw error;
      throw new BadInput(`${this.path}: This file cannot be written. ${whyUnwritable(error)}`);
    }
  }
}

/** Prints a command's report, and writes its CSV if one was asked for. */
export function deliver(report: string, file: CsvFile | undefined, csv: () => string): void {
  if (file) file.write(report, csv());
  else print(report);
}

/** Whether this is a CSV file that the command wrote earlier. */
export function isOwnOutput(bytes: Uint8Array): boolean {
  return recogniseCsv(bytes)?.edited === false;
}

function statsOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    // The error is reported when the path is opened.
    return undefined;
  }
}

/** Compares inodes, so links and letter case do not matter. Windows gives every device the inode 0. */
function isSame(one: BigIntStats, other: BigIntStats | undefined): boolean {
  return one.ino !== 0n && one.ino === other?.ino && one.dev === other.dev;
}
