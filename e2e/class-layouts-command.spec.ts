// A library may work in the unit tests and fail in the bundle, so the built command reads every layout too.
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brief, LAYOUTS } from '../src/tanks/tournament/testing/layouts.ts';
import { expect, test, treads } from './fixtures.ts';

test('the command gives every layout its rows', ({ file }) => {
  test.slow();
  for (const { name, zip, rows } of LAYOUTS) {
    const { stdout } = treads('grade', 'first-steps', file('class.zip', zip), '--json');
    expect.soft(brief(JSON.parse(stdout)).sort(), name).toEqual(rows);
  }
});

test('every program that is named on the command line plays', ({ file }) => {
  const root = dirname(file('unused.txt', ''));
  for (const folder of ['old', 'new', 'mine']) mkdirSync(join(root, folder));
  for (const names of [
    ['tank1.asm', 'tank2.asm'],
    ['a.asm', 'a_v2.asm', 'b.asm', 'b (1).asm', 'b.txt'],
    ['old/a.asm', 'new/a.asm'],
    ['mine/tank1.asm', 'mine/tank2.asm', 'new/tank.asm'],
  ]) {
    const { stdout } = treads('tournament', ...names.map((name) => file(name, 'FIRE')), '--json');
    expect(JSON.parse(stdout).standings, names.join()).toHaveLength(names.length);
  }
});
