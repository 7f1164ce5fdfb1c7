import { isUtf8 } from 'node:buffer';
import { closeSync, openSync, readdirSync, readSync, type Stats, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import {
  ClassTooLarge,
  EMPTY_FOLDER,
  Intake,
  isClosedFolder,
  MAX_CLASS_BYTES,
  nameOf,
  partsOf,
  type Roster,
  rosterOf,
  type Source,
  sharedStart,
  sourceOf,
  Unreadable,
  unreadableSource,
} from '../../tanks/tournament/index.ts';
import { BadInput } from '../bad-input.ts';
import { oneLine } from '../terminal/tables.ts';
import { isOwnOutput } from './csv-file.ts';
import { readUpTo, UnreadableFile, whyUnreadable } from './files.ts';

/** Reads the files, folders and zips that a command was given. Of two downloads, the later path is the newer. */
export async function readClass(given: readonly string[]): Promise<Roster> {
  try {
    const roster = await findStudents(given);
    const { submissions, skipped, warning } = roster;
    if (submissions.length === 0) {
      const why = skipped.length > 0 ? ` ${skipped[0].file}: ${skipped[0].reason}` : '';
      throw new BadInput(`There are no programs in ${given.join(', ')}.${why}`);
    }
    const [{ path, problem }] = submissions.map(({ submission }) => submission);
    if (submissions.every(({ submission }) => submission.problem))
      throw new BadInput(`${path.at(-1)}: ${problem}`);
    if (warning) process.stderr.write(`treads: ${warning}\n`);
    return roster;
  } catch (error) {
    throw error instanceof ClassTooLarge ? new BadInput(error.message) : error;
  }
}

export function skippedList({ skipped }: Roster): string {
  const lines = skipped.map(({ file, reason }) => `  ${oneLine(`${file}: ${reason}`)}\n`);
  return lines.length > 0 ? `\nSkipped:\n${lines.join('')}` : '';
}

async function findStudents(given: readonly string[]): Promise<Roster> {
  const { above, paths } = classPaths(given);
  const intake = new Intake({ language: Intl.DateTimeFormat().resolvedOptions().locale });
  const search = new FileSearch(intake);
  for (const [at, path] of given.entries()) await search.start(path, paths[at]);
  // A CSV file that this command wrote earlier is not an entry, whatever its name.
  const outputs = intake.files.filter(({ bytes }) => isOwnOutput(bytes));
  const roster = await rosterOf(
    intake.files.filter((file) => !outputs.includes(file)),
    above,
  );
  const skipped = outputs.map(({ path }) => ({
    file: nameOf(path),
    reason: 'This is an earlier output, not a program.',
  }));
  return { ...roster, skipped: [...roster.skipped, ...skipped] };
}

/**
 * Each path from the folder that holds them all, since the folders that a pattern has matched may name the students.
 * Files that were picked from here and there, each with a name of its own, go without their folders.
 */
function classPaths(given: readonly string[]): { above: string[]; paths: string[][] } {
  const paths = given.map((path) => partsOf(resolve(path)));
  const folders = paths.map((path) => path.slice(0, -1));
  const shared = sharedStart(folders);
  const areAllDifferent = (names: readonly string[]): boolean => new Set(names).size === names.length;
  const isLikePattern =
    folders.every(({ length }) => length === folders[0].length) &&
    (folders[0].length <= shared + 1 || areAllDifferent(folders.map(String)));
  if (!isLikePattern && areAllDifferent(paths.map(nameOf)))
    return { above: [], paths: paths.map((path) => path.slice(-1)) };
  return { above: paths[0].slice(0, shared), paths: paths.map((path) => path.slice(shared)) };
}

/** Paths on the disk are bytes, since a name there need not be UTF-8. */
class FileSearch {
  /** By the bytes of the full path: a file that is named twice counts once, and two whose names read alike do not. */
  private readonly seen = new Set<string>();
  private named = 0;

  constructor(private readonly intake: Intake) {}

  start(given: string, parts: readonly string[]): Promise<void> {
    const path = Buffer.from(resolve(given));
    this.named = parts.length;
    let stats: Stats;
    try {
      stats = statSync(given);
    } catch (error) {
      throw new UnreadableFile(given, whyUnreadable(error));
    }
    if (stats.isFile() || stats.isDirectory()) return this.visit(path, parts, []);
    return this.add(path, parts, sourceOf(readUpTo(given, MAX_CLASS_BYTES)));
  }

  private async visit(path: Buffer, parts: readonly string[], above: readonly string[]): Promise<void> {
    const refuse = (why: string): Promise<void> => this.add(path, parts, unreadableSource(why));
    const stats = orWhyNot(() => statSync(path, { bigint: true }));
    if (typeof stats === 'string') return refuse(stats);
    if (stats.isFile()) return this.add(path, parts, fileSource(path, Number(stats.size)));
    if (!stats.isDirectory()) return refuse('This is not an ordinary file.');

    const folder = `${stats.dev}:${stats.ino}`;
    if (above.includes(folder)) return refuse('This link leads back to a folder that it is in.');
    this.intake.limits.count('folders');
    const isClosed = above.length > 0 && isClosedFolder(parts[parts.length - 1]);
    const children = isClosed ? [] : orWhyNot(() => readdirSync(path, 'buffer'));
    if (typeof children === 'string') return refuse(children);
    if (children.length === 0) await this.add(path, [...parts, EMPTY_FOLDER], sourceOf(new Uint8Array()));
    for (const child of children) {
      // Two different names that are not valid UTF-8 could decode to the same text.
      const name = child.toString(isUtf8(child) ? 'utf8' : 'latin1').normalize('NFC');
      await this.visit(Buffer.concat([path, Buffer.from(sep), child]), [...parts, name], [...above, folder]);
    }
  }

  private async add(path: Buffer, parts: readonly string[], source: Source): Promise<void> {
    const key = path.toString('latin1');
    if (this.seen.has(key)) return;
    this.seen.add(key);
    await this.intake.add(parts, source, this.named);
  }
}

function fileSource(path: Buffer, size: number): Source {
  async function read(from: number, length: number): Promise<Uint8Array> {
    let file: number | undefined;
    try {
      file = openSync(path, 'r');
      const bytes = new Uint8Array(Math.max(0, Math.min(length, size - from)));
      return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, from));
    } catch (error) {
      throw new Unreadable(whyUnreadable(error));
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }
  return { size, read };
}

function orWhyNot<T>(read: () => T): T | string {
  try {
    return read();
  } catch (error) {
    return whyUnreadable(error);
  }
}
