import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { toCsv } from './csv.ts';
import { CSV_COLUMNS, recogniseCsv } from './csv-kinds.ts';

/** Splits as Excel does: a quote opens only at the start of a cell, and text may follow the closing one. */
function cellsOf(csv, separators) {
  const cell = `(?:"((?:[^"]|"")*)"?)?([^${separators}\\r\\n]*)(?:[${separators}\\r\\n]|$)`;
  return Array.from(
    csv.slice(1).matchAll(new RegExp(cell, 'g')),
    ([, quoted = '', rest]) => quoted.replaceAll('""', '"') + rest,
  );
}

function formulasIn(csv) {
  return [',', ';', '\t', ',;\t'].flatMap((separators) => {
    const byPapa = Papa.parse(csv, { delimiter: separators.at(-1) }).data.flat();
    // LibreOffice drops NULs.
    return [...cellsOf(csv, separators), ...byPapa].filter((cell) => /^[\s\0]*[=+\-@＝]/.test(cell));
  });
}

describe('formulas', () => {
  it('are found by this test where quotes are all that guards them', () => {
    expect(formulasIn('\ufeffAnn,"a;=1+1;"\r\n')).toContain('=1+1');
  });

  it.each([
    ['a;=1+1;', `"a;'=1+1;"`],
    ['a\t@x', `"a\t'@x"`],
    ['a\r\n-1', `"a\r\n'-1"`],
    ['a; "+1', `"a; ""'+1"`],
    ['\0=1', `"'\0=1"`],
  ])('get an apostrophe in %j, in any column', (text, written) => {
    expect(toCsv([[text, 1, text]])).toBe(`\ufeff${written},1,${written}\r\n`);
  });

  it('come of no text, under any separator', () => {
    const unit = fc.constantFrom(...';;\t,""\r\n =+-@＝\0\'a1');
    const row = fc.array(fc.oneof(fc.string({ unit, maxLength: 8 }), fc.nat()), {
      minLength: 1,
      maxLength: 4,
    });
    fc.assert(
      fc.property(fc.array(row, { maxLength: 4 }), (rows) => {
        expect(formulasIn(toCsv(rows))).toEqual([]);
      }),
      { seed: 1, numRuns: 5000 },
    );
  });

  it.each(['Lee; Al', 'Lee, Al', 'Ann - late', 'a@b.org', 'C++; v2', 'x;#2', 'Say "-1"', "O'Neil"])(
    'are not seen in %j',
    (text) => {
      expect(cellsOf(toCsv([[text, text]]), ',').slice(0, 2)).toEqual([text, text]);
    },
  );
});

describe('an earlier output', () => {
  const recognise = (text) => recogniseCsv(new TextEncoder().encode(text));
  const HEADER = '\ufeffname,passed,size,turns,stars,message,file';
  const ROW = 'a;=1+1;,false,0,0,0,"Line 1: ""x"",\r\ny",a.asm';

  it('is known as the first release wrote it', () => {
    expect(recognise(`${HEADER}\r\n${ROW}\r\n`)).toEqual({ kind: 'grades', edited: false });
    expect(
      recognise('\ufeffname,rank,points,wins,draws,losses,file,error\r\na,1,6,2,0,0,a,\r\nb,,,,,,b,No\r\n'),
    ).toEqual({ kind: 'standings', edited: false });
  });

  it('is known whatever its names', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'a",;\r\n =\ufeff') }), (text) => {
        const row = [text, true, 1, 2, 3, ...CSV_COLUMNS.grades.slice(5).map(() => text)];
        expect(recognise(toCsv([CSV_COLUMNS.grades, row])).edited).toBe(false);
      }),
      { seed: 1 },
    );
  });

  it.each([
    ['a column', `${HEADER},comment\r\n${ROW},Good\r\n`],
    ['a cell with no heading', `${HEADER}\r\n${ROW},Good\r\n`],
    ['a row', `${HEADER}\r\n${ROW}\r\nMean,,,,2.5,,\r\n`],
    ['a mark', `${HEADER}\r\nann,true,3,6,2.5,,ann.asm\r\n`],
    ["a spreadsheet's form", `${HEADER}\r\nann,TRUE,3,6,3,,ann.asm\r\n`],
    ["an editor's form", `${HEADER.slice(1)}\nann,true,3,6,3,,ann.asm\n`],
  ])('counts as edited with %s', (_, text) => {
    expect(recognise(text)).toEqual({ kind: 'grades', edited: true });
  });

  it.each(['', 'MOV_F', '\ufeffname,email\r\nAnn,a@b.org\r\n'])('is not %j', (text) => {
    expect(recognise(text)).toBeUndefined();
  });
});
