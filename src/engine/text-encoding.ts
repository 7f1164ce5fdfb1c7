/**
 * A file's text: UTF-16 if it has that byte-order mark or is JSON in it, else UTF-8 if it is valid, else
 * Windows-1252. Libraries either have no such fallback or guess, and they guess wrong on short files.
 */
export function decodeFile(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 3));
  if (start.startsWith('\xff\xfe') || start.startsWith('{\0'))
    return new TextDecoder('utf-16le').decode(bytes);
  if (start.startsWith('\xfe\xff') || start.startsWith('\0{'))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: start !== '\xef\xbb\xbf' }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 reads this as Latin-1, and loses dashes and quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
