// A link's code is its version, its body's length, a checksum and the body. Only the body may differ in a later
// version, so every release can tell a newer link from a damaged one.
import { seedFrom } from '../../engine/index.ts';
import { fromDigits, toDigits } from './base62.ts';
import { SharingError } from './sharing-error.ts';

export const MAX_CODE_LENGTH = 32_000;

const LENGTH_DIGITS = 3;
const SUM_DIGITS = 6;
const HEAD = 1 + LENGTH_DIGITS + SUM_DIGITS;

export interface Envelope {
  readonly version: number;
  readonly body: string;
}

const count = (characters: number): string => characters.toLocaleString('en');

export function encodeEnvelope({ version, body }: Envelope): string {
  if (HEAD + body.length > MAX_CODE_LENGTH) {
    throw new SharingError(
      `This is too long for a link: it needs ${count(HEAD + body.length)} characters, and the limit is ${count(MAX_CODE_LENGTH)}.`,
    );
  }
  const sum = seedFrom(version, body) >>> 0;
  return toDigits(version, 1) + toDigits(body.length, LENGTH_DIGITS) + toDigits(sum, SUM_DIGITS) + body;
}

/** Takes letters and digits. Any that follow the code, such as the rest of a sentence, are ignored. */
export function decodeEnvelope(code: string): Envelope {
  const length = HEAD + Number(fromDigits(code.slice(1, 1 + LENGTH_DIGITS)));
  if (length > MAX_CODE_LENGTH) {
    throw new SharingError(
      `This link is too long, or its start is damaged. The limit is ${count(MAX_CODE_LENGTH)} characters.`,
    );
  }
  if (code.length < length) {
    const how =
      code.length < HEAD ? '' : `: only ${count(code.length)} of its ${count(length)} characters are here`;
    throw new SharingError(`This link is cut off${how}. Copy the whole of it, or ask for it again.`);
  }
  const envelope = { version: Number(fromDigits(code[0])), body: code.slice(HEAD, length) };
  if (!code.startsWith(encodeEnvelope(envelope)))
    throw new SharingError('This link has been altered, or part of it is missing. Ask for it again.');
  return envelope;
}
