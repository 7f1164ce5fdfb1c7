// fflate's own `unzipSync` gives up on a whole zip for one bad member, keeps one of two members with the same
// name, and checks neither sizes nor checksums. So the directory is read here, and fflate only inflates.
import { decodeName } from './paths.ts';

/** A zip, or one member of it, cannot be unpacked. The message is for the user. */
export class ZipError extends Error {}

export interface Member {
  readonly path: string;
  /** Unpacked, as the zip claims. */
  readonly size: number;
  readonly packedSize: number;
  readonly offset: number;
  readonly method: number;
  readonly checksum: number;
  readonly encrypted: boolean;
}

const SIGNATURE = { member: 0x04034b50, listing: 0x02014b50, end: 0x06054b50, locator64: 0x07064b50 };
const EXTRA = { zip64: 0x0001, unicodePath: 0x7075 };
const END_BYTES = 22;
const MAX_COMMENT_BYTES = 0xffff;
const SEE_ZIP64 = 0xffffffff;

const DAMAGED_ZIP = 'This zip is damaged or cut short, or is not a zip. Download it again.';

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function startsLikeZip(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && viewOf(bytes).getUint32(0, true) === SIGNATURE.member;
}

/** The files in a zip, one at a time, so that a very long list can be given up early. */
export function* membersOf(zip: Uint8Array): Generator<Member> {
  try {
    const view = viewOf(zip);
    let { at, count } = findDirectory(view);
    for (; count > 0; count--) {
      if (view.getUint32(at, true) !== SIGNATURE.listing) throw new ZipError(DAMAGED_ZIP);
      const [name, extra, comment] = [28, 30, 32].map((field) => view.getUint16(at + field, true));
      const extraAt = at + 46 + name;
      const member = readListing(
        view,
        at,
        zip.subarray(at + 46, extraAt),
        zip.subarray(extraAt, extraAt + extra),
      );
      if (!/[/\\]$/.test(member.path)) yield member;
      at = extraAt + extra + comment;
    }
  } catch (error) {
    throw error instanceof RangeError ? new ZipError(DAMAGED_ZIP) : error;
  }
}

function findDirectory(view: DataView): { at: number; count: number } {
  let end = view.byteLength - END_BYTES;
  const earliest = end - MAX_COMMENT_BYTES;
  while (view.getUint32(end, true) !== SIGNATURE.end) {
    if (--end < earliest) throw new ZipError(DAMAGED_ZIP);
  }
  if (end < 20 || view.getUint32(end - 20, true) !== SIGNATURE.locator64) {
    return { at: view.getUint32(end + 16, true), count: view.getUint16(end + 10, true) };
  }
  const long = (at: number): number => Number(view.getBigUint64(at, true));
  const end64 = long(end - 12);
  return { at: long(end64 + 48), count: long(end64 + 32) };
}

function readListing(view: DataView, at: number, name: Uint8Array, extras: Uint8Array): Member {
  const longs = viewOf(findExtra(extras, EXTRA.zip64) ?? new Uint8Array());
  let longsRead = 0;
  const [size, packedSize, offset] = [24, 20, 42].map((field) => {
    const value = view.getUint32(at + field, true);
    return value === SEE_ZIP64 ? Number(longs.getBigUint64(8 * longsRead++, true)) : value;
  });
  return {
    path: decodeName(findExtra(extras, EXTRA.unicodePath)?.subarray(5) ?? name),
    size,
    packedSize,
    offset,
    method: view.getUint16(at + 10, true),
    checksum: view.getUint32(at + 16, true),
    encrypted: (view.getUint16(at + 8, true) & 1) === 1,
  };
}

function findExtra(extras: Uint8Array, id: number): Uint8Array | undefined {
  const view = viewOf(extras);
  for (let at = 0, end = 0; at + 4 <= extras.length; at = end) {
    end = at + 4 + view.getUint16(at + 2, true);
    if (view.getUint16(at, true) === id) return extras.subarray(at + 4, end);
  }
  return undefined;
}
