import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ClassTooLarge, Intake, rosterOf, sourceOf } from '../index.ts';
import { handIn, register, zipOf } from '../testing/classes.ts';

const MIB = 1024 * 1024;
const LISTING = { flags: 8, checksum: 16, size: 24 };

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.asm`, '']));

/** Overwrites one field in the listing of a zip's last member. */
function tamper(zip, field, value) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(value, bytes.lastIndexOf('PK\x01\x02') + LISTING[field]);
  return bytes;
}

describe("a course site's zip", () => {
  it('is read through folders, inner zips, odd endings and litter', async () => {
    const zip = zipOf({
      'Ann Lee_11_assignsubmission_file_/tank.ASM': 'FIRE',
      'Ann Lee_11_assignsubmission_file_/.DS_Store': '\0',
      '__MACOSX/Ann Lee_11_assignsubmission_file_/._tank.ASM': '\0',
      'Chloe\u0301_12_assignsubmission_file/tank.asm.txt': 'MOV_F',
      'Dev_13_assignsubmission_file_/work.zip': zipOf({ 'src\\tank': 'ROT_L', 'src\\Thumbs.db': '\0' }),
      'Eve_14_assignsubmission_file_/.git/HEAD': 'ref',
      'Eve_14_assignsubmission_file_/blaster.txt': 'ROT_R',
    });
    expect(await register({ 'class.zip': zip })).toEqual({
      'Ann Lee/tank': 'FIRE',
      'Chlo\u00e9/tank': 'MOV_F',
      'Dev/tank': 'ROT_L',
      'Eve/blaster': 'ROT_R',
    });
  });

  it('has its names read in code page 437, in unmarked UTF-8, and from the Unicode field', async () => {
    expect(Object.keys(await register({ 'class.zip': fixture('names.zip') }))).toEqual([
      'José',
      'Zoë',
      'Иван',
    ]);
  });

  it("has old names read by the teacher's language, and says that they may be wrong", async () => {
    // 表 ends in the byte of a backslash.
    const zip = Buffer.from(zipOf({ 'AAAA/tank.asm': 'FIRE', 'Ann/tank.asm': 'NOP' })).toString('latin1');
    const bytes = Buffer.from(zip.replaceAll('AAAA', '\x95\x5c\x93\x63'), 'latin1');
    const read = async (language) => {
      const intake = new Intake({ language });
      await intake.add(['class.zip'], sourceOf(bytes));
      const { submissions, warning } = await rosterOf(intake.files);
      expect(warning).toContain('names could not be read');
      return submissions.map(({ student }) => student.name);
    };
    expect(await read('ja-JP')).toEqual(['Ann', '表田']);
    expect(await read('en-US')).toEqual(['Ann', 'ò\\ôc']);
    expect((await handIn({ 'class.zip': zipOf({ 'Zoë.asm': '' }) })).warning).toBeUndefined();
  });

  it.each([
    ['de-DE', 'S\x9bren \x9dst', 'Søren Øst'],
    ['es', '\xb5ngel Rio', 'Ángel Rio'],
    ['pl-PL', '\x9dukasz W\xa2', 'Łukasz Wó'],
  ])('has old names read in the code page of %s', async (language, written, name) => {
    const zip = Buffer.from(zipOf({ 'AAAAAAAAA.asm': 'FIRE' })).toString('latin1');
    const intake = new Intake({ language });
    await intake.add(['class.zip'], sourceOf(Buffer.from(zip.replaceAll('AAAAAAAAA', written), 'latin1')));
    expect((await rosterOf(intake.files)).submissions[0].student.name).toBe(name);
  });

  it('may have members with unsafe names', async () => {
    const zip = zipOf({ '../ann.asm': 'FIRE', '/bob.asm': 'NOP' });
    expect(await register({ 'class.zip': zip })).toEqual({ ann: 'FIRE', bob: 'NOP' });
  });

  it('may hold a program that takes many steps to unpack', async () => {
    const source = Array.from({ length: 4000 }, (_, i) => `SET R0, ${(i * 7919) % 30011}`).join('\n');
    const zip = zipOf({ 'long.asm': source });
    expect(zip.length).toBeGreaterThan(10_000);
    expect(await register({ 'class.zip': zip })).toEqual({ long: source });
  });

  it('may be in the 64-bit format, and have no ending', async () => {
    expect(await register({ download: fixture('zip64.zip') })).toEqual({ ann: 'FIRE\n', bob: 'MOV_F\n' });
  });
});

describe('a broken entry', () => {
  const pair = (contents) => zipOf({ 'good.asm': 'FIRE', 'bad.asm': contents });
  it.each([
    ['Did you mean MOV_F?', pair('MOVF')],
    ['256 KiB', pair(';'.repeat(300_000))],
    ['word processor', zipOf({ 'good.asm': 'FIRE', 'bad.docx': zipOf({ 'word/document.xml': '' }) })],
    ['password', tamper(pair('NOP'), 'flags', 1)],
    ['damaged inside', tamper(pair('NOP'), 'checksum', 1)],
    ['damaged inside', tamper(pair('NOP\nNOP'), 'size', 3)],
    ['cut short', zipOf({ 'good.asm': 'FIRE', 'bad.zip': pair('NOP').subarray(0, 60) })],
    ['no files', zipOf({ 'good.asm': 'FIRE', 'bad.zip': zipOf({}) })],
  ])('is listed with "%s", and does not stop the rest', async (why, zip) => {
    expect(await register({ 'class.zip': zip })).toEqual({ good: 'FIRE', bad: expect.stringContaining(why) });
  });

  it('may be a zip inside too many others', async () => {
    const nest = (depth) =>
      depth === 0 ? zipOf({ 'ann.asm': 'FIRE' }) : zipOf({ 'work.zip': nest(depth - 1) });
    expect(await register({ 'class.zip': nest(3) })).toEqual({ ann: 'FIRE' });
    expect(await register({ 'class.zip': nest(4) })).toEqual({
      work: expect.stringContaining('too many other zips'),
    });
  });

  it('never passes for another program, whichever byte of its zip is wrong', async () => {
    const sources = ['FIRE\n'.repeat(20), 'MOV_F'];
    const zip = zipOf({ 'a.asm': sources[0], 'b.asm': sources[1] });
    const check = async (at, byte) => {
      try {
        const { submissions } = await handIn({ 'class.zip': zip.with(at, byte) });
        const whole = submissions.map(({ submission }) => submission).filter(({ bytes }) => bytes.length > 0);
        for (const { bytes } of whole) expect(sources).toContain(new TextDecoder().decode(bytes));
      } catch (error) {
        if (!(error instanceof ClassTooLarge)) throw error;
      }
    };
    await fc.assert(fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), check), { seed: 1, numRuns: 1000 });
  });
});

describe('the limits', () => {
  const programs = (count, size) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.asm`, new Uint8Array(size).fill(59)]));

  it('allow 1,000 entries, not counting what is no program, and no more', async () => {
    const others = Object.keys(many(1500)).map((name) => [`.git/objects/${name}`, '']);
    const zip = zipOf({ ...many(1000), ...Object.fromEntries(others), '.DS_Store': '', 'README.md': '' }, 0);
    const { submissions, skipped } = await handIn({ 'class.zip': zip });
    expect([submissions.length, skipped.map(({ file }) => file)]).toEqual([1000, ['.git', 'README.md']]);
    await expect(handIn({ 'class.zip': zip, 'zed.asm': '' })).rejects.toThrow('1,000 entries');
  });

  it('allow 50 MiB of programs and no more, whatever else there is', async () => {
    const full = programs(200, MIB / 4);
    expect((await handIn({ ...full, 'film.mp4': new Uint8Array(60 * MIB) })).submissions).toHaveLength(200);
    await expect(handIn({ ...full, b: ';' })).rejects.toThrow('50 MiB');
  });

  it('reject only the member that claims too much, or too little', async () => {
    const pair = (contents) => zipOf({ 'good.asm': 'FIRE', 'bad.asm': contents });
    expect(await register({ 'a.zip': tamper(pair('FIRE'), 'size', 2 ** 31) })).toEqual({
      good: 'FIRE',
      bad: expect.stringContaining('256 KiB'),
    });
    expect(await register({ 'a.zip': tamper(pair(new Uint8Array(20 * MIB)), 'size', 10) })).toEqual({
      good: 'FIRE',
      bad: expect.stringContaining('damaged inside'),
    });
  });

  it('hold over several drops, in which a student who is already there counts once', async () => {
    expect((await handIn(many(1000), { '1.asm': '', '2.asm': 'FIRE' })).submissions).toHaveLength(1000);
    await expect(handIn(many(999), { x: '', y: '' })).rejects.toThrow('1,000 entries');
  });
});
