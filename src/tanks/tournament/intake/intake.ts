import { decodeText, MAX_SOURCE_BYTES, TextFileError } from '../../../vm/index.ts';
import { isClosedFolder, kindOf, WORD_DOCUMENT } from './file-kinds.ts';
import type { HandedFile } from './handed-file.ts';
import { Limits, MAX_INNER_ZIP_BYTES, MAX_RECEIPT_BYTES, MAX_ZIP_DEPTH } from './limits.ts';
import { nameOf, withoutExtension } from './paths.ts';
import { type Source, Unreadable } from './source.ts';

/** What is known of a file before it is read. */
type Listing = Pick<HandedFile, 'path' | 'zippedAt' | 'isNameUnsure' | 'isNamed'>;

const NO_BYTES = new Uint8Array();
/** Members that only an office document has. */
const DOCUMENT_PARTS = ['[Content_Types].xml', 'META-INF/manifest.xml'];

export interface IntakeOptions {
  /** The user's, such as `ja-JP`. Names in old zips are read by it. */
  readonly language?: string;
  /** Called after each file, so that a page can show progress, or throw to cancel. */
  readonly afterFile?: () => void | Promise<void>;
}

/** Reads the files that could be programs, and opens the zips among them. `add` may throw `ClassTooLarge`. */
export class Intake {
  readonly files: HandedFile[] = [];
  readonly limits = new Limits();
  private readonly closedFolders = new Set<string>();

  constructor(private readonly options: IntakeOptions = {}) {}

  /** `named` is how many parts of the path the user gave. A hidden folder among those is searched. */
  async add(path: readonly string[], source: Source, named = 1): Promise<void> {
    const listing = named > 1 && named === path.length ? { path, isNamed: true } : { path };
    if (this.admit(listing, named)) await this.take(listing, source, 0);
  }

  /** Whether a file is to be looked at. Those in a hidden folder are not, and the folder is listed once instead. */
  private admit(listing: Listing, named: number): boolean {
    this.limits.count('files');
    const closed = listing.path.slice(0, -1).findIndex((part, at) => at >= named && isClosedFolder(part));
    if (closed < 0) return true;
    const path = listing.path.slice(0, closed + 1);
    if (!this.closedFolders.has(path.join('/')))
      this.files.push({ ...listing, path, batch: 0, bytes: NO_BYTES });
    this.closedFolders.add(path.join('/'));
    return false;
  }

  private async take(listing: Listing, source: Source, depth: number): Promise<void> {
    const { path } = listing;
    try {
      if (await isZip(nameOf(path), source, depth)) await this.open(listing, source, depth);
      else this.files.push({ ...listing, batch: 0, bytes: await this.read(nameOf(path), source) });
    } catch (error) {
      if (!(error instanceof Unreadable || error instanceof TextFileError)) throw error;
      this.files.push({ ...listing, batch: 0, bytes: NO_BYTES, problem: error.message });
    }
    await this.options.afterFile?.();
  }

  private async read(name: string, source: Source): Promise<Uint8Array> {
    const { is } = kindOf(name);
    if (is !== 'text' && is !== 'page' && is !== 'receipt') return NO_BYTES;
    const limit = is === 'receipt' ? MAX_RECEIPT_BYTES : MAX_SOURCE_BYTES;
    if (source.size > limit)
      throw new Unreadable(`This file is too large: the limit is ${limit / 1024} KiB.`);
    if (is === 'text') this.limits.count('programs');
    this.limits.count('bytes', source.size);
    const bytes = await source.read(0, source.size);
    // Of a photograph with no ending, only the reason for its rejection is worth keeping.
    decodeText(bytes, limit);
    return bytes;
  }

  private async open(zip: Listing, source: Source, depth: number): Promise<void> {
    if (depth === MAX_ZIP_DEPTH) throw new Unreadable('This zip is inside too many other zips.');
    if (depth > 0) {
      if (source.size > MAX_INNER_ZIP_BYTES)
        throw new Unreadable('This zip is too large to open inside another: the limit is 256 MiB.');
      this.limits.count('innerZipBytes', source.size);
    }
    const { membersOf } = await import('./zip.ts');
    const members: [Listing, Source][] = [];
    for await (const member of membersOf(source, this.options.language ?? '')) {
      if (DOCUMENT_PARTS.includes(member.path.join('/'))) throw new Unreadable(WORD_DOCUMENT);
      const listing = {
        path: [...zip.path, ...member.path],
        zippedAt: depth === 0 ? member.zippedAt : zip.zippedAt,
        isNameUnsure: zip.isNameUnsure || member.isNameUnsure || undefined,
      };
      if (this.admit(listing, zip.path.length)) members.push([listing, member.source]);
      await this.options.afterFile?.();
    }
    if (members.length === 0) throw new Unreadable('This zip has no files in it.');

    // Each member is let go once it is read, since an inner zip may be large.
    members.reverse();
    for (let member = members.pop(); member; member = members.pop()) await this.take(...member, depth + 1);
  }
}

/** A file's first bytes decide only where it has no extension. Inside a zip, a large one is not unpacked to find out. */
async function isZip(name: string, source: Source, depth: number): Promise<boolean> {
  const { is } = kindOf(name);
  if (is !== 'text' || withoutExtension(name) !== name) return is === 'zip';
  if (depth > 0 && source.size > MAX_SOURCE_BYTES) return false;
  return String.fromCharCode(...(await source.read(0, 4))) === 'PK\x03\x04';
}
