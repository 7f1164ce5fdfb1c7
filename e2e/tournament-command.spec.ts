import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test, treads } from './fixtures.ts';

const BOTS = ['hunter', 'rover', 'spinner'].map((name) => `assets/programs/${name}.asm`);

const studentOf = (name) => ({ name, id: null, late: false });

function json(...args) {
  const { status, stdout, stderr } = treads(...args, '--json');
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

test('tournament agrees with battle, and goes on past a rejected entry', ({ file }) => {
  const [hunter, rover] = BOTS;
  const battles = [
    json('battle', hunter, rover, '--arena', 'pit'),
    json('battle', rover, hunter, '--arena', 'pit'),
  ];
  expect(battles.map(({ winner }) => winner)).toEqual(['blue', 'red']);

  const args = ['tournament', rover, hunter, file('typo.ASM', 'FIRE\nMOVF'), '--arena', 'pit'];
  const csv = file('out.csv', '');
  expect(json(...args, '--csv', csv)).toEqual({
    matches: 2,
    turns: battles[0].turns + battles[1].turns,
    standings: [
      {
        name: 'hunter',
        fullName: 'hunter',
        student: studentOf('hunter'),
        rank: 1,
        points: 6,
        wins: 2,
        draws: 0,
        losses: 0,
      },
      {
        name: 'rover',
        fullName: 'rover',
        student: studentOf('rover'),
        rank: 2,
        points: 0,
        wins: 0,
        draws: 0,
        losses: 2,
      },
    ],
    rejected: [
      {
        name: 'typo',
        fullName: 'typo',
        student: studentOf('typo'),
        diagnostics: [{ severity: 'error', line: 2, column: 1, message: expect.any(String) }],
      },
    ],
    skipped: [],
    mods: [],
  });
  expect(readFileSync(csv, 'utf8')).toMatch(
    /^\ufeffname,rank,points,wins,draws,losses,file,error,student,id,late,mods\r\nhunter,1,6,2,0,0,/,
  );
  expect(treads(...args).stdout).toMatch(/1 +6 +2 +0 +0 +hunter\n[\s\S]*Rejected:\n +typo: Line 2: /);
  expect(json(...args, '--arena', 'open').matches).toBe(4);
  expect(json(...args, '--core')).toMatchObject({
    matches: 0,
    rejected: [{ name: 'hunter' }, { name: 'rover' }, { name: 'typo' }],
  });
});

test('results do not depend on the workers, the order of the files, or whether they are zipped', ({
  file,
}) => {
  const sources = Array.from({ length: 30 }, (_, i) => [
    `student${i}/tank.asm`,
    `${'ROT_L\n'.repeat(i % 4)}${readFileSync(BOTS[i % 3])}`,
  ]);
  const zip = file(
    'class.zip',
    zipSync(Object.fromEntries(sources.map(([path, text]) => [path, strToU8(text)]))),
  );
  const paths = sources.map(([path, text]) => {
    mkdirSync(join(dirname(zip), 'class', dirname(path)), { recursive: true });
    return file(`class/${path}`, text);
  });

  const alone = json('tournament', ...paths, '--workers', '1');
  expect(alone.matches).toBe(30 * 29 * 12);
  expect(alone.standings.map(({ name }) => name)).toContain('student7/tank');
  expect(json('tournament', ...paths.toReversed(), '--workers', '3')).toEqual(alone);
  expect(json('tournament', zip, '--workers', '2')).toEqual(alone);
  expect(json('tournament', join(dirname(zip), 'class'), paths[0])).toEqual(alone);
});

test('--starts and --seed are those of battle', () => {
  const [hunter, rover] = BOTS;
  const terms = ['--arena', 'bridge', '--seed', '7'];
  const battles = ['1', '2'].flatMap((start) => [
    json('battle', hunter, rover, '--start', start, ...terms),
    json('battle', rover, hunter, '--start', start, ...terms),
  ]);
  expect(json('tournament', hunter, rover, '--starts', '2', ...terms)).toMatchObject({
    matches: 4,
    turns: battles.reduce((sum, { turns }) => sum + turns, 0),
  });
});

test('a heat is the melee that its JSON describes, on any number of workers', ({ file }) => {
  const args = ['tournament', ...BOTS, file('still.asm', ''), '--melee', '3', '--seed', '4'];
  const played = json(...args, '--workers', '1');
  expect(json(...args, '--workers', '2')).toEqual(played);
  expect([played.matches, played.heats.length]).toEqual([72, 72]);
  const { arena, seed, turns, entries, places } = played.heats.find((heat) =>
    heat.entries.every((row) => played.standings[row].name !== 'still'),
  );
  const programs = entries.map((row) => played.standings[row].name);
  expect(json('melee', ...programs, '--arena', arena, '--seed', `${seed}`)).toMatchObject({ turns, places });
  expect(treads(...args).stdout).toMatch(
    /^4 entries played 72 heats of 3 on .*: 54 each\.\nA tank earns 2 points/,
  );
});

test('people are told whose a file is, who handed in nothing, and that nobody won', ({ file }) => {
  const zip = file(
    'class.zip',
    zipSync({
      'Ann_1_assignsubmission_file_/mine.asm': strToU8(
        'ROT_R\nMOV_F\nROT_R\nFIRE\nWAIT\nFIRE\nWAIT\nFIRE\nWAIT',
      ),
      'Bo_2_assignsubmission_file_/homework.asm': strToU8(''),
    }),
  );
  expect(treads('tournament', zip, '--starts', '1').stdout).toMatch(
    /Ann\/mine\n.*\n\nEvery match was drawn.*\n\nWith no instructions:\n {2}Bo\/homework\n$/,
  );
  expect(json('tournament', zip, '--arena', 'open').standings[0].wins).toBeGreaterThan(0);
  const names = [
    { name: 'mine', fullName: 'Ann/mine' },
    { name: 'homework', fullName: 'Bo/homework' },
  ];
  expect(json('tournament', zip).standings).toMatchObject(names);
  expect(json('grade', '1', zip)).toMatchObject(names);
});

test('a link in a loop is listed, and a name cannot command the terminal', ({ file }) => {
  test.skip(process.platform === 'win32', 'Windows allows neither of these files.');
  const folder = dirname(file('a\x1b[2J\nb.asm', 'FIRE'));
  file('c.asm', 'FIRE');
  symlinkSync(folder, join(folder, 'loop'));
  const { status, stdout } = treads('tournament', folder);
  expect(status).toBe(0);
  expect(stdout).toContain('a\ufffd[2J\ufffdb\n');
  expect(stdout).toContain('loop: This link leads back');
});

test('grade gives every entry a row', ({ file }) => {
  const paths = [
    file('ann.asm', 'MOV_F\nMOV_F\nMOV_F'),
    file('bob.txt', 'MOV_F'),
    file('=1+1.docx', 'PK\x03\x04'),
  ];
  const csv = file('out.csv', '');
  const grades = json('grade', 'first-steps', ...paths, '--csv', csv);
  expect(grades).toEqual([
    {
      name: '=1+1',
      fullName: '=1+1',
      student: studentOf('=1+1'),
      passed: false,
      size: 0,
      turns: 0,
      stars: 0,
      message: expect.stringContaining('not plain text'),
    },
    {
      name: 'ann',
      fullName: 'ann',
      student: studentOf('ann'),
      passed: true,
      size: 3,
      turns: 6,
      stars: 3,
      message: expect.any(String),
    },
    {
      name: 'bob',
      fullName: 'bob',
      student: studentOf('bob'),
      passed: false,
      size: 1,
      turns: 2,
      stars: 0,
      message: expect.stringContaining('Layout 1'),
    },
  ]);
  expect(readFileSync(csv, 'utf8')).toContain(`\r\n"'=1+1",false,0,0,0,`);
  expect(json('grade', '1', ...paths)).toEqual(grades);
  expect(treads('grade', 'First steps', ...paths).stdout).toContain('1 of 3 passed');
});

test('two files whose names are not UTF-8 are both entered', ({ file }) => {
  test.skip(process.platform !== 'linux', 'Other systems keep every name in Unicode.');
  const folder = dirname(file('Miller.asm', 'FIRE'));
  const odd = ['ö', 'ü'].map((letter) =>
    Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(`M${letter}ller.asm`, 'latin1')]),
  );
  for (const path of odd) writeFileSync(path, 'NOP');
  const { stdout } = treads('tournament', folder, '--json');
  // The linter cannot walk a folder that holds such a name.
  for (const path of odd) rmSync(path);
  const { standings } = JSON.parse(stdout);
  expect(standings.map(({ name }) => name).sort()).toEqual(['Miller', 'Möller', 'Müller']);
});

test('bad input exits 1 and wrong usage exits 2, with the cause and nothing on standard output', ({
  file,
}) => {
  const crowd = Object.fromEntries(Array.from({ length: 1001 }, (_, i) => [`${i}.asm`, new Uint8Array()]));
  const essays = Object.fromEntries(
    Array.from({ length: 201 }, (_, i) => [`${i}.asm`, new Uint8Array(2 ** 18).fill(59)]),
  );
  const bare = JSON.stringify({ name: 'bare', rows: Array(24).fill('.'.repeat(40)) });
  const litter = file('.DS_Store', '');
  const onlyLitter = treads('tournament', dirname(litter));
  expect([onlyLitter.status, onlyLitter.stderr]).toEqual([1, expect.stringContaining('no programs')]);

  const cases = [
    [1, 'no such file', 'tournament', ...BOTS, 'nobody.asm'],
    [1, 'cut short', 'tournament', file('cut.zip', 'PK\x03\x04')],
    [1, '1,000 entries', 'tournament', file('crowd.zip', zipSync(crowd, { level: 0 }))],
    [1, 'a video', 'tournament', file('film.mp4', new Uint8Array(52 * 1024 * 1024))],
    [1, '50 MiB', 'tournament', file('essays.zip', zipSync(essays, { level: 0 }))],
    [1, 'no arena', 'tournament', ...BOTS, '--arena', 'moon'],
    [1, 'cannot be written', 'tournament', ...BOTS, '--csv', 'nowhere/out.csv'],
    [1, 'may be an entry', 'tournament', '--csv', file('ann.asm', 'FIRE'), ...BOTS],
    [1, 'first-steps', 'grade', 'frist-steps', ...BOTS],
    [2, 'from 1 to 64', 'tournament', ...BOTS, '--workers', '0'],
    [1, 'no spawns', 'tournament', ...BOTS, '--melee', '3', '--arena', file('bare.json', bare)],
    [2, '3 to 8 tanks', 'tournament', ...BOTS, '--melee', '9'],
    [2, 'cannot be used with', 'tournament', ...BOTS, '--melee', '3', '--starts', '1'],
    [2, 'from 1 to 16', 'tournament', ...BOTS, '--starts', '0'],
    [2, 'missing required argument', 'tournament'],
    [2, 'missing required argument', 'grade', 'first-steps'],
  ];
  for (const [code, cause, ...args] of cases) {
    const { status, stdout, stderr } = treads(...args, '--json');
    expect([status, stdout, stderr], cause).toEqual([code, '', expect.stringContaining(cause)]);
    expect(stderr).not.toMatch(/\n\s+at /);
  }
});
