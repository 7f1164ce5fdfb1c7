import { accessSync, constants, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { BadInput } from './bad-input.ts';

/** A user's text on one line, unable to command the terminal or to turn the rest of the line round. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** Every column but the last is set to the right. Names go last, where their width cannot upset the rest. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const texts = rows.map((row) => row.map((cell) => oneLine(String(cell))));
  const widths = texts[0]
    .slice(0, -1)
    .map((_, column) => Math.max(...texts.map((row) => row[column].length)));
  return texts
    .map((row) => `${row.map((cell, column) => cell.padStart(widths[column] ?? 0)).join('  ')}\n`)
    .join('');
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'Its folder does not exist.',
  ENOTDIR: 'Its folder does not exist.',
  EACCES: 'You do not have permission.',
  EBUSY: 'Another program has it open.',
};

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new BadInput(`${path}: This file cannot be written. ${CAUSES[code] ?? message}`);
  }
}

/** Finds a mistake in the name before the long work, and not after it. */
export function checkWritable(path: string): void {
  writing(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error('It is a folder.');
    // As when the name after --csv is forgotten, and the first entry takes its place.
    if (stats && /\.(asm|zip)$/i.test(path))
      throw new Error('It may be an entry. Choose a name that ends in .csv.');
    accessSync(stats ? path : dirname(path), constants.W_OK);
  });
}

export function writeReport(path: string, text: string): void {
  writing(path, () => writeFileSync(path, text));
}
