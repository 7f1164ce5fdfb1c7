import fc from 'fast-check';
import { expect, it } from 'vitest';
import { classOf, register } from '../testing/classes.ts';

const named = (paths) => classOf(paths.map((path) => [path, 'NOP']));
const namesOf = async (...paths) => (await named(paths)).map(({ name }) => name);
const shortNamesOf = async (...paths) => (await named(paths)).map(({ shortName }) => shortName);

it("for scripts is the file's name, less its extension", async () => {
  const names = await shortNamesOf('x/ann.lee.asm', 'y/Bob.ASM.TXT', 'J. Smith', 'v1.2', 'z/.asm');
  expect(names.sort(new Intl.Collator('en').compare)).toEqual(['.asm', 'ann.lee', 'Bob', 'J. Smith', 'v1.2']);
});

it('tells namesakes apart by the folders in which they differ', async () => {
  expect(await shortNamesOf('9b/Ann/src/tank.asm', '9b/Bob/src/Tank.txt', '9b/Cy/src/other.asm')).toEqual([
    'Ann/tank',
    'Bob/Tank',
    'other',
  ]);
  expect(await namesOf('all/9a/Ann/tank.asm', 'all/9a/Bo/tank.asm', 'all/9b/Ann/tank.asm')).toEqual([
    '9a/Ann/tank',
    '9b/Ann/tank',
    'Bo/tank',
  ]);
});

it("keeps Moodle's numbers only for two students of one name", async () => {
  const paths = ['Al_1', 'Al_2', 'Bo_3'].map((student) => `${student}_assignsubmission_file_/tank.asm`);
  expect(await namesOf(...paths)).toEqual(['Al (1)/tank', 'Al (2)/tank', 'Bo/tank']);
  expect(await shortNamesOf(...paths)).toEqual([
    'Al_1_assignsubmission_file_/tank',
    'Al_2_assignsubmission_file_/tank',
    'Bo/tank',
  ]);
});

it('says whose a file is, whatever the student called it', async () => {
  const moodle = (student, file) => `course/${student}_assignsubmission_file_/${file}`;
  const paths = [
    moodle('Zoë_1', 'homework.docx'),
    moodle('Al_2', 'work.zip.d/src/tank.asm'),
    moodle('Bo_3', 'a/tank.asm'),
    moodle('Bo_3', 'b/tank.asm'),
  ];
  expect(await namesOf(...paths, 'late.asm')).toEqual(['Al/tank', 'Bo/tank', 'late', 'Zoë/homework']);
  expect(await shortNamesOf(...paths)).toContain('homework');
  expect(await namesOf(paths[0])).toEqual(['Zoë/homework']);
  expect(await namesOf('9b/Ann/tank.asm', '9b/Cy/mine.asm')).toEqual(['Ann/tank', 'Cy/mine']);
  expect(await namesOf('class/ann.asm', 'class/bob.asm', 'late/cy.asm')).toEqual(['ann', 'bob', 'cy']);
});

it('falls back on numbers that nobody else has', async () => {
  expect(await register({ 'A.asm': 'NOP', 'a (2).asm': 'MOV_F', 'a.asm': 'FIRE' })).toEqual({
    A: 'NOP',
    'a (2)': 'MOV_F',
    'a (3)': 'FIRE',
  });
});

it('tells apart two files whose shown names would be alike', async () => {
  expect(await register({ 'tank.asm': 'NOP', 'tank.txt': 'FIRE' })).toEqual({
    tank: 'NOP',
    'tank (2)': 'FIRE',
  });
  expect(await shortNamesOf('tank.asm', 'tank.txt')).toEqual(['tank.asm', 'tank.txt']);
  expect(await namesOf('a/Ann/tank.asm', 'a/ann/Tank.asm', 'a/Bo/tank.asm')).toEqual([
    'Ann/tank',
    'ann/Tank (2)',
    'Bo/tank',
  ]);
});

it('sorts as people do', async () => {
  expect(await namesOf('Zed', 'tank10', 'Émile', 'tank2', 'adam')).toEqual([
    'adam',
    'Émile',
    'tank2',
    'tank10',
    'Zed',
  ]);
});

it('gives every student of a download their own name, the same in any order', async () => {
  const folders = fc.array(fc.constantFrom('a', 'A', 'b', 'src', 'a_1_assignsubmission_file_'), {
    maxLength: 2,
  });
  const name = fc.constantFrom('t.asm', 'T.asm', 't.txt', 't', 't (2).asm', 't.asm.bak', 't.txt.asm');
  const file = fc.tuple(
    fc.tuple(folders, name).map((parts) => ['class', ...parts.flat()].join('/')),
    fc.constantFrom('', 'NOP', 'FIRE'),
  );
  const listed = async (files) =>
    (await classOf(files)).map(({ name, shortName, file, source }) => [name, shortName, file, source]);
  // A course site's folder anywhere deeper would be a second download.
  const inOneDownload = file.filter(([path]) => !/^class\/.+\/a_1/.test(path));
  const files = fc.uniqueArray(inOneDownload, { maxLength: 12, selector: ([path]) => path });
  const property = fc.asyncProperty(files, async (each) => {
    const rows = await listed(each);
    for (const column of [0, 1])
      expect(new Set(rows.map((row) => row[column].toLowerCase())).size).toBe(rows.length);
    expect(await listed(each.toReversed())).toEqual(rows);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
