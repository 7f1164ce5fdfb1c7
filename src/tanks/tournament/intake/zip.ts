// fflate's own `unzipSync` gives up on a whole zip for one bad member, keeps one of two members with the same
// name, and checks neither sizes nor checksums. So the directory is read here, and fflate only inflates.
import { Inflate } from 'fflate';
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
const METHOD = { stored: 0, deflated: 8 };
const END_BYTES = 22;
const MAX_COMMENT_BYTES = 0xffff;
const SEE_ZIP64 = 0xffffffff;
/** Deflate packs about a thousand to one at best, so a step of this size cannot overshoot a limit by much. */
const STEP_BYTES = 4096;

const DAMAGED_ZIP = 'This zip is damaged or cut short, or is not a zip. Download it again.';
const DAMAGED_MEMBER = 'This file is damaged inside its zip.';

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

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

/** A member's bytes. `onExcess` hears of any beyond the size that was claimed, and may throw to stop. */
export function unpack(zip: Uint8Array, member: Member, onExcess: (bytes: number) => void): Uint8Array {
  if (member.encrypted) throw new ZipError('This file is locked with a password. Zip it again without one.');
  const bytes = new Uint8Array(member.size);
  let length = 0;
  for (const piece of piecesOf(packedBytes(zip, member), member.method)) {
    if (length + piece.length <= bytes.length) bytes.set(piece, length);
    else onExcess(Math.min(piece.length, length + piece.length - bytes.length));
    length += piece.length;
  }
  if (length !== bytes.length || crc32(bytes) !== member.checksum) throw new ZipError(DAMAGED_MEMBER);
  return bytes;
}

function packedBytes(zip: Uint8Array, { offset, packedSize }: Member): Uint8Array {
  const header = zip.subarray(offset, offset + 30);
  if (header.length < 30 || !startsLikeZip(header)) throw new ZipError(DAMAGED_MEMBER);
  const start = offset + 30 + viewOf(header).getUint16(26, true) + viewOf(header).getUint16(28, true);
  return zip.subarray(start, start + packedSize);
}

function* piecesOf(packed: Uint8Array, method: number): Generator<Uint8Array> {
  if (method === METHOD.stored) return yield packed;
  if (method !== METHOD.deflated) {
    throw new ZipError('This file is packed in an unusual way. Unzip it, and hand in the file itself.');
  }
  const pieces: Uint8Array[] = [];
  const inflate = new Inflate((piece) => pieces.push(piece));
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    try {
      inflate.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
    } catch {
      throw new ZipError(DAMAGED_MEMBER);
    }
    yield* pieces.splice(0);
  }
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}
