import { decodeFile } from '../../../engine/index.ts';

/** A file that is too large, or is not text. The message is for the user. */
export class TextFileError extends Error {}

/** How files begin that people mistake for plain text. */
const SIGNATURES: readonly [start: string, what: string][] = [
  ['PK\x03\x04', 'a word processor document or a zip'],
  ['\xd0\xcf\x11\xe0', 'a Word document'],
  ['{\\rtf', 'a rich text (RTF) document'],
  ['%PDF-', 'a PDF'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['GIF87a', 'a picture'],
  ['GIF89a', 'a picture'],
];

/** The text in a file. Throws a `TextFileError` if it is too large or is not text. */
export function decodeText(bytes: Uint8Array, limit: number): string {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const [, what] = SIGNATURES.find(([signature]) => start.startsWith(signature)) ?? [];
  if (what) throw new TextFileError(`This file is ${what}, not plain text. Save it as plain text (UTF-8).`);

  if (bytes.length > limit)
    throw new TextFileError(`This file is too large: the limit is ${limit / 1024} KiB.`);

  const text = decodeFile(bytes);
  if (isBinary(text)) {
    throw new TextFileError(
      'This file is not text, or is UTF-16 with no byte-order mark. Save it as plain text (UTF-8).',
    );
  }
  return text;
}

function isBinary(text: string): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: counting them is the point
  const controls = text.match(/[\x01-\x08\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return text.includes('\0') || controls > 2 + text.length / 50;
}
