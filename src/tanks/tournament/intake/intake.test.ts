import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ClassTooLarge, joinClass } from '../index.ts';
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
  it('is read through folders, inner zips, odd endings and litter', () => {
    const zip = zipOf({
      'Ann Lee_11_assignsubmission_file_/tank.ASM': 'FIRE',
      'Ann Lee_11_assignsubmission_file_/.DS_Store': '\0',
      '__MACOSX/Ann Lee_11_assignsubmission_file_/._tank.ASM': '\0',
      'Chloe\u0301_12_assignsubmission_file/tank.asm.txt': 'MOV_F',
      'Dev_13_assignsubmission_file_/work.zip': zipOf({ 'src\\tank': 'ROT_L', 'src\\Thumbs.db': '\0' }),
      'Eve_14_assignsubmission_file_/.git/HEAD': 'ref',
      'Eve_14_assignsubmission_file_/blaster.txt': 'ROT_R',
    });
    expect(register({ 'class.zip': zip })).toEqual({
      'Ann Lee/tank': 'FIRE',
      'Chlo\u00e9/tank': 'MOV_F',
      'Dev/tank': 'ROT_L',
      'Eve/blaster': 'ROT_R',
    });
  });

  it("drops Blackboard's receipts, unless one is all that a student has", () => {
    const [ann, bob] = ['ann', 'bob'].map((name) => `Tanks_${name}_attempt_2025-03-01-09-30-00`);
    const zip = zipOf({
      [`${ann}.txt`]: 'Name: Ann',
      [`${ann}_tank.asm`]: 'FIRE',
      [`${bob}.txt`]: 'Name: Bob',
    });
    expect(register({ 'gradebook.zip': zip })).toEqual({
      [`${ann}_tank`]: 'FIRE',
      [bob]: expect.stringMatching(/^Line 1: /),
    });
  });

  it('has its names read in code page 437, in unmarked UTF-8, and from the Unicode field', () => {
    expect(Object.keys(register({ 'class.zip': fixture('names.zip') }))).toEqual(['José', 'Zoë', 'Иван']);
  });

  it('may hold a program that takes many steps to unpack', () => {
    const source = Array.from({ length: 4000 }, (_, i) => `SET R0, ${(i * 7919) % 30011}`).join('\n');
    const zip = zipOf({ 'long.asm': source });
    expect(zip.length).toBeGreaterThan(10_000);
    expect(register({ 'class.zip': zip })).toEqual({ long: source });
  });

  it('may be in the 64-bit format, and have no ending', () => {
    expect(register({ download: fixture('zip64.zip') })).toEqual({ ann: 'FIRE\n', bob: 'MOV_F\n' });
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
  ])('is listed with "%s", and does not stop the rest', (why, zip) => {
    expect(register({ 'class.zip': zip })).toEqual({ good: 'FIRE', bad: expect.stringContaining(why) });
  });

  it('may be a zip inside too many others', () => {
    const nest = (depth) =>
      depth === 0 ? zipOf({ 'ann.asm': 'FIRE' }) : zipOf({ 'in.zip': nest(depth - 1) });
    expect(register({ 'class.zip': nest(3) })).toEqual({ ann: 'FIRE' });
    expect(register({ 'class.zip': nest(4) })).toEqual({
      in: expect.stringContaining('too many other zips'),
    });
  });

  it('never passes for another program, whichever byte of its zip is wrong', () => {
    const sources = ['FIRE\n'.repeat(20), 'MOV_F'];
    const zip = zipOf({ 'a.asm': sources[0], 'b.asm': sources[1] });
    const check = (at, byte) => {
      try {
        const whole = handIn({ 'class.zip': zip.with(at, byte) }).filter(({ problem }) => !problem);
        for (const { bytes } of whole) expect(sources).toContain(new TextDecoder().decode(bytes));
      } catch (error) {
        if (!(error instanceof ClassTooLarge)) throw error;
      }
    };
    fc.assert(fc.property(fc.nat(zip.length - 1), fc.nat(255), check), { seed: 1, numRuns: 1000 });
  });
});

describe('the limits', () => {
  it('allow 1,000 entries, not counting litter, and no more', () => {
    const zip = zipOf({ ...many(1000), '.DS_Store': '' }, 0);
    expect(handIn({ 'class.zip': zip })).toHaveLength(1000);
    expect(() => handIn({ 'class.zip': zip, 'late.asm': '' })).toThrow('1,000 entries');
  });

  it('allow 50 MiB and no more', () => {
    expect(handIn({ a: new Uint8Array(50 * MIB) })).toHaveLength(1);
    expect(() => handIn({ a: new Uint8Array(50 * MIB), b: ';' })).toThrow('50 MiB');
  });

  it('hold for a zip that claims too much, and for one that claims too little', () => {
    expect(() => handIn({ 'a.zip': tamper(zipOf({ a: 'FIRE' }), 'size', 2 ** 31) })).toThrow('50 MiB');
    const liar = tamper(zipOf({ a: new Uint8Array(2 * MIB) }), 'size', 10);
    expect(() => handIn({ b: new Uint8Array(49 * MIB), 'a.zip': liar })).toThrow('50 MiB');
  });

  it('hold over several drops, in which a file that is already there counts once', () => {
    const present = handIn(many(999));
    expect(joinClass(present, handIn({ '1.asm': '', '2.asm': 'FIRE' }))).toEqual(handIn({ '2.asm': 'FIRE' }));
    expect(() => joinClass(present, handIn({ x: '', y: '' }))).toThrow('1,000 entries');
  });
});
