import { readFileSync } from 'node:fs';
import { expect, test, treads } from './fixtures.ts';

const pose = (x, y, facing = 'E') => ({ x, y, facing });
const arenaWith = (starts) =>
  JSON.stringify({ name: 'mine', rows: new Array(24).fill('.'.repeat(40)), ...starts });

function json(...args) {
  const { status, stdout, stderr } = treads(...args, '--json');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test('a melee prints places, tanks and bullets by number, and a trace', ({ file }) => {
  const arena = file('row.json', arenaWith({ spawns: [pose(1, 1), pose(2, 1), pose(9, 9, 'S')] }));
  const [gun, idle] = [file('gun.asm', 'a: FIRE\nJMP a'), file('idle.c', 'int main(void) { return id(); }')];
  const melee = ['melee', gun, idle, gun, '--arena', arena, '--turns', '4'];
  const { trace, ...result } = json(...melee, '--trace');
  expect(json(...melee)).toEqual(result);
  expect(result).toMatchObject({
    reason: 'turn-limit',
    turns: 4,
    places: [1, 3, 1],
    bullets: [
      { owner: 0, ...pose(3, 1) },
      { owner: 2, ...pose(9, 17, 'S') },
    ],
  });
  expect(Object.keys(result).sort()).toEqual(['bullets', 'places', 'reason', 'tanks', 'turns']);
  expect(Object.keys(result.tanks[1])).toEqual(Object.keys(json('battle', gun, idle, '--turns', '1').red));
  expect(trace.map(({ turn, tanks }) => [turn, tanks[1].hp])).toEqual([
    [1, 2],
    [2, 1],
    [3, 0],
    [4, 0],
  ]);
  expect(trace.at(-1)).toEqual({ turn: 4, tanks: result.tanks, bullets: result.bullets });

  const teamed = json(...melee, '--teams', '7,7,20');
  expect([teamed.places, teamed.tanks[1].registers.R0]).toEqual([[1, 1, 1], 1]);
  expect(json(...melee, '--teams', 'A,a,C')).toEqual(teamed);
  expect(treads(...melee, '--teams', 'C,A,C').stdout).toMatch(
    /Team C wins[\s\S]*1\. Team C {2}Blue .*\n {2}1\. Team C {2}Green .*\n {2}2\. Team A {2}Red /,
  );
  expect(treads(...melee, '--trace').stdout).toMatch(
    /Green +\(9,9\) S {2}3 HP +bullet \(9,11\) S[\s\S]*\n {2}3\. Red .*idle\.c\n$/,
  );
});

test('a melee that cannot start says why, and prints no JSON', ({ file }) => {
  const three = ['rover', 'rover', 'rover'];
  for (const [status, why, ...args] of [
    [2, '2 to 8 programs, and this has 1', 'rover'],
    [2, 'and this has 9', ...three, ...three, ...three],
    [2, 'each of the 3 programs', ...three, '--teams', '0,1'],
    [2, 'two different teams', ...three, '--teams', '1,1,1'],
    [2, 'as in 0,0,1,1', ...three, '--teams', 'a,b,z'],
    [1, '"maze" has no spawns', ...three, '--arena', 'maze'],
    [1, 'bad.asm:1:1: error', 'rover', file('bad.asm', 'MOVF')],
  ]) {
    expect(treads('melee', ...args, '--json')).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringContaining(why),
    });
  }
});

test('a battle begins on the start pair that is asked for', ({ file }) => {
  const { pairs } = JSON.parse(readFileSync('assets/arenas/bridge.json', 'utf8'));
  const battle = ['battle', file('idle.asm', ''), file('idle2.asm', ''), '--arena', 'bridge', '--start'];
  expect(json(...battle, '1').blue).toMatchObject(pose(0, 12));
  expect(json(...battle, '3')).toMatchObject(pairs[1]);
  expect(treads(...battle, '16')).toMatchObject({ status: 1, stderr: expect.stringContaining('no pair 16') });
  expect(treads(...battle, '0').status).toBe(2);
});
