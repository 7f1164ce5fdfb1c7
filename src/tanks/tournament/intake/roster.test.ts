import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InstructionSet } from '../../../vm/index.ts';
import { entriesOf } from '../index.ts';
import { handIn, register, ruleset } from '../testing/classes.ts';
import { brief, filesOf, LAYOUTS, zipped } from '../testing/layouts.ts';

async function rowsOf(...drops) {
  const entries = entriesOf(await handIn(...drops), { set: InstructionSet.of(ruleset) });
  return entries.map(({ student, bytecode, lines }) => ({ student, size: bytecode ? lines.length : 0 }));
}

describe.each(LAYOUTS)('$name', ({ files, zip, rows }) => {
  it('has one row a student, zipped or unzipped', async () => {
    expect(brief(await rowsOf({ 'class.zip': zip })).sort()).toEqual(rows);
    const unzipped = Object.entries(filesOf(files)).map(([path, contents]) => [`CS 101/${path}`, contents]);
    expect(brief(await rowsOf(unzipped)).sort()).toEqual(rows);
  });

  it('changes nothing when it is added twice, under any name', async () => {
    const listed = ({ submissions, skipped }) => [submissions.map(({ name, file }) => [name, file]), skipped];
    const once = listed(await handIn({ 'class.zip': zip }));
    expect(listed(await handIn({ 'class.zip': zip }, { 'class.zip': zip }))).toEqual(once);
    expect(listed(await handIn({ 'class.zip': zip, 'Tuesday.zip': zip }))).toEqual(once);
  });
});

it('reads typed text as the program that it shows', async () => {
  const html =
    '<style>p{}</style><p>top:<br />\n&nbsp;&nbsp;<b>MOV</b>_F ; a &lt; b</p>\n<p><br></p><div>JMP\n top</div>';
  expect(await register({ 'Al_1_assignsubmission_onlinetext/onlinetext.html': html })).toEqual({
    'Al/onlinetext': 'top:\n  MOV_F ; a < b\n\nJMP top',
  });
});

it.each([
  ['in one line', '<b>x</b> '],
  ['nested', '<b>'],
  ['closed and never opened', '<b></i>'],
  ['in headings that never end', '<h1>'],
  ['of entities', '&lt;'],
])('reads the largest typed text at once: %s', async (_, piece) => {
  const html = `<p>FIRE</p><p>;${piece.repeat(250_000 / piece.length)}`;
  const started = process.cpuUsage();
  const { submissions } = await handIn({ 'ann_501_text.html': html });
  expect(process.cpuUsage(started).user).toBeLessThan(2_000_000);
  expect(new TextDecoder().decode(submissions[0].submission.bytes)).toMatch(/^FIRE\n;/);
});

it('says which version counts instead', async () => {
  const { skipped } = await handIn({
    'class.zip': zipped({ 'Ann.asm': 1, 'late/Ann.asm': 2, 'Bo.asm': 3, 'roster.txt': 'Ann' }),
  });
  expect(skipped).toEqual([
    { file: 'Ann.asm', reason: 'Only one program counts for a student, and that is late/Ann.asm.' },
    { file: 'roster.txt', reason: 'This is not a program.' },
  ]);
});

it.each(['tank.asm', 'class/Ann.asm', 'class/Ann/tank.asm'])(
  'takes two different files at %s for two students',
  async (path) => {
    const files = [
      [path, 'NOP'],
      [path, 'FIRE'],
      [path, 'FIRE'],
      ['class/Bo/tank.asm', 'MOV_F'],
    ];
    const rows = await register(files);
    expect(Object.values(rows).sort()).toEqual(['FIRE', 'MOV_F', 'NOP']);
    expect(await register(files.toReversed())).toEqual(rows);
  },
);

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

  it.each([moodle, folders, loose])("goes by a browser's numbers within a folder (%#)", async (layout) => {
    const both = { 'Downloads/x (1).zip': zipped(layout(2)), 'Downloads/x.zip': zipped(layout(1)) };
    expect(await sizes(both)).toEqual([2, 9]);
  });

  it("may be one student's zip, or a class's, under a browser's number", async () => {
    const own = (size) => zipped({ 'tank.asm': size });
    expect(await sizes({ 'Ann.zip': own(1), 'Bo.zip': own(9), 'Ann (1).zip': own(2) })).toEqual([2, 9]);
    const all = (size) => zipped({ 'ann.asm': size, 'bo.asm': 9 });
    expect(brief(await rowsOf({ 'Duel.zip': all(1), 'Duel (1).zip': all(2) }))).toEqual(['ann: 2', 'bo: 9']);
  });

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

  it.each([
    ['a.zip', 'Alex Bo', 'b.zip', 'Alex Cy Di Ed', 6],
    ['a.zip', 'Ann Bo', 'b.zip', 'Ann Cy', 4],
    ['Period 1.zip', 'Alex', 'Period 2.zip', 'Alex Cy', 3],
    ['9a.zip', 'Ann Bo Cy', '9b.zip', 'Ann Bo Di', 6],
    ['9a.zip', 'Ann Bo Cy', '9a late.zip', 'Ann Bo Di', 4],
  ])('is the same class only if most names and no label say so: %s (%s), %s (%s)', async (...row) => {
    const [first, earlier, second, later, count] = row;
    const classOf = (names, size) =>
      zipped(Object.fromEntries(names.split(' ').map((name) => [`${name}.asm`, size])));
    expect(await sizes({ [first]: classOf(earlier, 1) }, { [second]: classOf(later, 2) })).toHaveLength(
      count,
    );
  });

  it('is not taken for the same class because of one corrected file', async () => {
    const other = zipped({ 'Ann.asm': 3, 'Cy.asm': 4 });
    expect(
      await sizes({ 'a.zip': zipped(loose(1)) }, filesOf({ 'Ann.asm': 2 }), { 'b.zip': other }),
    ).toHaveLength(4);
  });

  it("keeps the course site's name, id and late mark for a corrected file, even a broken one", async () => {
    const canvas = { 'a.zip': zipped({ 'leeann_LATE_501_9001_tank.asm': 1, 'bo_502_9003_t.asm': 9 }) };
    expect(brief(await rowsOf(canvas, filesOf({ 'leeann.asm': 2 })))).toEqual([
      'bo #502: 9',
      'leeann #501 late: 2',
    ]);
    const site = { 'a.zip': zipped(moodle(1)) };
    expect(brief(await rowsOf(site, filesOf({ 'fixed/ann.asm': 2 })))).toEqual(['Ann #1: 2', 'Bo #2: 9']);
    expect(brief(await rowsOf(site, { 'Ann.txt': 'MOVF' }))).toEqual(['Ann #1: 0', 'Bo #2: 9']);
  });

  it('leaves the older program in place if it holds none, and says so', async () => {
    const drops = [
      { 'a.zip': zipped(moodle(1)) },
      { 'b.zip': zipped({ 'Ann_1_assignsubmission_file/report.pdf': '%PDF-' }) },
    ];
    expect(await sizes(...drops)).toEqual([1, 9]);
    expect((await handIn(...drops)).skipped).toEqual([
      {
        file: expect.stringContaining('report.pdf'),
        reason: expect.stringContaining('The earlier tank.asm counts instead.'),
      },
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

it.each([
  ['damaged', 'submission_1: *nowhere'],
  ['empty', ''],
  ['short of a student', "submission_1: {':submitters': [{':name': Ann}]}"],
])('warns of a Gradescope list that is %s', async (_, list) => {
  const files = { 'submission_1/a.asm': 1, 'submission_2/a.asm': 2, 'submission_metadata.yml': list };
  const { submissions, warning } = await handIn({ 'class.zip': zipped(files) });
  expect(submissions).toHaveLength(2);
  expect(warning).toContain('could not be read from submission_metadata.yml');
});
