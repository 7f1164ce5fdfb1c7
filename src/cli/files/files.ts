import { closeSync, openSync, readSync } from 'node:fs';
import { BadInput } from '../bad-input.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read this file.',
  EPERM: 'You do not have permission to read this file.',
  ELOOP: 'This link leads back to itself.',
  ENAMETOOLONG: 'This name is too long for a file.',
};

const WRITE_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'Its folder does not exist.',
  ENOTDIR: 'Its folder does not exist.',
  EACCES: 'You do not have permission to change it or its folder.',
  EPERM: 'Another program has it open, or you do not have permission.',
  EBUSY: 'Another program has it open.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your share of the disk is full.',
  EFBIG: 'It would be larger than the system allows.',
  EROFS: 'The disk is read-only.',
  EPIPE: 'The program that reads it has stopped.',
  EBADF: 'It is not open for writing.',
  ELOOP: CAUSES.ELOOP,
  ENAMETOOLONG: CAUSES.ENAMETOOLONG,
};

export const WILDCARD = /[*?]/;

export class UnreadableFile extends BadInput {
  constructor(
    path: string,
    readonly why: string,
  ) {
    super(`${path}: ${why}`);
  }
}

export function whyUnreadable(error: unknown): string {
  const { code = '', message, path = '' } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' && WILDCARD.test(path)) return 'No file matches this pattern.';
  return CAUSES[code] ?? `This file cannot be read: ${message}`;
}

export function whyUnwritable(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return WRITE_CAUSES[code] ?? message;
}

/** Reads at most one byte more than `limit`: enough to refuse a huge or endless file at once. */
export function readUpTo(path: string, limit: number): Uint8Array {
  const bytes = new Uint8Array(limit + 1);
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    let length = 0;
    for (let read = -1; read !== 0 && length < bytes.length; length += read) {
      read = readSync(file, bytes, length, bytes.length - length, null);
    }
    return bytes.subarray(0, length);
  } catch (error) {
    throw new UnreadableFile(path, whyUnreadable(error));
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
