import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  chownSync,
  existsSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';

/** The file that writing to a path would reach, through any links. It need not exist yet. */
export function destinationOf(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  const folder = realpathSync.native(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(path));
  const target = readlinkSync(path);
  return destinationOf(isAbsolute(target) ? target : folder + sep + target);
}

/**
 * Writes all of the text, or leaves the file as it was.
 * Not write-file-atomic or atomically: both miss a write that a full disk has cut short.
 */
export function replaceFile(path: string, text: string): void {
  const destination = destinationOf(path);
  const earlier = statSync(destination, { throwIfNoEntry: false });
  const draft = join(dirname(destination), `.treads-${randomUUID()}`);
  try {
    writeFileSync(draft, text, { flag: 'wx', flush: true, mode: earlier?.mode });
    if (earlier && statSync(draft).mode !== earlier.mode) chmodSync(draft, earlier.mode);
    // Only root may change a file's owner.
    if (earlier && statSync(draft).uid !== earlier.uid && process.getuid?.() === 0)
      chownSync(draft, earlier.uid, earlier.gid);
    renameSync(draft, destination);
  } finally {
    rmSync(draft, { force: true });
  }
}
