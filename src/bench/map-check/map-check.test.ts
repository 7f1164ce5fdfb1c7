import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { measure, mediansOf, outOfRange, problemsOf } from './index.ts';
import { sketch } from './testing/sketch.ts';

const problems = (...drawings) => problemsOf(sketch(...drawings), 0);

test('the checker imports nothing from outside its folder', () => {
  const folder = new URL('.', import.meta.url);
  const files = readdirSync(folder).filter((name) => /(?<!\.test)\.ts$/.test(name));
  const imports = files.flatMap(
    (name) => readFileSync(new URL(name, folder), 'utf8').match(/from '.*'/g) ?? [],
  );
  expect(imports).toContain("from './graph.ts'");
  expect(imports.filter((source) => !source.startsWith("from './"))).toEqual([]);
});

describe('structure', () => {
  test('faces have to agree, and the edge has to be wall', () => {
    const dungeon = sketch('@ . B');
    dungeon.levels[0].tiles[0][0].E = 'door';
    dungeon.levels[0].tiles[0][2].N = 'open';
    expect(problemsOf(dungeon, 0)).toEqual([
      'level 1 (0,0): the E face disagrees with its neighbour',
      'level 1 (1,0): the W face disagrees with its neighbour',
      'level 1 (2,0): the N face disagrees with its neighbour',
    ]);
  });

  test('a listed door has to be one, and a tile has one feature', () => {
    const dungeon = sketch('@ . B');
    dungeon.levels[0].doors.push({ x: 0, y: 0, face: 'E', secret: true });
    dungeon.levels[0].features.push({ x: 2, y: 0, kind: 'chest' });
    expect(problemsOf(dungeon, 0)).toContain('level 1 (0,0): a listed door is not a door');
    expect(problemsOf(dungeon, 0)).toContain('level 1 (2,0): two features share a tile');
  });

  test.each([
    [['@ B|L'], 'the lair is in rock'],
    [['@ . >', '. . B'], 'the stairs have no other end'],
    [['@ E >', '< E B'], 'three stops in one shaft'],
    [['@ E >', '< E >', 'E < B'], 'three stops in one shaft'],
    [['@ B T'], 'the teleporter does not lead to one empty tile'],
    [['@ . .'], 'exactly one boss'],
    [['@ B >', '< . .'], 'exactly one boss, on level 2'],
    [['. . B'], 'exactly one entrance'],
  ])('%j: %s', (drawings, problem) => {
    expect(problems(...drawings).join()).toContain(problem);
  });
});

describe('promises', () => {
  // Each broken dungeon stands beside the nearest sound one.
  test.each([
    ['a secret door before the boss', ['@ .sB'], ['@ .+B'], 'the boss cannot be reached on foot'],
    [
      'only an elevator to the boss',
      ['@ E > .', '< E > .', 'B E|< .'],
      ['@ E >', '< E >', '< E B'],
      'the boss cannot be reached',
    ],
    ['a sealed room', ['@ B|. .'], ['. .s@ B'], 'level 1 (2,0) cannot be reached'],
    ['floor beyond a teleporter', ['. T t @ B'], ['T . t @ B'], 'level 1 (0,0) cannot be reached'],
    ['a key behind its lock', ['a .1@ B'], ['.1a @ B'], 'the key to a does not lie before its lock'],
    ["keys behind each other's locks", ['b1@2a B'], ['b1a @2B'], 'the key to b does not lie before'],
    ['a one-way door with no way round', ['@ .)B'], ['@ .+B'], 'no way back from level 1 (2,0)'],
    [
      'a chute that skips a key',
      ['C @ a1>', '< c . B'],
      ['C @ a >', '< c . B'],
      'no way back from level 1 (0,0)',
    ],
    ['a teleporter that skips a key', ['T @ a1t B'], ['T @ t a1B'], 'no way back from level 1 (0,0)'],
    [
      'a landing behind a secret door',
      ['T @ >st', '< . . B'],
      ['T t @ >s.', '< . . . B'],
      'no way back from level 1 (0,0)',
    ],
    ['a lair in the only corridor', ['@ L B'], ['L @ B'], 'level 1 (2,0) can be reached only through a lair'],
  ])('%s', (_, broken, sound, problem) => {
    expect(problems(...broken).join()).toContain(problem);
    expect(problems(...sound)).toEqual([]);
  });

  test('a party that skips a key is safe if it finds another where it lands', () => {
    expect(problems('C @ a1>', '< c a B')).toEqual([]);
  });

  test('a party is not safe if it can walk past that key into a trap', () => {
    expect(problems('C @ a1>', 'B <(c a')).toEqual(['there may be no way back from level 2 (1,0)']);
  });

  test('a chute is not a way to the boss on foot', () => {
    expect(problems('C @ .(>', '< c . B')).toEqual([
      'the boss cannot be reached on foot without a secret door',
    ]);
  });

  test('the way down has to be far, even by a secret door or a teleporter', () => {
    const walk = ' .'.repeat(39);
    expect(problemsOf(sketch(`@${walk} B`))).toEqual([]);
    expect(problemsOf(sketch(`@${walk.slice(2)} B`))).toEqual([
      'level 1 (39,0) is only 39 steps from the way in',
    ]);
    expect(problemsOf(sketch(`T @${walk} t B`))).toEqual(['level 1 (42,0) is only 3 steps from the way in']);
    const bend = `
      -----
      |@sB|
      - - -
      |. .|
      -----`;
    expect(problemsOf(sketch(bend), 3)).toEqual(['level 1 (1,0) is only 1 steps from the way in']);
  });
});

describe('measures', () => {
  test('of a room, a loop through two doors, a dead end, rock and a part of its own', () => {
    const [level] = sketch(`
      -----------
      |. .+. .|.|
      -   - --- -
      |. .+.|.|.|
      -----------`).levels;
    expect(measure(level)).toEqual({ floor: 90, loops: 1, deadEnds: 300 / 9, rooms: 400 / 9, doors: 2 });
  });

  test('each median can miss its range, on either side', () => {
    const fine = { floor: 85, loops: 20, deadEnds: 10, rooms: 55, doors: 70 };
    const low = { floor: 84.9, loops: 19, deadEnds: 2.9, rooms: 29.9, doors: 69 };
    const high = { floor: 100, loops: 61, deadEnds: 10.1, rooms: 55.1, doors: 141 };
    const missed = (...levels) => outOfRange(mediansOf(levels)).map(({ key }) => key);
    expect(missed(high, low, fine)).toEqual([]);
    expect(missed(low, fine, low)).toEqual(['floor', 'loops', 'deadEnds', 'rooms', 'doors']);
    expect(missed(high, fine, high)).toEqual(['loops', 'deadEnds', 'rooms', 'doors']);
  });
});
