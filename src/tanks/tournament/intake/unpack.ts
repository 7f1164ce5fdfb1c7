import { Inflate, inflateSync } from 'fflate';
import { type Member, startsLikeZip, viewOf, ZipError } from './zip.ts';

const METHOD = { stored: 0, deflated: 8 };
/** Deflate packs about a thousand to one at best, so a step of this size cannot overshoot a limit by much. */
const STEP_BYTES = 4096;
const DAMAGED_MEMBER = 'This file is damaged inside its zip.';

/** A member's bytes. `onExcess` hears of any beyond the size that was claimed, and may throw to stop. */
export function unpack(zip: Uint8Array, member: Member, onExcess: (bytes: number) => void): Uint8Array {
  if (member.encrypted) throw new ZipError('This file is locked with a password. Zip it again without one.');
  const bytes = new Uint8Array(member.size);
  let length = 0;
  for (const piece of piecesOf(packedBytes(zip, member), member)) {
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

function* piecesOf(packed: Uint8Array, { method, size }: Member): Generator<Uint8Array> {
  if (method === METHOD.stored) return yield packed;
  if (method !== METHOD.deflated) {
    throw new ZipError('This file is packed in an unusual way. Unzip it, and hand in the file itself.');
  }
  // A stream takes over 100 KiB to start, which a whole class of small files would feel.
  if (packed.length <= STEP_BYTES) {
    const whole = orDamaged(() => inflateSync(packed, { out: new Uint8Array(size + 1) }));
    if (whole.length <= size) return yield whole;
  }
  const pieces: Uint8Array[] = [];
  const inflate = new Inflate((piece) => pieces.push(piece));
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    orDamaged(() => inflate.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length));
    yield* pieces.splice(0);
  }
}

function orDamaged<T>(inflate: () => T): T {
  try {
    return inflate();
  } catch {
    throw new ZipError(DAMAGED_MEMBER);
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
