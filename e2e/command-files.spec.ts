// What the command does to files, pipes and its own process. No browser is needed.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { test as base, expect } from '@playwright/test';

const SOLVED = 'MOV_F\nMOV_F\nMOV_F';
const CLASS = { 'class/ann.txt': SOLVED, 'class/bo.txt': 'FIRE', 'class/cy.txt': 'NOP' };
const OLD_GRADES = '\ufeffname,passed,size,turns,stars,message,file\r\nold,true,3,6,3,Passed.,old.txt\r\n';
const modOf = (head, parts = '') =>
  `${head}\nexport default (api) => ({ id: 'odd', version: '1', apiVersion: 1, requires: ['tanks'], ${parts} });`;

class Folder {
  path = mkdtempSync(join(tmpdir(), 'treads-'));

  write(files) {
    for (const [name, contents] of Object.entries(files)) {
      mkdirSync(dirname(join(this.path, name)), { recursive: true });
      writeFileSync(join(this.path, name), contents);
    }
  }

  read(name) {
    return readFileSync(join(this.path, name), 'utf8');
  }

  /** Every file, with its contents. */
  all() {
    const names = readdirSync(this.path, { recursive: true });
    return names
      .filter((name) => statSync(join(this.path, name)).isFile())
      .map((name) => [name, this.read(name)]);
  }

  run(line) {
    const env = {
      ...process.env,
      FORCE_COLOR: undefined,
      NODE: process.execPath,
      TREADS: resolve('dist/treads.js'),
    };
    const script = `set -o pipefail; treads() { timeout 60 "$NODE" "$TREADS" "$@"; }; ${line}`;
    const { status, stdout, stderr } = spawnSync('bash', ['-c', script], {
      cwd: this.path,
      encoding: 'utf8',
      env,
    });
    return { status, stdout, stderr };
  }

  json(line) {
    const { status, stdout, stderr } = this.run(`${line} --json`);
    expect([status, stderr], line).toEqual([0, '']);
    return JSON.parse(stdout);
  }

  /** The command fails in one line, and changes no file. */
  refuses(line, cause) {
    const before = this.all();
    const { status, stdout, stderr } = this.run(line);
    expect([status, stdout, stderr.split('\n')], line).toEqual([1, '', [expect.stringContaining(cause), '']]);
    expect(this.all(), line).toEqual(before);
  }
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = new Folder();
    folder.write(CLASS);
    await use(folder);
    rmSync(folder.path, { recursive: true });
  },
});

test.skip(process.platform !== 'linux', 'These need bash, /dev/full and links.');

test('--csv replaces no input, and no file but its own earlier output', ({ folder }) => {
  folder.write({
    'blank/ann.s': '',
    'blank/bo.s': 'FIRE',
    'mod.js': modOf("console.log('The mod ran.');"),
    'arena.json': readFileSync('assets/arenas/pit.json'),
    'roster.csv': 'name,email\n',
    'grades.csv': OLD_GRADES,
    'marked.csv': OLD_GRADES.replaceAll('\r\n', ',remark\r\n'),
  });
  folder.run('ln -s class/ann.txt soft.csv; ln class/bo.txt hard.csv; ln blank/ann.s hard-blank.csv');
  for (const [line, cause] of [
    ['grade 1 --csv class/*.txt', 'class/ann.txt: It may be an entry'],
    ['grade 1 --csv blank/*', 'blank/ann.s: It may be an entry'],
    ['grade 1 blank --csv hard-blank.csv', 'It may be an entry'],
    ['tournament class --csv soft.csv', 'It may be an entry'],
    ['grade 1 "class/*" --csv hard.csv', 'It is an input of this command (class/bo.txt)'],
    ['grade 1 class --mod mod.js --csv ./mod.js', 'It is an input'],
    ['tournament class --arena arena.json --csv class/../arena.json', 'It is an input'],
    ['grade 1 class --csv roster.csv', 'It is not a file of grades that treads wrote'],
    ['grade 1 class --csv marked.csv', 'It has been edited'],
    ['tournament class --csv grades.csv', 'It holds grades, not standings'],
    ['grade 1 class --csv results/', 'It is a folder'],
  ])
    folder.refuses(`treads ${line}`, cause);
  expect(folder.run('treads grade 1 class --csv --core').status).toBe(2);
});

test('an earlier output is replaced, keeps its link and its mode, and is not an entry', ({ folder }) => {
  const grades = folder.json('treads grade 1 class');
  folder.write({ 'class/grades.txt': OLD_GRADES });
  folder.run('chmod 600 class/grades.txt; ln -s class/grades.txt link.csv; ln -s new.csv ahead.csv');
  expect(folder.json('treads grade 1 class --csv link.csv')).toEqual(grades);
  const written = folder.read('class/grades.txt');
  expect(written).toContain('\r\nann,true,3,6,3,');
  expect(statSync(join(folder.path, 'class/grades.txt')).mode & 0o777).toBe(0o600);
  expect(folder.json('treads grade 1 class/* --csv class/grades.txt')).toEqual(grades);
  folder.json('treads grade 1 class --csv ahead.csv');
  expect(folder.read('new.csv')).toBe(written);
  folder.json('treads grade 1 class --csv "$(mktemp -p .)"');
  const play = 'treads tournament class --csv class/standings';
  const first = folder.json(play);
  const output = { file: 'standings', reason: expect.stringContaining('earlier output') };
  expect(folder.json(play)).toEqual({ ...first, skipped: [...first.skipped, output] });
});

test('--csv writes to standard output and to pipes', ({ folder }) => {
  const { stdout: report } = folder.run('treads grade 1 class --csv plain.csv');
  const csv = folder.read('plain.csv');
  expect(folder.run('treads grade 1 class --csv /dev/stdout | cat').stdout).toBe(report + csv);
  expect(folder.run('treads grade 1 class --csv >(cat >&2)').stderr).toBe(csv);
  expect(folder.run('treads grade 1 class --csv /dev/stdout > out; cat out').stdout).toBe(csv);
  expect(folder.run('echo log > out; treads grade 1 class --csv /dev/stdout >> out; cat out').stdout).toBe(
    `log\n${csv}`,
  );
});

test('a write that fails says why, exits 1 and leaves the earlier output whole', ({ folder }) => {
  for (const line of ['--help', 'check class/*', 'dungeon --seed 1', 'serve --port 0'])
    folder.refuses(`treads ${line} > /dev/full`, 'Standard output cannot be written. The disk is full.');
  folder.refuses('treads grade 1 class --csv /dev/full > /dev/null', 'The disk is full.');

  // Like a disk that fills, a limit on size lets the first part of a write through.
  folder.write({ 'grades.csv': OLD_GRADES });
  folder.run('for i in {1..30}; do echo NOP > class/$i.asm; done');
  for (const name of ['grades.csv', 'new.csv'])
    folder.refuses(`ulimit -f 1; treads grade 1 class --csv ${name} > /dev/null`, 'cannot be written');
  expect(folder.run('ulimit -f 1; treads dungeon --seed 1 --json > out')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Standard output cannot be written'),
  });
});

test('a closed or full standard error, or a closed pipe, does not change the exit code', ({ folder }) => {
  folder.write({ 'mod.js': modOf("console.log('Hello'); process.stderr.write('again');") });
  const closedPipe = 'exec 3> >(:); wait $!;';
  for (const [line, code] of [
    ['battle hunter rover --mod mod.js', 0],
    ['check nobody.asm', 1],
    ['battle', 2],
  ]) {
    for (const streams of ['2>&-', '2>/dev/full', '>&3 2>&3'])
      expect(folder.run(`${closedPipe} treads ${line} ${streams}`).status, `${line} ${streams}`).toBe(code);
  }
});

test("a mod's timer keeps no command alive, and cuts no output short", ({ folder }) => {
  folder.write({
    'timer.js': modOf('setInterval(() => {}, 1000);'),
    'throws.js': modOf("setInterval(() => { throw new Error('late'); }); await new Promise(() => {});"),
  });
  expect(folder.json('treads tournament class --workers 3 --mod timer.js').matches).toBe(72);
  folder.refuses('treads battle hunter nobody --mod timer.js', 'no such file');
  folder.refuses('treads check class/* --mod throws.js', 'The mod "throws.js" failed: Error: late');
  const slow = folder.run(
    'treads dungeon --seed 1 --json --mod timer.js | { read -rN1; sleep 1; printf {; cat; }',
  );
  expect(slow.stdout.length).toBeGreaterThan(65_536 * 2);
  expect([slow.status, JSON.parse(slow.stdout).levels.length]).toEqual([0, 9]);
});

test('a mod that never loads, or ends its thread, does not hang the command', ({ folder }) => {
  const head = `import { isMainThread } from 'node:worker_threads';
    const nap = new Int32Array(new SharedArrayBuffer(4)); setInterval(() => {}, 1000);`;
  const body = 'if (!isMainThread) process.exit(); Atomics.wait(nap, 0, 0, 40);';
  folder.write({
    'waits.js': modOf('setInterval(() => {}, 1000); await new Promise(() => {});'),
    'quits.js': modOf(head, `systems: [api.tanks.system('Odd', 'begin', () => { ${body} })]`),
  });
  folder.refuses('treads check class/* --mod waits.js', 'it takes over 10 seconds');
  folder.run('for i in {1..4}; do echo SET R0, $i > class/$i.asm; done');
  folder.refuses('treads tournament class --workers 2 --mod quits.js', 'A mod ended a thread');
});

test('patterns that the shell leaves alone are expanded', ({ folder }) => {
  const odd = '!Set [2] (a|b) {1,2}';
  folder.write({
    [`${odd}/a.asm`]: SOLVED,
    [`${odd}/b (1).asm`]: SOLVED,
    [`${odd}/.hidden.asm`]: SOLVED,
    'star/*.asm': SOLVED,
    'star/other.asm': SOLVED,
    'mods/mines.js': readFileSync('dist/web/mods/mines.js'),
    'arenas/a.json': readFileSync('assets/arenas/pit.json'),
    'arenas/b.json': readFileSync('assets/arenas/open.json'),
  });
  const checked = (pattern) => folder.json(`treads check '${pattern}'`).map(({ file }) => file);
  expect(checked(`${odd}\\*.asm`)).toEqual([`${odd}/a.asm`, `${odd}/b (1).asm`]);
  expect(checked('**/*(1).asm')).toEqual([`${odd}/b (1).asm`]);
  expect(checked(`${folder.path}/class/??.txt`)).toEqual(
    ['bo', 'cy'].map((name) => `${folder.path}/class/${name}.txt`),
  );
  expect(checked('star/*.asm')).toEqual(['star/*.asm']);
  expect(folder.json("treads grade 1 '.\\class\\*.txt'")).toEqual(folder.json('treads grade 1 class/*.txt'));
  expect(folder.json("treads tournament 'class/*' --arena 'arenas/*' --mod 'mods/*.js'").matches).toBe(12);

  folder.refuses("treads grade 1 class '*.asm'", '*.asm: No file matches this pattern.');
  expect(folder.run("treads check '*.asm' 'class/a*'")).toMatchObject({
    status: 1,
    stdout: '*.asm:1:1: error: No file matches this pattern.\nclass/ann.txt: ok, 3 instructions\n',
  });
});
