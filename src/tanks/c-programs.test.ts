// A program in C, on each path that a program takes outside the screens.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'valibot';
import { describe, expect, it } from 'vitest';
import { translateProgram, translateProgramFile } from '../compiler/index.ts';
import { fileNameOf, InstructionSet } from '../vm/index.ts';
import { checkTanksPrograms, DEFAULT_ARENA, LADDER, specOf, TANKS_SHAPES } from './index.ts';
import { challenge } from './ladder/index.ts';
import { afterTurn, MatchRun, Recording } from './recording/index.ts';
import { fileOf, makeLink, readLink, readMatchFile } from './sharing/index.ts';
import { ruleset } from './testing/matches.ts';
import { contentKey, whyRejected } from './tournament/index.ts';
import { classOf, handIn, register } from './tournament/testing/classes.ts';

const set = InstructionSet.of(ruleset);
const SPIN = 'int main(void) {\n  for (;;) {\n    fire();\n    turn_right();\n  }\n}\n';
const IN_C = { source: SPIN, syntax: 'c' };
const IN_ASSEMBLY = { source: 'a: FIRE\nROT_R\nJMP a\n' };
const DUEL = {
  names: { blue: 'c', red: 'asm' },
  sources: { blue: IN_C, red: IN_ASSEMBLY },
  ...{ arena: DEFAULT_ARENA, seed: 0, turnLimit: 30, core: false },
};
const bytesOf = (text) => new TextEncoder().encode(text);
const messagesOf = ({ diagnostics }) => diagnostics.map(({ message }) => message);

describe('a program in the wrong syntax', () => {
  it.each(readdirSync('assets/programs').filter((name) => name.endsWith('.asm')))(
    'gets one error: %s as C',
    (name) => {
      const source = readFileSync(`assets/programs/${name}`, 'utf8');
      const translation = translateProgram({ source, syntax: 'c' }, { set });
      expect([translation.resembles, messagesOf(translation)]).toEqual([
        'asm',
        [expect.stringMatching(/looks like assembly/)],
      ]);
    },
  );

  it.each([SPIN, 'int main() { return 1; }', `/* fire and\nfire again\nwait */\n#include "tank.h"\n${SPIN}`])(
    'gets one error: %j as assembly',
    (source) => {
      const translation = translateProgram({ source }, { set });
      expect([translation.resembles, messagesOf(translation)]).toEqual([
        'c',
        [expect.stringMatching(/looks like C/)],
      ]);
    },
  );

  it.each([
    { source: 'FIRE()' },
    { source: 'loop:\nif R0 == 1\nFIRE\nR0 = 1\nROT_R\nJMP loop' },
    { source: 'SCAN(R0, R1)\nMOV_F()\nFIRE()' },
    { source: 'R0 = 1\nR1 = 2' },
    { source: 'fire', syntax: 'c' },
    { source: 'int main(void) {\n  fire;\n  wait;\n  fire\n}', syntax: 'c' },
  ])('is not a program with slips: %j', (text) => {
    const { resembles, bytecode } = translateProgram(text, { set });
    expect([resembles, bytecode]).toEqual([undefined, undefined]);
  });
});

it.each([
  ['tank.c', 'c'],
  ['TANK.C', 'c'],
  ['tank.c.txt', 'c'],
  ['tank.txt', undefined],
  ['tank.c.asm', undefined],
  ['music', undefined],
])('%s is read by its ending', (name, syntax) => {
  const file = translateProgramFile(name, bytesOf(SPIN), { set });
  expect([file.syntax, file.bytecode !== undefined]).toEqual([syntax, syntax === 'c']);
});

it('a download has the ending of its syntax', () => {
  expect(
    [{ name: 'a', syntax: 'c' }, { name: 'a.c', syntax: 'c' }, { name: 'a.c' }, { name: 'a' }].map(
      fileNameOf,
    ),
  ).toEqual(['a.c', 'a.c', 'a.asm', 'a.asm']);
});

it('plays a match and the ladder as the same tank in assembly does', () => {
  const boardOf = (blue) => {
    const run = new MatchRun(ruleset, specOf({ ...DUEL, sources: { ...DUEL.sources, blue } }));
    const [{ x, y, facing }] = new Recording(run).frameAt(afterTurn(7)).board.tanks;
    return { x, y, facing };
  };
  expect(boardOf(IN_C)).toEqual(boardOf(IN_ASSEMBLY));
  expect(boardOf(IN_C)).not.toEqual(boardOf({ source: '' }));

  const [c, assembly] = [IN_C, IN_ASSEMBLY].map((text) =>
    challenge(ruleset, { name: 'a', ...text }, LADDER[1]),
  );
  expect(c.bouts.map(({ result, turns }) => [result, turns])).toEqual(
    assembly.bouts.map(({ result, turns }) => [result, turns]),
  );
  expect(c.bouts.map(({ duel, side }) => duel.sources[side])).toEqual(c.bouts.map(() => IN_C));
});

it("a mod's bot may be in C, and is checked as C", () => {
  const check = (bot) => {
    const content = { bots: [parse(TANKS_SHAPES.bots, { name: 'spin', ...bot })] };
    return () => checkTanksPrograms(ruleset, { content });
  };
  expect(check(IN_C)).not.toThrow();
  expect(check({ source: SPIN })).toThrow(/bots\.0\.source.*looks like C/);
  expect(() => check({ source: SPIN, syntax: 'python' })).toThrow();
});

describe('a link', () => {
  const linkTo = (item) => makeLink(ruleset, item, 'https://school.example/');
  const versionOf = (link) => link.split('#/shared/')[1][0];

  it('keeps C as C, under a version that the first release refuses', () => {
    for (const item of [
      { kind: 'program', name: 'a', ...IN_C },
      { kind: 'match', duel: DUEL },
    ]) {
      expect(readLink(ruleset, linkTo(item))).toEqual(item);
      expect(versionOf(linkTo(item))).toBe('2');
    }
  });

  it('with no C keeps the first version', () => {
    expect(versionOf(linkTo({ kind: 'program', name: 'a', ...IN_ASSEMBLY, syntax: 'asm' }))).toBe('1');
  });

  it('as a match file never holds C where the first release expects assembly', () => {
    const { text } = fileOf(ruleset, { kind: 'match', duel: DUEL });
    expect(JSON.parse(text).sources).toEqual({ blue: { c: SPIN }, red: IN_ASSEMBLY.source });
    expect(readMatchFile(ruleset, bytesOf(text)).duel).toEqual(DUEL);
  });

  it('to a core match with C is refused', () => {
    const link = linkTo({ kind: 'match', duel: { ...DUEL, core: true } });
    expect(() => readLink(ruleset, link)).toThrow(/Blue's program.*C needs the full machine/);
  });
});

describe('a class', () => {
  const PROJECT = { 'tank.h': 'void fire(void);', Makefile: 'all:', 'a.out': '\x7fELF\0\0', 'tank.o': '\0' };
  const inFolder = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`class/${folder}/${name}`, text]));

  it('counts a C file, and says why each file round it does not count', async () => {
    const files = {
      ...inFolder('Ann Lee', { ...PROJECT, 'tank.c': SPIN }),
      ...inFolder('Bo Yu', { 'tank.c.txt': SPIN }),
      ...inFolder('Cy Day', { 'tank.c': SPIN, 'tank.asm': 'NOP' }),
      ...inFolder('Di Fox', { 'tank.txt': SPIN }),
      ...inFolder('Ed Orr', { 'tank.cpp': SPIN }),
    };
    expect(await register(files)).toEqual({
      'Ann Lee/tank': SPIN,
      'Bo Yu/tank': SPIN,
      'Cy Day/tank': 'NOP',
      'Di Fox/tank': expect.stringMatching(/looks like C.*ends in \.c/),
      'Ed Orr/tank': expect.stringMatching(/No program was handed in/),
    });
    const reasons = Object.fromEntries(
      (await handIn(files)).skipped.map(({ file, reason }) => [file, reason]),
    );
    expect(reasons).toMatchObject({
      'Ann Lee/tank.h': 'This is a C header, not a program.',
      'Ann Lee/a.out': "This is a C compiler's output, not a program.",
      'Ann Lee/tank.o': "This is a C compiler's output, not a program.",
      'Ann Lee/Makefile': expect.stringMatching(/repository/),
      'Cy Day/tank.c': expect.stringMatching(/Only one program counts.*tank\.asm/),
    });
  });

  it('of loose files makes no student of a header', async () => {
    expect(await register({ 'Ann.c': SPIN, 'Bo.c.txt': SPIN, 'Cy.asm': 'NOP', ...PROJECT })).toEqual({
      Ann: SPIN,
      Bo: SPIN,
      Cy: 'NOP',
    });
  });

  it('takes a renamed file as new work', async () => {
    const keys = await Promise.all(
      ['Ann.txt', 'Ann.c'].map(async (name) =>
        contentKey((await handIn({ [name]: SPIN })).submissions[0].submission),
      ),
    );
    expect(keys[0]).not.toBe(keys[1]);
  });

  it('rejects C where only the core is allowed', async () => {
    const [entry] = await classOf({ 'Ann.c': SPIN }, true);
    expect(whyRejected(entry)).toMatch(/^C needs the full machine/);
  });
});
