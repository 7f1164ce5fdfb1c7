// Small classes with their right rows. The built command's tests read these too, so nothing of the game is imported.
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { FOLDER_LAYOUTS } from './folder-layouts.ts';
import { SITE_LAYOUTS } from './site-layouts.ts';

export const bytesOf = (contents) => (typeof contents === 'string' ? strToU8(contents) : contents);

export function zipOf(files, level = 6, mtime = '2027-01-04') {
  const members = Object.entries(files).map(([path, contents]) => [path, bytesOf(contents)]);
  return zipSync(Object.fromEntries(members), { level, mtime });
}

/** A number is a program of that size. */
function contentsOf(file) {
  if (typeof file === 'number') return 'MOV_F\n'.repeat(file);
  if (file.zip) return zipped(file.zip);
  return file.zeros ? new Uint8Array(file.zeros) : file;
}
export const filesOf = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [path, contentsOf(file)]));
export const zipped = (files, date) => zipOf(filesOf(files), 1, date);

/** "Ann #11 late: 2" */
export const brief = (rows) =>
  rows.map(
    ({ student: { name, id, late }, size }) => `${name}${id ? ` #${id}` : ''}${late ? ' late' : ''}: ${size}`,
  );

const { cases } = JSON.parse(
  readFileSync(new URL('../intake/fixtures/class-layouts.json', import.meta.url), 'utf8'),
);

export const LAYOUTS = [
  ...cases.map((each) => ({ ...each, rows: brief(each.rows) })),
  ...[...SITE_LAYOUTS, ...FOLDER_LAYOUTS].map(([name, files, rows]) => ({ name, files, rows })),
].map(({ name, files, before = '', rows }) => ({
  name,
  files,
  zip: Buffer.concat([Buffer.from(before), zipped(files)]),
  rows: rows.toSorted(),
}));
