// The shells of Windows leave `*.asm` for the command to expand.
import { existsSync } from 'node:fs';
import { BadInput } from '../bad-input.ts';
import { WILDCARD } from './files.ts';

const MAX_MATCHES = 10_000;

/** A file with exactly that name wins. A pattern with no match is left as it is, and fails when it is read. */
export async function expand(paths: readonly string[]): Promise<string[]> {
  const expanded = paths.map((path) => (WILDCARD.test(path) && !existsSync(path) ? matchesOf(path) : path));
  return (await Promise.all(expanded)).flat();
}

async function matchesOf(pattern: string): Promise<string[]> {
  const { globIterateSync } = await import('glob');
  // Brackets, braces and parentheses are common in the names of downloads, so they match only themselves.
  const options = { windowsPathsNoEscape: true, nobrace: true, noext: true };
  const matches: string[] = [];
  for (const match of globIterateSync(pattern.replaceAll('[', '[[]'), options)) {
    if (matches.push(match) > MAX_MATCHES)
      throw new BadInput(
        `${pattern}: Too many files match: the limit is ${MAX_MATCHES.toLocaleString('en')}.`,
      );
  }
  return matches.length > 0 ? matches.sort() : [pattern];
}
