import { decodeText, MAX_SOURCE_BYTES, TextFileError } from '../../../../vm/index.ts';
import { Allowance, Intake, isLitter, type Submission } from '../../../tournament/index.ts';
import type { Job } from './jobs.ts';

/** A chosen file, or a dropped file or folder. */
export type Handed = File | FileSystemEntry;

interface Found {
  readonly path: string;
  /** Missing if the browser would not give it. */
  readonly file?: File;
}

const UNREADABLE = 'This cannot be read. It may have been moved, or you may not have permission.';

/** Call it during the drop itself: afterwards, the browser hides what was dropped. */
export function droppedIn({ items }: DataTransfer): Handed[] {
  return Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
}

/** Finds every file before it reads any, so that too many are refused at once. */
export async function readHanded(handed: readonly Handed[], job: Job): Promise<Submission[]> {
  const allowance = Allowance.beforeReading();
  const found: Found[] = [];

  function note(path: string, file?: File): void {
    allowance.spend(1, file?.size ?? 0);
    found.push({ path, file });
  }

  async function visit(item: Handed): Promise<void> {
    job.cancelled.throwIfAborted();
    const path = item instanceof File ? item.webkitRelativePath || item.name : item.fullPath;
    if (isLitter(path)) return;
    if (item instanceof File) return note(path, item);
    if (item.isFile) return note(path, await fileOf(item as FileSystemFileEntry));
    allowance.enterFolder();
    const reader = (item as FileSystemDirectoryEntry).createReader();
    // A reader gives a folder's contents a hundred or so at a time.
    for (let children = await moreOf(reader); children?.length !== 0; children = await moreOf(reader)) {
      if (!children) return note(path);
      for (const child of children) await visit(child);
    }
  }

  for (const item of handed) await visit(item);
  const intake = new Intake();
  await job.map(found, async ({ path, file }) => {
    const buffer = await file?.arrayBuffer().catch(() => undefined);
    if (buffer) intake.add(path, new Uint8Array(buffer));
    else intake.addUnreadable(path, UNREADABLE);
  });
  return job.map(intake.submissions(), withoutBulk);
}

/** Of a photograph or a Word file, only the reason for its rejection is worth keeping. */
function withoutBulk(submission: Submission): Submission {
  try {
    decodeText(submission.bytes, MAX_SOURCE_BYTES);
    return submission;
  } catch (error) {
    if (!(error instanceof TextFileError)) throw error;
    return { path: submission.path, bytes: new Uint8Array(), problem: error.message };
  }
}

function fileOf(entry: FileSystemFileEntry): Promise<File | undefined> {
  return new Promise((resolve) => entry.file(resolve, () => resolve(undefined)));
}

function moreOf(reader: FileSystemDirectoryReader): Promise<FileSystemEntry[] | undefined> {
  return new Promise((resolve) => reader.readEntries(resolve, () => resolve(undefined)));
}
