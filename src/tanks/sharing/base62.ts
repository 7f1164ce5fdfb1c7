// Letters and digits alone: chat apps take the - and _ of base 64 for formatting, or for the end of a link.
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(DIGITS.length);
const BLOCK_BYTES = 8;
const BLOCK_DIGITS = 11;

export function toDigits(value: bigint | number, width: number): string {
  let text = '';
  for (let rest = BigInt(value); text.length < width; rest /= BASE) text = DIGITS[Number(rest % BASE)] + text;
  return text;
}

export function fromDigits(text: string): bigint {
  return [...text].reduce((value, digit) => value * BASE + BigInt(DIGITS.indexOf(digit)), 0n);
}

/** The last block is filled out with zeros, which `decodeBytes` gives back. */
export function encodeBytes(bytes: Uint8Array): string {
  const blocks = Math.ceil(bytes.length / BLOCK_BYTES);
  const padded = new Uint8Array(blocks * BLOCK_BYTES);
  padded.set(bytes);
  const view = new DataView(padded.buffer);
  return Array.from({ length: blocks }, (_, i) =>
    toDigits(view.getBigUint64(i * BLOCK_BYTES), BLOCK_DIGITS),
  ).join('');
}

export function decodeBytes(text: string): Uint8Array {
  const blocks = Math.floor(text.length / BLOCK_DIGITS);
  const view = new DataView(new ArrayBuffer(blocks * BLOCK_BYTES));
  for (let i = 0; i < blocks; i++)
    view.setBigUint64(i * BLOCK_BYTES, fromDigits(text.slice(i * BLOCK_DIGITS, (i + 1) * BLOCK_DIGITS)));
  return new Uint8Array(view.buffer);
}
