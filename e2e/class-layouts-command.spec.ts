// A library may work in the unit tests and fail in the bundle, so the built command reads every layout too.
import { brief, LAYOUTS } from '../src/tanks/tournament/testing/layouts.ts';
import { expect, test, treads } from './fixtures.ts';

test('the command gives every layout its rows', ({ file }) => {
  test.slow();
  for (const { name, zip, rows } of LAYOUTS) {
    const { stdout } = treads('grade', 'first-steps', file('class.zip', zip), '--json');
    expect.soft(brief(JSON.parse(stdout)).sort(), name).toEqual(rows);
  }
});
