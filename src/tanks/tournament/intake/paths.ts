/** The folders and the file in a path. macOS's separate accents are joined to their letters. */
export function partsOf(path: string, slashes = /[/\\]/): string[] {
  return path
    .normalize('NFC')
    .split(slashes)
    .filter((part) => !/^\.{0,2}$/.test(part));
}

export function nameOf(path: readonly string[]): string {
  return path.at(-1) ?? 'unnamed';
}

/** Notepad adds `.txt` after `.asm` or `.c`, so both go. */
export function withoutExtension(file: string): string {
  return file.replace(/(?<=.)(\.asm|\.c(?=\.txt$))?\.[a-z][a-z\d]{0,6}$/is, '');
}

/** "student.one" is a name, so only an ending that a program could have is left off. */
export function stemOf(file: string): string {
  return file.replace(
    /(?<=.)(\.(asm|s|c|as|tank|txt|text|html?|docx?|odt|pages|rtf|gdoc|pdf|zip|7z|rar|tar|t?gz))+$/is,
    '',
  );
}

export function isZipName(name: string): boolean {
  return /.\.zip$/is.test(name);
}

/** A browser numbers a file that is downloaded twice. A longer number is more likely an id. */
export function withoutZip(folder: string): string {
  return folder.replace(/(?<=.)( ?\([1-9]\))?\.zip$/is, '');
}

/** How many parts all these paths begin with. */
export function sharedStart(paths: readonly (readonly string[])[]): number {
  const [first = []] = paths;
  const differing = first.findIndex((part, index) => paths.some((path) => path[index] !== part));
  return differing < 0 ? first.length : differing;
}

/** In the order in which each key is first met. */
export function groupBy<T>(things: readonly T[], keyOf: (thing: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(thing);
  }
  return groups;
}

export const distinct = <T>(values: readonly T[]): T[] => [...new Set(values)];

export const compare = <T>(a: T, b: T): number => Number(a > b) - Number(a < b);

/** Puts "Émile" among the Es and "tank2" before "tank10", alike in every locale. */
export function sortKey(name: string): string {
  return name
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}
