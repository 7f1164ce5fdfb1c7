import {
  EMPTY_FOLDER,
  type HandedFile,
  Intake,
  isClosedFolder,
  partsOf,
  type Source,
  sourceOf,
  Unreadable,
  unreadableSource,
} from '../../../tournament/index.ts';
import type { Job } from './jobs.ts';

/** A chosen file, or a dropped file or folder. */
export type Handed = File | FileSystemEntry;

const UNREADABLE = 'This cannot be read. It may have been moved, or you may not have permission.';

/** Call it during the drop itself: afterwards, the browser hides what was dropped. */
export function droppedIn({ items }: DataTransfer): Handed[] {
  return Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
}

/** Reads whatever could be a program among the files, folders and zips. */
export async function readHanded(handed: readonly Handed[], job: Job): Promise<HandedFile[]> {
  const intake = new Intake({ language: navigator.language, afterFile: () => job.pause() });

  async function visit(item: Handed): Promise<void> {
    if (item instanceof File)
      return intake.add(partsOf(item.webkitRelativePath || item.name), fileSource(item));
    const path = partsOf(item.fullPath);
    if (item.isFile) return intake.add(path, fileSource(await fileOf(item as FileSystemFileEntry)));
    intake.limits.count('folders');
    const children =
      path.length > 1 && isClosedFolder(item.name) ? [] : await childrenOf(item as FileSystemDirectoryEntry);
    if (!children) return intake.add(path, fileSource());
    if (children.length === 0) await intake.add([...path, EMPTY_FOLDER], sourceOf(new Uint8Array()));
    for (const child of children) await visit(child);
  }

  await job.map(handed, visit);
  return intake.files;
}

/** `file` is missing if the browser could not read it. */
function fileSource(file?: File): Source {
  if (!file) return unreadableSource(UNREADABLE);
  const read = (from: number, length: number): Promise<Uint8Array> =>
    file
      .slice(from, from + length)
      .arrayBuffer()
      .then(
        (buffer) => new Uint8Array(buffer),
        () => Promise.reject(new Unreadable(UNREADABLE)),
      );
  return { size: file.size, read };
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[] | undefined> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  // A reader gives a folder's contents a hundred or so at a time.
  for (let more = await moreOf(reader); more?.length !== 0; more = await moreOf(reader)) {
    if (!more) return undefined;
    children.push(...more);
  }
  return children.sort((a, b) => (a.name < b.name ? -1 : 1));
}

function fileOf(entry: FileSystemFileEntry): Promise<File | undefined> {
  return new Promise((resolve) => entry.file(resolve, () => resolve(undefined)));
}

function moreOf(reader: FileSystemDirectoryReader): Promise<FileSystemEntry[] | undefined> {
  return new Promise((resolve) => reader.readEntries(resolve, () => resolve(undefined)));
}
