import { expect, test, treads } from './fixtures.ts';

const json = (...args) => JSON.parse(treads('dungeon', '--json', ...args).stdout);

test('dungeon prints nine levels of 30×30 as JSON, the same for the same seed', () => {
  const dungeon = json('--seed', 'Mäd Øverlord');
  expect(dungeon).toMatchObject({ seed: 'Mäd Øverlord', name: expect.stringMatching(/^The /) });
  expect(dungeon.levels.map(({ depth }) => depth)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  for (const { tiles } of dungeon.levels) {
    expect(tiles.map((row) => row.length)).toEqual(new Array(30).fill(30));
    expect(tiles[0][0]).toEqual({ N: 'wall', W: 'wall', E: expect.any(String), S: expect.any(String) });
  }
  expect(dungeon.levels[0].features).toContainEqual(expect.objectContaining({ kind: 'entrance' }));
  expect(json('--seed', 'Mäd Øverlord', '--level', '4')).toEqual(dungeon);
  expect(json('--seed', 'another').levels[0].tiles).not.toEqual(dungeon.levels[0].tiles);
});

test('dungeon draws the level that the JSON describes, and explains each symbol', () => {
  const { name, levels } = json('--seed', 'drawn');
  const { style, tiles, doors, features } = levels[6];
  const { status, stdout, stderr } = treads('dungeon', '--seed', 'drawn', '--level', '7');
  expect([status, stderr]).toEqual([0, '']);
  const [heading, map, legend, notes] = stdout.split('\n\n');
  expect(heading).toBe(`${name}, level 7: ${style}`);

  const lines = map.split('\n');
  const drawn = (x, y) => lines[2 * y + 1][2 * x + 1];
  const faceAt = (x, y) => (drawn(x, y) === ' ' ? 'open' : '│─'.includes(drawn(x, y)) ? 'wall' : 'door');
  const readBack = tiles.map((row, y) =>
    row.map((_, x) => ({
      N: faceAt(x, y - 0.5),
      E: faceAt(x + 0.5, y),
      S: faceAt(x, y + 0.5),
      W: faceAt(x - 0.5, y),
    })),
  );
  expect(readBack).toEqual(tiles);
  for (const { x, y, kind, name } of features)
    expect(legend).toContain(`${drawn(x, y)} ${kind === 'landmark' ? name : kind}`);
  for (const symbol of new Set(map.replace(/[\s\u2500-\u257f]/g, ''))) expect(legend).toContain(symbol);
  expect(map.match(/#/g)).toHaveLength(doors.filter(({ lock }) => lock).length);
  expect(notes).toContain('stairs to level 8');
});

test('dungeon draws level 1 unless it is told otherwise', () => {
  expect(treads('dungeon', '--seed', '😀'.repeat(100)).stdout).toMatch(/, level 1: .*@ entrance/s);
});

test('dungeon refuses a seed or a level that is out of range, and says why', () => {
  for (const [args, cause] of [
    [[], '--seed'],
    [['--seed', ''], 'from 1 to 100 characters'],
    [['--seed', 'x'.repeat(101)], 'from 1 to 100 characters'],
    ...['0', '10', '1.5', 'two'].map((level) => [['--seed', 'x', '--level', level], 'from 1 to 9']),
  ]) {
    const { status, stdout, stderr } = treads('dungeon', '--json', ...args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(cause);
  }
});
