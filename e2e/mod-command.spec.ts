import { readFileSync } from 'node:fs';
import { BUILT_IN_LESSONS } from '../src/tanks/academy/lessons/index.ts';
import { expect, test, treads } from './fixtures.ts';

const example = (id) => ['--mod', `dist/web/mods/${id}.js`];
const json = (...args) => JSON.parse(treads(...args, '--json').stdout);
const IDLE = 'a: NOP\nJMP a';
const modOf = (game, parts) =>
  `export default (api) => ({\n  id: 'odd', version: '1', apiVersion: 1, requires: ['${game}'],\n  ${parts}\n});`;
const systemOf = (game, phase, body) =>
  modOf(game, `systems: [api.${game}.system('Odd', '${phase}', (game) => { ${body} })],`);

test('check, battle, grade and ladder use the instructions, bots, arenas and lessons of mods', ({ file }) => {
  const miner = file('miner.asm', 'MINE\nMOV_F\nMOV_B');
  const mods = [...example('mines'), ...example('slalom')];
  expect([treads('check', miner).status, treads('check', miner, ...mods).status]).toEqual([1, 0]);
  const idle = file('idle.asm', IDLE);
  expect(json('battle', miner, idle, '--arena', 'slalom', ...mods).blue).toMatchObject({ x: 4, hp: 2 });
  expect(json('grade', 'slalom', miner, ...mods)[0].message).toMatch('Layout 1');
  expect(json('ladder', 'sapper', ...mods).rungs).toHaveLength(20);
});

test('a built-in lesson is graded without the mods', ({ file }) => {
  const mods = [...example('jousting'), ...example('mines')];
  const entries = [file('ann.asm', BUILT_IN_LESSONS[3].solution), file('bo.asm', 'MINE')];
  const { stdout, stderr } = treads('grade', 'firing', ...entries, '--json', ...mods);
  expect(JSON.parse(stdout)).toEqual(json('grade', 'firing', ...entries));
  expect(JSON.parse(stdout).map(({ stars }) => stars)).toEqual([3, 0]);
  expect(stderr).toMatch('is a built-in lesson, so it is judged without the mods');
});

test('every thread of a tournament plays by the mods', ({ file }) => {
  const entries = Array.from({ length: 24 }, (_, index) => file(`${index}.asm`, `SET R0, ${index}\n${IDLE}`));
  const run = (workers) =>
    json('tournament', ...entries, '--arena', 'open', '--workers', workers, ...example('closing-walls'));
  const alone = run('1');
  expect(alone.turns).toBe(alone.matches * 181);
  expect(run('3')).toEqual(alone);
});

test('a mod that fails only in a worker thread stops the tournament, by name', ({ file }) => {
  const body = "if (!isMainThread) throw new Error('no'); Atomics.wait(nap, 0, 0, 20);";
  const head =
    "import { isMainThread } from 'node:worker_threads'; const nap = new Int32Array(new SharedArrayBuffer(4));";
  const mod = file('odd.js', head + systemOf('tanks', 'begin', body));
  const entries = Array.from({ length: 6 }, (_, index) => file(`${index}.asm`, `SET R0, ${index}`));
  expect(treads('tournament', ...entries, '--workers', '2', '--mod', mod)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'treads: The mod "odd" failed in Odd: no (line 3)\n',
  });
});

test('a mod works as Windows saves it, and what it logs stays out of the JSON', ({ file }) => {
  const source = `\ufeffconsole.log('héllo');\n${readFileSync('dist/web/mods/closing-walls.js', 'utf8')}`;
  const idle = file('idle.asm', IDLE);
  for (const encoding of ['utf8', 'utf16le']) {
    const mod = file('walls.js', Buffer.from(source.replaceAll('\n', '\r\n'), encoding));
    const { stdout, stderr } = treads('battle', idle, idle, '--mod', mod, '--json');
    expect([JSON.parse(stdout).turns, stderr]).toEqual([181, 'héllo\n']);
  }
});

test('a mod that fails to parse, load or run is named, with its line and no stack', ({ file }) => {
  for (const [source, why] of [
    [modOf('tanks', 'systems: [}'), /odd.js" failed to parse: SyntaxError.* \(line 3\)/],
    ['\nmissing();', /odd.js" failed to load: ReferenceError: missing is not defined \(line 2\)/],
    [
      modOf('tanks', "content: { arenas: [{ name: 'a', rows: [] }] }"),
      /content.arenas.0 cannot be used: "rows" has 0/,
    ],
    [systemOf('tanks', 'upkeep', 'game.tanks[2].hp--;'), /"odd" failed in Odd: TypeError.* \(line 3\)/],
    [systemOf('tanks', 'upkeep', 'game.tanks[0].team++;'), /its team cannot be set\. Only a tank's hp can/],
    ["import './more.js';", /odd.js" failed to load: It cannot import other files/],
    ['await new Promise(() => {});', /odd.js" failed to load: it awaits/],
    ['//'.padEnd(2 ** 20 + 1), /odd.js: This file is too large/],
  ]) {
    const { status, stdout, stderr } = treads(
      'battle',
      'rover',
      'scout',
      '--json',
      '--mod',
      file('odd.js', source),
    );
    expect([status, stdout, stderr.split('\n').length]).toEqual([1, '', 2]);
    expect(stderr).toMatch(why);
  }
});

test('a mod for the other game is said to have no effect', () => {
  expect(treads('battle', 'rover', 'scout', ...example('torches'))).toMatchObject({
    status: 0,
    stdout: treads('battle', 'rover', 'scout').stdout,
    stderr: 'treads: The mod "torches" is for the Tombs, so it has no effect here.\n',
  });
  expect(treads('dungeon', '--seed', '1', ...example('mines')).stderr).toMatch('is for Assembly Tanks');
});

test('autoplay and balance play by mods, and stop when one fails', ({ file }) => {
  const doom = file(
    'doom.js',
    systemOf('tombs', 'upkeep', "game.affect(game.party, [{ type: 'damage', roll: '99' }]);"),
  );
  expect(json('autoplay', '--seed', '1', '--style', 'reckless', '--mod', doom)).toMatchObject({
    wipes: 1,
    battles: 0,
  });
  const bad = file('bad.js', systemOf('tombs', 'upkeep', "game.give('moon');"));
  expect(treads('balance', '--games', '1', '--mod', bad)).toMatchObject({
    status: 1,
    stderr: 'treads: The mod "odd" failed in Odd: "moon" is not among the items. (line 3)\n',
  });
});
