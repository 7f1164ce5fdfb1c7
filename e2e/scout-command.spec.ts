import { writeFileSync } from 'node:fs';
import { expect, test, treads } from './fixtures.ts';

const FOLLOWER = 'tile: ROT_R\nlook: SCAN R0, R1\nCMP R0, 1\nJNE go\nROT_L\nJMP look\ngo: MOV_F\nJMP tile\n';
const FACES = { '1,0': 'E', '0,1': 'S', '-1,0': 'W', '0,-1': 'N' };

function saved(name, source) {
  const path = test.info().outputPath(name);
  writeFileSync(path, source);
  return path;
}

test('scout walks the dungeon of that seed from its entrance, through no wall', () => {
  const [level] = JSON.parse(treads('dungeon', '--seed', 'bones', '--json').stdout).levels;
  const { status, stdout, stderr } = treads(
    'scout',
    saved('hand.asm', FOLLOWER),
    '--seed',
    'bones',
    '--json',
  );
  const { turns, path } = JSON.parse(stdout);
  expect([status, stderr, turns]).toEqual([0, '', 1000]);
  expect(level.features.find(({ kind }) => kind === 'entrance')).toMatchObject(path[0]);
  const faces = path.slice(1).map(({ x, y }, step) => {
    const from = path[step];
    return level.tiles[from.y][from.x][FACES[`${x - from.x},${y - from.y}`]];
  });
  expect(new Set(faces)).toEqual(new Set(['open', 'door']));
  expect(new Set(path.map(({ x, y }) => `${x},${y}`)).size).toBeGreaterThan(120);
});

test('scout draws the path of a ready-made program, and explains bad input', () => {
  expect(treads('scout', 'wall-follower', '--seed', 'bones').stdout).toMatch(
    /• the scout's path.*Its program halted/s,
  );
  const broken = treads('scout', saved('typo.asm', 'MOVF'), '--seed', 'bones', '--json');
  expect(broken).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/typo.asm:1:1: error/),
  });
  expect(treads('scout', 'nowhere', '--seed', 'bones').stderr).toMatch(
    /built-in ones are: wall-follower, probe/,
  );
  expect(treads('scout', 'probe').status).toBe(2);
});

test('scout says why a program halted', () => {
  const faulty = saved('faulty.asm', 'ROT_L\nRET');
  expect(JSON.parse(treads('scout', faulty, '--seed', 'bones', '--json').stdout)).toMatchObject({
    ending: 'halted',
    haltReason: 'STACK',
  });
  expect(treads('scout', faulty, '--seed', 'bones').stdout).toMatch('halted on a stack fault');
});
