import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import {
  Allowance,
  ClassTooLarge,
  decodeName,
  Intake,
  isLitter,
  MAX_CLASS_BYTES,
  type Submission,
} from '../tanks/tournament/index.ts';
import { BadInput } from './bad-input.ts';
import { isOwnOutput } from './csv-file.ts';
import { readUpTo, UnreadableFile, whyUnreadable } from './files.ts';

/** Reads the files, folders and zips that a command was given. */
export function readClass(paths: readonly string[]): Submission[] {
  try {
    const search = new Search();
    for (const path of paths) search.start(path);
    const submissions = search.read();
    if (submissions.length === 0) throw new BadInput(`There are no programs in ${paths.join(', ')}.`);
    if (submissions.some(({ problem }) => !problem)) return submissions;
    throw new BadInput(`${submissions[0].path.at(-1)}: ${submissions[0].problem}`);
  } catch (error) {
    throw error instanceof ClassTooLarge ? new BadInput(error.message) : error;
  }
}

interface Found {
  readonly name: string;
  /** Text is the reason why it cannot be read. */
  readonly read: (() => Uint8Array) | string;
}

/** Finds every file before it reads any. Paths are bytes, since a name on a disk need not be UTF-8. */
class Search {
  /** By the bytes of the full path: a file that is named twice counts once, and two whose names read alike do not. */
  private readonly found = new Map<string, Found>();
  private readonly allowance = Allowance.beforeReading();

  start(given: string): void {
    const path = resolve(given);
    let stats: Stats;
    try {
      stats = statSync(given);
    } catch (error) {
      throw new UnreadableFile(given, whyUnreadable(error));
    }
    if (stats.isFile() || stats.isDirectory()) this.visit(Buffer.from(path), path, []);
    else this.note(Buffer.from(path), path, 0, () => readUpTo(given, MAX_CLASS_BYTES));
  }

  read(): Submission[] {
    const intake = new Intake();
    for (const { name, read } of this.found.values()) {
      const contents = typeof read === 'string' ? read : orWhyNot(read);
      if (typeof contents === 'string') intake.addUnreadable(name, contents);
      else if (!isOwnOutput(contents)) intake.add(name, contents);
    }
    return intake.submissions();
  }

  private visit(path: Buffer, name: string, above: readonly string[]): void {
    const stats = orWhyNot(() => statSync(path, { bigint: true }));
    if (typeof stats === 'string') this.note(path, name, 0, stats);
    else if (stats.isFile()) this.note(path, name, Number(stats.size), () => readFileSync(path));
    else if (stats.isDirectory()) this.enter(path, name, `${stats.dev}:${stats.ino}`, above);
    else this.note(path, name, 0, 'This is not an ordinary file.');
  }

  private enter(path: Buffer, name: string, folder: string, above: readonly string[]): void {
    this.allowance.enterFolder();
    const children = above.includes(folder)
      ? 'This link leads back to a folder that it is in.'
      : orWhyNot(() => readdirSync(path, 'buffer'));
    if (typeof children === 'string') {
      this.note(path, name, 0, children);
      return;
    }
    for (const child of children) {
      const childName = decodeName(child);
      if (isLitter(childName)) continue;
      this.visit(Buffer.concat([path, Buffer.from(sep), child]), name + sep + childName, [...above, folder]);
    }
  }

  private note(path: Buffer, name: string, size: number, read: Found['read']): void {
    const key = path.toString('latin1');
    if (!this.found.has(key)) this.allowance.spend(1, size);
    this.found.set(key, { name, read });
  }
}

function orWhyNot<T>(read: () => T): T | string {
  try {
    return read();
  } catch (error) {
    return error instanceof UnreadableFile ? error.why : whyUnreadable(error);
  }
}
