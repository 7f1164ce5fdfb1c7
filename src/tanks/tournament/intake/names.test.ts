import fc from 'fast-check';
import { expect, it } from 'vitest';
import { classOf, register } from '../testing/classes.ts';

const named = (paths) => classOf(paths.map((path) => [path, '']));
const namesOf = (...paths) => named(paths).map(({ name }) => name);
const shortNamesOf = (...paths) => named(paths).map(({ shortName }) => shortName);

it("is the file's name, less its extension", () => {
  expect(
    shortNamesOf('x/ann.lee.asm', 'y/Bob.ASM.TXT', 'J. Smith', 'v1.2', 'z/.asm').sort(
      new Intl.Collator('en').compare,
    ),
  ).toEqual(['.asm', 'ann.lee', 'Bob', 'J. Smith', 'v1.2']);
});

it('tells namesakes apart by the folders in which they differ', () => {
  expect(shortNamesOf('9b/Ann/src/tank.asm', '9b/Bob/src/Tank.txt', '9b/Cy/src/other.asm')).toEqual([
    'Ann/tank',
    'Bob/Tank',
    'other',
  ]);
});

it("keeps Moodle's numbers only for two students of one name", () => {
  const paths = ['Al_1', 'Al_2', 'Bo_3'].map((student) => `${student}_assignsubmission_file_/tank.asm`);
  expect(namesOf(...paths)).toEqual(['Al (1)/tank', 'Al (2)/tank', 'Bo/tank']);
  expect(shortNamesOf(...paths)).toEqual([
    'Al_1_assignsubmission_file_/tank',
    'Al_2_assignsubmission_file_/tank',
    'Bo/tank',
  ]);
});

it('says whose a file is, whatever the student called it', () => {
  const moodle = (student, file) => `course/${student}_assignsubmission_file_/${file}`;
  const paths = [
    moodle('Zoë_1', 'homework.docx'),
    moodle('Al_2', 'work.zip.d/src/tank.asm'),
    moodle('Bo_3', 'a/tank.asm'),
    moodle('Bo_3', 'b/tank.asm'),
  ];
  expect(namesOf(...paths, 'late.asm')).toEqual([
    'Al/tank',
    'Bo/a/tank.asm',
    'Bo/b/tank.asm',
    'late',
    'Zoë/homework',
  ]);
  expect(shortNamesOf(...paths)).toContain('homework');
  expect(namesOf(paths[0])).toEqual(['Zoë/homework']);
  expect(namesOf('9b/Ann/tank.asm', '9b/Bob/tank.asm', '9b/Cy/mine.asm')).toEqual([
    'Ann/tank',
    'Bob/tank',
    'Cy/mine',
  ]);
  expect(namesOf('class/ann.asm', 'class/bob.asm', 'late/cy.asm')).toEqual(['ann', 'bob', 'cy']);
});

it('falls back on extensions, and then on numbers that nobody else has', () => {
  expect(namesOf('a.asm', 'a.txt')).toEqual(['a.asm', 'a.txt']);
  expect(
    register([
      ['a.asm', 'NOP'],
      ['a (2).asm', 'MOV_F'],
      ['a.asm', 'FIRE'],
    ]),
  ).toEqual({ a: 'FIRE', 'a (2)': 'MOV_F', 'a (3)': 'NOP' });
});

it('sorts as people do', () => {
  expect(namesOf('Zed', 'tank10', 'Émile', 'tank2', 'adam')).toEqual([
    'adam',
    'Émile',
    'tank2',
    'tank10',
    'Zed',
  ]);
});

it('gives every file its own name, the same in any order', () => {
  const folders = fc.array(fc.constantFrom('a', 'A', 'b', 'a_1_assignsubmission_file_'), { maxLength: 2 });
  const name = fc.constantFrom('t.asm', 'T.asm', 't.txt', 't', 't (2).asm', 't.asm.bak', 't.txt.asm');
  const file = fc.tuple(
    fc.tuple(folders, name).map((parts) => parts.flat().join('/')),
    fc.constantFrom('', 'NOP', 'FIRE'),
  );
  const listed = (files) =>
    classOf(files).map(({ name, shortName, file, source }) => [name, shortName, file, source]);
  const property = fc.property(fc.array(file, { maxLength: 12 }), (files) => {
    for (const column of [0, 1])
      expect(new Set(listed(files).map((row) => row[column].toLowerCase())).size).toBe(files.length);
    expect(listed(files.toReversed())).toEqual(listed(files));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
