/** Hidden files, what macOS and Windows leave in folders, and editors' locks and backups. */
const LITTER = /^(\.(?!asm$).*|__MACOSX|Thumbs\.db|ehthumbs\.db|desktop\.ini|Icon\r|~\$.*|.*~)$/is;

/** The upper half of code page 437, in which Windows writes the names in a zip. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

/** The folders and the file in a path, with either kind of slash. macOS's separate accents are joined to their letters. */
export function partsOf(path: string): string[] {
  return path
    .normalize('NFC')
    .split(/[/\\]/)
    .filter((part) => !/^\.{0,2}$/.test(part));
}

export function isLitter(path: string): boolean {
  return partsOf(path).some((part) => LITTER.test(part));
}

/** Many tools write UTF-8 without saying so, and other encodings are hardly ever valid UTF-8 by chance. */
export function decodeName(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => (byte < 128 ? String.fromCharCode(byte) : CP437[byte - 128])).join('');
  }
}

/** Notepad adds `.txt` after `.asm`, so both go. */
export function withoutExtension(file: string): string {
  return file.replace(/(?<=.)(\.asm)?\.[a-z][a-z\d]{0,6}$/is, '');
}

/** How many parts all these paths begin with. */
export function sharedStart(paths: readonly (readonly string[])[]): number {
  const [first = []] = paths;
  const differing = first.findIndex((part, index) => paths.some((path) => path[index] !== part));
  return differing < 0 ? first.length : differing;
}
