import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InstructionSet } from '../../../vm/index.ts';
import { entriesOf } from '../index.ts';
import { handIn, register, ruleset, zipOf } from '../testing/classes.ts';
import layouts from './fixtures/class-layouts.json';

/** A number is a program of that size. */
function contentsOf(file) {
  if (typeof file === 'number') return 'MOV_F\n'.repeat(file);
  if (file.zip) return zipped(file.zip);
  return file.zeros ? new Uint8Array(file.zeros) : file;
}
const filesOf = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [path, contentsOf(file)]));
const zipped = (files, date) => zipOf(filesOf(files), 1, date);

async function rowsOf(...drops) {
  const entries = entriesOf(await handIn(...drops), { set: InstructionSet.of(ruleset) });
  return entries.map(({ student, bytecode, lines }) => ({ student, size: bytecode ? lines.length : 0 }));
}

/** "Ann #11 late: 2" */
const brief = (rows) =>
  rows.map(
    ({ student: { name, id, late }, size }) => `${name}${id ? ` #${id}` : ''}${late ? ' late' : ''}: ${size}`,
  );

const RECEIPT = (name, field = 'There is no student submission text data for this assignment.') =>
  `Name: ${name}\r\nAssignment: Tanks\r\n\r\nSubmission Field:\r\n${field}\r\n\r\nComments:\r\nNone\r\n`;

describe.each(layouts.cases.map((each) => [each.name, each]))('%s', (_, { files, before = '', rows }) => {
  const zip = Buffer.concat([Buffer.from(before), zipped(files)]);

  it('has one row a student, zipped or unzipped', async () => {
    expect(brief(await rowsOf({ 'class.zip': zip })).sort()).toEqual(brief(rows).sort());
    const unzipped = Object.entries(filesOf(files)).map(([path, contents]) => [`CS 101/${path}`, contents]);
    expect(brief(await rowsOf(unzipped)).sort()).toEqual(brief(rows).sort());
  });

  it('changes nothing when it is added twice, under any name', async () => {
    const listed = ({ submissions, skipped }) => [submissions.map(({ name, file }) => [name, file]), skipped];
    const once = listed(await handIn({ 'class.zip': zip }));
    expect(listed(await handIn({ 'class.zip': zip }, { 'class.zip': zip }))).toEqual(once);
    expect(listed(await handIn({ 'class.zip': zip, 'Tuesday.zip': zip }))).toEqual(once);
  });
});

it.each([
  [
    'Moodle, with a comment typed beside the file',
    {
      'Ann Lee_11_assignsubmission_file/tank.txt': 2,
      'Ann Lee_11_assignsubmission_onlinetext/onlinetext.html': '<p>Here is my tank.</p>',
      'Default group_assignsubmission_file/tank.asm': 1,
      'Bo_12_assignsubmission_onlinetext_onlinetext.html': '<pre>MOV_F\n  MOV_F</pre>',
      'Cy_13_assignsubmission_file_README.txt': 'MOV_F',
    },
    ['Ann Lee #11: 2', 'Bo #12: 2', 'Cy #13: 0', 'Default group: 1'],
  ],
  [
    'Canvas, with typed text, a link, a zip and notes',
    {
      'leeann_501_text.html':
        '<html><head><title>Tanks: Ann</title></head><body><h1>Tanks: Ann</h1><div>\n<p>MOV_F</p>\n<p>FIRE</p></div></body></html>',
      'bo_LATE_502_link.html': '<html><body><a href="x">Click</a></body></html>',
      'de_la_cruzcy_503_9001_work.zip': { zip: { 'work/tank.asm': 3 } },
      'di_504_9002_tank.txt': 4,
      'di_504_9003_about.txt': 'This tank drives to the goal.',
      'LATE_anon_x7Gq2_9004_tank.asm': 5,
    },
    [
      'anon_x7Gq2 #anon_x7Gq2 late: 5',
      'bo #502 late: 0',
      'de_la_cruzcy #503: 3',
      'di #504: 4',
      'leeann #501: 2',
    ],
  ],
  ['Canvas, with one student', { 'ann_501_999_tank.asm': 1, 'ann_501_1000_other.asm': 2 }, ['ann #501: 2']],
  [
    'names that only look like Canvas',
    { 'lab_3_2027_ann.asm': 1, 'lab_3_2027_bob.asm': 2 },
    ['lab_3_2027_ann: 1', 'lab_3_2027_bob: 2'],
  ],
  [
    'the same, in folders',
    { 'Ann/lab_3_2027_tank.asm': 1, 'Bob/lab_3_2027_tank.asm': 2 },
    ['Ann: 1', 'Bob: 2'],
  ],
  [
    'Blackboard, with typed text, nothing, a _ in a name, and a last attempt in Word',
    {
      'Lab_1_a_lee_attempt_2027-01-04-09-15-00.txt': RECEIPT('Ann Lee (a_lee)', '<p>MOV_F</p><p>FIRE</p>'),
      'Lab_1_b_lee_attempt_2027-01-04-09-15-00.txt': RECEIPT('Bo (Bob) Lee (b_lee)'),
      'Lab_1_cy_attempt_2027-01-04-09-15-00_tank.asm': 1,
      'Lab_1_cy_attempt_2027-01-05-09-15-00_tank.docx': 'PK',
    },
    ['Ann Lee #a_lee: 2', 'Bo (Bob) Lee #b_lee: 0', 'cy #cy: 0'],
  ],
  [
    'Brightspace, with no folders, and with other dates',
    {
      '701-88 - Ann Lee-Ray - Dec 31, 2026 1159 PM - tank.asm': 1,
      '701-88 - Ann Lee-Ray - Jan 1, 2027 1205 AM - tank.asm': 2,
      '702-88 - Bo - Jan 1, 2027 1205 AM/tank.asm': 1,
      '702-88 - Bo - Jan 1, 2027 105 AM/a.asm': 3,
      '702-88 - Bo - Jan 2, 2027 105 AM/README.md': 'Sorry',
      '703-88 - Cy - 9 February 2027 0900/tank.asm': 4,
      '703-88 - Cy - 28 January 2027 2215/tank.asm': 1,
    },
    ['Ann Lee-Ray #701: 2', 'Bo #702: 3', 'Cy #703: 4'],
  ],
  [
    'Gradescope, with a pair, no id and a resubmission',
    {
      'submission_9/tank.asm': 1,
      'submission_10/tank.asm': 2,
      'submission_11/tank.asm': 3,
      'submission_12/tank.asm': 4,
      'submission_metadata.yml': `---
submission_9: {':submitters': [{':name': Ann, ':sid': 007}]}
submission_10:
  :submitters:
  - :name: Ann
    :sid: 007
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: &1 2027-01-04 09:15:00.000000000 Z
    time: *1
submission_11:
  :submitters:
  - :name: "Zo\\xEB"
    :sid:
  - :name: Bo
    :sid:
`,
    },
    ['Ann #007: 2', 'submission_12: 4', 'Zoë & Bo: 3'],
  ],
  [
    'Teams, with ten versions, another assignment, and work never handed in',
    {
      'Submitted files/Ann/Tanks/Version 9/tank.asm': 1,
      'Submitted files/Ann/Tanks/Version 10/tank.asm': 2,
      'Submitted files/Ann/Essay/Version 11/essay.docx': 'PK',
      'Working files/Bo/Tanks/tank.asm': 3,
    },
    ['Ann: 2', 'Bo: 0'],
  ],
  [
    'folders with a second program, or an essay',
    {
      'Ann/tank.asm': 1,
      'Ann/old/tank.asm': 9,
      'Bo/hunter.asm': 9,
      'Bo/hunter2.asm': 2,
      'Cy/sniper.asm': 3,
      'Cy/explanation.txt': 'It waits, and then fires.',
    },
    ['Ann: 1', 'Bo: 2', 'Cy: 3'],
  ],
  [
    'folders named after the assignment',
    { 'Ann/Battle/tank.asm': 1, 'Bo/Battle/tank.asm': 2, 'Cy/Lab 3/a.asm': 3 },
    ['Ann: 1', 'Bo: 2', 'Cy: 3'],
  ],
  [
    'classes of loose files',
    { '9a/ann.asm': 1, '9a/anna.asm': 2, '9b/s1.asm': 3, '9b/s10.asm': 4, 'Period 3/cy.asm': 5 },
    ['ann: 1', 'anna: 2', 'cy: 5', 's1: 3', 's10: 4'],
  ],
  [
    'folders named by number, and an empty one',
    { '1001/tank.asm': 1, '1002/tank.asm': 2, '1003/': '', '1004/.DS_Store': '' },
    ['1001: 1', '1002: 2', '1003: 0', '1004: 0'],
  ],
  [
    'loose files among the handouts',
    {
      'ann.asm': 1,
      'ann.docx': 'PK',
      'bo.docx': 'PK',
      'instructions.pdf': '%PDF-',
      'Read Me.txt': '# Hello',
      'Handbook/week.pdf': '%PDF-',
    },
    ['ann: 1', 'bo: 0'],
  ],
])('%s', async (_, files, expected) => {
  expect(brief(await rowsOf({ 'class.zip': zipped(files) }))).toEqual(expected);
});

it('reads typed text as the program that it shows', async () => {
  const html =
    '<style>p{}</style><p>top:<br />\n&nbsp;&nbsp;<b>MOV</b>_F ; a &lt; b</p>\n<p><br></p><div>JMP\n top</div>';
  expect(await register({ 'Al_1_assignsubmission_onlinetext/onlinetext.html': html })).toEqual({
    'Al/onlinetext': 'top:\n  MOV_F ; a < b\n\nJMP top',
  });
});

describe('a second download', () => {
  const moodle = (ann) => ({
    'Ann_1_assignsubmission_file/tank.asm': ann,
    'Bo_2_assignsubmission_file/tank.asm': 9,
  });
  const folders = (ann) => ({ 'Ann/tank.asm': ann, 'Bo/tank.asm': 9 });
  const loose = (ann) => ({ 'Ann.asm': ann, 'Bo.asm': 9 });
  const sizes = async (...drops) => (await rowsOf(...drops)).map(({ size }) => size);

  it.each([moodle, folders, loose])(
    'replaces the older work, by its dates or else as the last (%#)',
    async (layout) => {
      const [first, second] = [zipped(layout(1)), zipped(layout(2))];
      expect(await sizes({ 'monday.zip': first, 'friday.zip': second })).toEqual([2, 9]);
      expect(await sizes({ 'friday.zip': second }, { 'monday.zip': first })).toEqual([1, 9]);
      expect(await sizes({ 'x.zip': first }, { 'x.zip': second }, { 'x (1).zip': first })).toEqual([2, 9]);
      expect(await sizes({ 'friday.zip': zipped(layout(2), '2027-01-08') }, { 'monday.zip': first })).toEqual(
        [2, 9],
      );
      expect((await handIn({ 'monday.zip': first, 'friday.zip': second })).skipped).toEqual([
        { file: expect.stringMatching(/^monday.zip\/Ann/), reason: 'Newer work by Ann counts instead.' },
      ]);
    },
  );

  it("goes by the site's own order before any other", async () => {
    const canvas = (serial, size) => ({ [`ann_5_${serial}_tank.asm`]: size, 'bo_6_7_tank.asm': 9 });
    expect(
      await sizes({ 'a.zip': zipped(canvas(20, 2)) }, { 'b.zip': zipped(canvas(10, 1), '2027-02-01') }),
    ).toEqual([2, 9]);
  });

  it('may hold only one student, or be one corrected file', async () => {
    expect(await sizes({ 'a.zip': zipped(loose(1)) }, { 'b.zip': zipped({ 'Ann.asm': 2 }) })).toEqual([2, 9]);
    expect(await sizes({ 'a.zip': zipped(moodle(1)) }, filesOf({ 'ann.asm': 2 }))).toEqual([2, 9]);
    expect(await sizes(filesOf(loose(1)), filesOf({ 'Ann.asm': 2 }), filesOf({ 'Ann.asm': 1 }))).toEqual([
      1, 9,
    ]);
  });

  it('is not another class that also has an Ann, nor a classmate with the same zip', async () => {
    const [a, b] = [
      ['Ann', 'Bo', 'Cy'],
      ['Ann', 'Di', 'Ed'],
    ].map((names) => zipped(Object.fromEntries(names.map((name) => [`${name}.asm`, 1]))));
    expect(await sizes({ '9a.zip': a, '9b.zip': b })).toHaveLength(6);
    const same = zipped({ 'tank.asm': 1 });
    expect(brief(await rowsOf({ 'Ann.zip': same }, { 'Bo.zip': same }))).toEqual(['Ann: 1', 'Bo: 1']);
  });
});

it('accounts for every file of a download exactly once, but for litter', async () => {
  const folder = fc.constantFrom(
    'Ann',
    'Bo',
    'src',
    'Period 1',
    'Cy_3_assignsubmission_file',
    '7-8 - Di - Jan 9, 2027 1015 AM',
  );
  const name = fc.constantFrom(
    'tank.asm',
    'ed.asm',
    'ed.txt',
    'README.md',
    'a.docx',
    'b.mp4',
    'c.html',
    'fay_1_2_a.asm',
    '.DS_Store',
  );
  const path = fc
    .tuple(fc.array(folder, { maxLength: 3 }), name)
    .map((parts) => ['class', ...parts.flat()].join('/'));
  // A course site's folder anywhere deeper would be a second download, whose exact copies are not listed.
  const inOneDownload = path.filter((each) => !/^class\/.+\/(Cy|7-8)/.test(each));
  const property = fc.asyncProperty(fc.uniqueArray(inOneDownload, { maxLength: 10 }), async (paths) => {
    const { submissions, skipped } = await handIn(
      [...paths, 'class/z.asm'].map((each) => [each, `FIRE ; ${each}`]),
    );
    const counted = submissions.filter(({ submission }) => !submission.problem?.startsWith('No program'));
    expect([...counted, ...skipped].map(({ file }) => `class/${file}`).sort()).toEqual(
      [...paths, 'class/z.asm'].filter((each) => !each.endsWith('.DS_Store')).sort(),
    );
    for (const { reason } of skipped) expect(reason).toMatch(/\.$/);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
