import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ArenaError, readArenaFile } from '../index.ts';
import { arenaWith } from '../testing/matches.ts';

const arena = arenaWith([[3, 2]], { blue: { x: 1, y: 2, facing: 'S' } });
const clean = JSON.stringify(arena, null, 2);
const read = (text, encoding = 'utf8') => readArenaFile(Buffer.from(text, encoding));
const altered = (change) => JSON.stringify({ ...arena, ...change });
const withRow = (row) => altered({ rows: arena.rows.with(4, row) });

it.each([
  ['saved by Notepad', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
  ['saved by PowerShell', `\ufeff${clean}`, 'utf16le'],
  ['with comments and spare commas', `// mine\n${clean.replace('"S"', '"S", /* down */')}`],
  [
    'from a word processor',
    clean
      .replace(/"([^"]*)"/g, '“$1”')
      .replaceAll('...', '…')
      .replaceAll(' ', '\u00a0'),
  ],
  ['from a chat', `\`\`\`json\n${clean}\n\`\`\``],
  ['in other letter case', clean.replace('"blue"', '"Blue"').replace('"S"', '"south"')],
  ['with a number in quotes', clean.replace('"x": 1', '"x": "1"')],
  ['with fields of its own', altered({ author: 'me', red: null })],
])('reads an arena %s', (_, text, encoding) => {
  expect(read(text, encoding)).toEqual(arena);
});

it.each([
  ['', 'empty'],
  ['[]', 'must be an object'],
  [clean.replace('",\n    "', '"\n    "'), 'line 5, column 5, a comma is missing'],
  [clean.slice(0, -2), 'a closing } is missing'],
  [clean.replace('{', '{"name": "twice",'), '"name" is given twice'],
  [clean.replace('"blue"', '"bleu"'), 'Did you mean "blue"?'],
  [altered({ name: undefined }), '"name" must be text'],
  [altered({ rows: arena.rows.slice(1) }), '23 rows, and needs 24'],
  [withRow('.'.repeat(39)), 'Row 5 (y 4) has 39 tiles'],
  [withRow(`..X${'.'.repeat(37)}`), 'Row 5 (y 4) has "X" at x 2'],
  [altered({ blue: { x: 40, y: 0, facing: 'E' } }), '"x" as a whole number from 0 to 39'],
  [altered({ blue: { x: 4, y: 0 } }), '"facing" as "E", "S", "W" or "N"'],
  [altered({ blue: { x: 3, y: 2, facing: 'E' } }), 'The blue start, at x 3 and y 2, is on a wall'],
  [JSON.stringify(arenaWith([[39, 13]])), 'The standard red start'],
  [altered({ red: arena.blue }), 'both start on one tile'],
  ['['.repeat(60_000), 'too many brackets'],
  [clean.padEnd(70_000), '64 KiB'],
  ['%PDF-1.7', 'a PDF'],
])('names the cause of bad arena %#', (text, cause) => {
  expect(() => read(text)).toThrow(ArenaError);
  expect(() => read(text)).toThrow(cause);
});

it('reads or refuses any altered file, and never fails in another way', () => {
  const piece = fc.constantFrom('', '"', '{', '}', '[', ',', ':', 'null', '-1', '#', '"__proto__":{},', '\\');
  fc.assert(
    fc.property(
      fc.oneof(
        fc.nat(40),
        fc.nat(80).map((n) => clean.length - n),
      ),
      fc.nat(12),
      piece,
      (at, cut, insert) => {
        let outcome: unknown;
        try {
          outcome = read(clean.slice(0, at) + insert + clean.slice(at + cut)).rows.length;
        } catch (error) {
          outcome = error.constructor;
        }
        expect([24, ArenaError]).toContain(outcome);
      },
    ),
    { seed: 7, numRuns: 3000 },
  );
});
