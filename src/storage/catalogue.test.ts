import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { FORMATS } from './catalogue.ts';
import { EXPORT_FILE } from './export-file.ts';
import { unpack, versionOf } from './format.ts';
import * as defined from './formats.ts';
import { JOURNAL_NOTE } from './journal.ts';
import { isOf } from './keys.ts';

const filesIn = (folder) =>
  readdirSync(folder).map((name) => [name, JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'))]);

const FROZEN = [
  ...['src/storage/fixtures', 'src/tombs/view/saves/fixtures']
    .flatMap(filesIn)
    .flatMap(([, values]) => Object.entries(values)),
  ...filesIn('src/app/data/fixtures').map(([name, value]) => [name.replace('-version-', '/'), value]),
];
const ALL = [...FORMATS, EXPORT_FILE, JOURNAL_NOTE];

it('lists every format, once', () => {
  const names = (formats) => formats.map(({ name }) => name).sort();
  expect(names(FORMATS)).toEqual([...new Set(names(Object.values(defined)))]);
});

it.each(ALL)('every version of $name has a frozen fixture, which opens', (format) => {
  const frozen = FROZEN.filter(([key]) => isOf(format, key)).map(([, stored]) => stored);
  for (const stored of frozen) unpack(format, stored);
  expect(new Set(frozen.map(({ version }) => version))).toEqual(
    new Set(Array.from({ length: format.migrations.length + 1 }, (_, i) => versionOf(format) - i)),
  );
});

it.each(ALL)('the manual lists $name with its version', (format) => {
  const row = new RegExp(`^\\|[^|]*\`${format.name}[/\`][^|]*\\| ${versionOf(format)} +\\|`, 'm');
  expect(readFileSync('docs/storage.md', 'utf8')).toMatch(row);
});
