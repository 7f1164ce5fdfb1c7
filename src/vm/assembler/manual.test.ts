import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { assemble, formatProgram } from '../index.ts';
import { applyFix, bytecodeOf, errorsOf, language } from '../testing/assembling.ts';

const manual = readFileSync('docs/machine.md', 'utf8');

/** The cells of each row of the table under this heading row. */
function table(heading) {
  const [, , ...rows] = manual.slice(manual.search(heading)).split('\n\n')[0].trim().split('\n');
  return rows.map((row) => Array.from(row.matchAll(/`([^`]*)`/g), ([, cell]) => cell));
}

it.each(Array.from(manual.matchAll(/```asm\n([^`]*)```/g), ([, source]) => source))(
  'example %# is tidy, and has no warning',
  (source) => {
    expect(assemble(source, language).diagnostics).toEqual([]);
    expect(formatProgram(source, language.set)).toBe(source);
  },
);

it.each(table(/\| Elsewhere/))('%s becomes %s', (foreign, ours) => {
  expect(applyFix(foreign, errorsOf(foreign)[0].fix)).toBe(ours);
});

it.each(table(/\| Instruction +\| Mode/))('gives the encoding of %s', (source, ...words) => {
  const encoded = Array.from(new Uint16Array(bytecodeOf(source).words.slice(1)));
  expect(encoded).toEqual(words.map((word) => Number.parseInt(word, 16)));
});
