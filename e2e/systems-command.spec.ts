import { expect, test, treads } from './fixtures.ts';

const rowsOf = (...args) => JSON.parse(treads('systems', ...args, '--json').stdout);

test('systems lists a turn of tanks in order, with a mod where it asked to be', ({ file }) => {
  const mod = file(
    'early.js',
    `export default (api) => ({ id: 'early', version: '1', apiVersion: 1, requires: ['tanks'],
      systems: [api.tanks.system('EarlySystem', 'think', () => {}, { before: 'VMSystem' })] });`,
  );
  const plain = rowsOf('tanks');
  expect(plain[0]).toEqual({ schedule: 'turn', phase: 'think', system: 'VMSystem', from: 'tanks' });
  expect(rowsOf('tanks', '--mod', mod)).toEqual([
    { schedule: 'turn', phase: 'think', system: 'EarlySystem', from: 'early' },
    ...plain,
  ]);
  expect(treads('systems', 'tanks', '--mod', mod).stdout).toMatch(
    /^turn\n {2}think +EarlySystem +early\n +VMSystem +tanks\n/,
  );
});

test("systems lists the same of the Tombs' own with a mod as without", () => {
  const plain = rowsOf('tombs');
  const modded = rowsOf('tombs', '--mod', 'dist/web/mods/thorns.js');
  expect(modded.filter(({ from }) => from !== 'thorns')).toEqual(plain);
  expect(new Set(modded.map(({ from }) => from))).toEqual(new Set(['tombs', 'clockwork', 'thorns']));
  expect(plain).toContainEqual({ schedule: 'round', phase: 'act', system: 'CombatSystem', from: 'tombs' });
});

test('systems names the games, when it is given none of them', () => {
  const { status, stderr } = treads('systems', 'chess');
  expect([status, stderr]).toEqual([2, expect.stringContaining('tanks, tombs')]);
});
