import { expect, test } from '@playwright/test';
import { treads } from './fixtures.ts';

test('autoplay prints how a game went, for people and for scripts', () => {
  const game = JSON.parse(treads('autoplay', '--seed', ' Barrow é ', '--style', 'reckless', '--json').stdout);
  expect(Object.keys(game).slice(0, 7)).toEqual([
    'won',
    'trips',
    'tripsWithDeath',
    'wipes',
    'gone',
    'deepest',
    'battles',
  ]);
  expect(game).toMatchObject({ won: false, trips: 1, wipes: 1 });
  const { stdout } = treads('autoplay', '--seed', 'Barrow é', '--style', 'reckless');
  expect(stdout).toContain('The reckless party did not beat the boss.');
  expect(stdout).toMatch(new RegExp(`Battles +${game.battles}\n`));
});

for (const [args, cause] of [
  [['autoplay'], '--seed'],
  [['autoplay', '--seed', '  '], 'The seed must have from 1 to 100 characters'],
  [['autoplay', '--seed', '😀'.repeat(101)], 'The seed must have from 1 to 100 characters'],
  [['autoplay', '--seed', 'a', '--style', 'bold'], 'careful, reckless'],
  [['autoplay', '--seed', 'a', '--tiers', '6'], 'from 1 to 5'],
  [['balance', '--games', '0'], 'from 1 to 1000'],
])
  test(`${args.join(' ').slice(0, 40)} is wrong usage`, () => {
    const { status, stdout, stderr } = treads(...args, '--json');
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(cause);
  });
