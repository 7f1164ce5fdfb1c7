import {
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Reader,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { nameDecoder } from './code-pages.ts';
import { EMPTY_FOLDER } from './file-kinds.ts';
import { partsOf } from './paths.ts';
import { type Source, sourceOf, Unreadable } from './source.ts';

export interface Member {
  readonly path: readonly string[];
  readonly source: Source;
  readonly zippedAt?: number;
  readonly isNameUnsure: boolean;
}

/** A zip up to this size is read in one go, which is quicker than a member at a time. */
const SMALL_ZIP_BYTES = 16 * 2 ** 20;

class SourceReader extends Reader<Source> {
  constructor(private readonly source: Source) {
    super(source);
    this.size = source.size;
  }

  override readUint8Array(from: number, length: number): Promise<Uint8Array> {
    return this.source.read(from, length);
  }
}

/** A zip's members, one at a time, so that a very long list can be given up early. Nothing is unpacked until it is read. */
export async function* membersOf(zip: Source, language: string): AsyncGenerator<Member> {
  const whole = zip.size <= SMALL_ZIP_BYTES ? sourceOf(await zip.read(0, zip.size)) : zip;
  const decode = nameDecoder(language);
  const reader = new ZipReader(new SourceReader(whole), {
    // Nothing is written to a disk, so no name is unsafe, and one odd member must not stop the rest.
    strictness: 'tolerant',
    checkCrc32: true,
    useWebWorkers: false,
    // The option `filenameEncoding` would also apply to the unmarked UTF-8 that macOS writes.
    decodeText: (name, encoding) => (encoding === 'cp437' ? decode?.(name) : undefined),
  });
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      const isNameUnsure = !entry.filenameUTF8 && /[^ -~]/.test(entry.filename);
      // In a Japanese name that is misread, half a letter can look like a backslash.
      const path = partsOf(entry.filename, isNameUnsure ? /\// : undefined);
      // 1980 is the date of a zip that has none.
      const zippedAt = entry.lastModDate.getFullYear() > 1980 ? entry.lastModDate.getTime() : undefined;
      if (entry.directory || (!isNameUnsure && entry.filename.endsWith('\\')))
        yield { path: [...path, EMPTY_FOLDER], source: sourceOf(new Uint8Array()), isNameUnsure };
      else yield { path, source: memberSource(entry), zippedAt, isNameUnsure };
    }
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable('This zip is damaged or cut short, or is not a zip. Download it again.');
  }
}

function memberSource(entry: FileEntry): Source {
  let unpacked: Promise<Uint8Array> | undefined;
  return {
    size: entry.uncompressedSize,
    async read(from: number, length: number): Promise<Uint8Array> {
      unpacked ??= unpack(entry);
      return (await unpacked).subarray(from, from + length);
    },
  };
}

/** The library stops at the size that the zip claims, so a member cannot be larger than was allowed for. */
async function unpack(entry: FileEntry): Promise<Uint8Array> {
  if (entry.encrypted) throw new Unreadable('This file is locked with a password. Zip it again without one.');
  try {
    return new Uint8Array(await entry.arrayBuffer());
  } catch (error) {
    throw new Unreadable(
      (error as Error).message === ERR_UNSUPPORTED_COMPRESSION
        ? 'This file is packed in an unusual way. Unzip it, and hand in the file itself.'
        : 'This file is damaged inside its zip.',
    );
  }
}
