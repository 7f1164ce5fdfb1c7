import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EAST, FACINGS, SOUTH } from '../../grid/index.ts';
import { beside, faceAt, SIZE, STYLES, THEMES, tileOf } from '../rules/maps/maps.ts';
import { generateDungeon } from './index.ts';

const dungeons = Array.from({ length: 40 }, (_, seed) => generateDungeon(`test ${seed}`));
const levels = dungeons.flatMap((dungeon) => dungeon.levels);
const all = (level, ...kinds) => level.features.filter(({ kind }) => kinds.includes(kind));
const stairs = (level, change) => all(level, 'stairs').find(({ to }) => to[0].depth === level.depth + change);
const wayIn = (level) => stairs(level, -1) ?? all(level, 'entrance')[0];
const across = (door) => beside(door, FACINGS.indexOf(door.face));
const at = ({ x, y }) => tileOf({ depth: 1, x, y });

/** The steps from the way in to each point, for a walker who cannot pass the special doors that `shut` picks. */
function walk(level, shut = (_door, _fromItsTile) => false) {
  const barred = level.doors.flatMap((door) => [
    shut(door, true) && `${at(door)} ${at(across(door))}`,
    shut(door, false) && `${at(across(door))} ${at(door)}`,
  ]);
  const queue = [wayIn(level)];
  const steps = new Map([[at(queue[0]), 0]]);
  for (const point of queue) {
    FACINGS.forEach((_, direction) => {
      const next = beside({ x: point.x, y: point.y }, direction);
      if (faceAt(level, point, direction) === 'wall' || steps.has(at(next))) return;
      if (barred.includes(`${at(point)} ${at(next)}`)) return;
      steps.set(at(next), steps.get(at(point)) + 1);
      queue.push(next);
    });
  }
  return (point) => steps.get(at(point)) ?? Number.POSITIVE_INFINITY;
}

describe('a dungeon', () => {
  test('is fixed by its seed, and is frozen JSON', () => {
    const again = generateDungeon('test 0');
    expect(JSON.parse(JSON.stringify(again))).toStrictEqual(dungeons[0]);
    expect(() => Object.assign(again.levels[8].features[0], { x: 0 })).toThrow(TypeError);
    expect(new Set(levels.map(({ faces }) => faces)).size).toBe(levels.length);
  });

  // Players swap seeds, and scripts rely on `treads dungeon`.
  test('is the same in every release', () => {
    expect(createHash('sha256').update(JSON.stringify(dungeons)).digest('hex')).toBe(
      'bbaaacf246b875bbbb9096369e9ec46f935bff5cdce231dadcab9fa005cce419',
    );
  });

  test('can be made from any text', () => {
    const hasNineLevels = (seed) => generateDungeon(seed).levels.length === 9;
    const examples = [[''], ['__proto__'], ['\ud800'], ['x'.repeat(10_000)]];
    fc.assert(fc.property(fc.string({ unit: 'binary' }), hasNineLevels), { seed: 1, numRuns: 30, examples });
  });

  test('takes its name and first style from its theme', () => {
    const themed = THEMES.map((theme) => generateDungeon('same', theme));
    expect(themed.map(({ theme }) => theme)).toEqual(THEMES);
    expect(new Set(themed.map(({ name }) => name)).size).toBe(THEMES.length);
    expect(new Set(themed.map((dungeon) => dungeon.levels[0].style)).size).toBe(THEMES.length);
    expect(new Set(dungeons.map(({ theme }) => theme))).toEqual(new Set(THEMES));
  });

  test('has every style, none twice running, and no two locks or keys alike', () => {
    for (const dungeon of dungeons) {
      const styles = dungeon.levels.map(({ style }) => style);
      expect(new Set(styles)).toEqual(new Set(STYLES));
      expect(styles.filter((style, index) => style === styles[index + 1])).toEqual([]);
      const keys = dungeon.levels.flatMap((level) => all(level, 'key', 'lever'));
      const locks = dungeon.levels.flatMap(({ doors }) => doors.flatMap(({ lock }) => lock ?? []));
      expect(locks.sort()).toEqual([...new Set(keys.map(({ opens }) => opens))].sort());
      expect(new Set(keys.map(({ name }) => name)).size).toBe(18);
    }
  });

  test('has no hazard on level 1, and every kind deeper down', () => {
    const hazards = (level) => [
      ...all(level, 'pit', 'spinner', 'chute', 'teleporter').map(({ kind }) => kind),
      ...level.doors.flatMap(({ oneWay, shortcut }) => (oneWay && !shortcut ? 'one-way' : [])),
      ...(/[13]/.test(level.zones) ? ['dark'] : []),
      ...(/[23]/.test(level.zones) ? ['anti-magic'] : []),
    ];
    for (const dungeon of dungeons) {
      expect(hazards(dungeon.levels[0])).toEqual([]);
      expect(new Set(dungeon.levels.flatMap(hazards)).size).toBe(7);
    }
  });
});

describe('a level', () => {
  test('has its share of everything', () => {
    for (const level of levels) {
      for (const kind of ['landmark', 'lair', 'vault']) expect(all(level, kind)).toHaveLength(1);
      for (const kind of ['chest', 'event', 'patrol']) expect([2, 3, 4]).toContain(all(level, kind).length);
      expect([1, 2, 3, 4]).toContain(level.doors.filter(({ secret }) => secret).length);
      expect(level.doors.some(({ shortcut }) => shortcut)).toBe(true);
      if (level.depth < 9) expect(all(level, 'elevator')).not.toEqual([]);
    }
  });

  test('has no fight within 10 steps of the way in', () => {
    for (const level of levels)
      expect(Math.min(...all(level, 'patrol', 'lair').map(walk(level)))).toBeGreaterThan(10);
  });

  test('shows its gate before the key, and no secret door leads past the gate or into the vault', () => {
    for (const level of levels) {
      const gate = level.doors.find(({ lock }) => lock?.startsWith('gate'));
      const key = level.features.find(({ opens }) => opens === gate.lock);
      const keyless = walk(level, (door, forward) => !(door.oneWay && forward));
      expect(keyless(key)).toBeLessThan(Number.POSITIVE_INFINITY);
      expect(keyless(gate)).toBeLessThan(keyless(key));

      const searching = walk(level, (door, forward) => door.lock || (door.oneWay && !forward));
      expect(searching(stairs(level, 1) ?? all(level, 'boss')[0])).toBe(Number.POSITIVE_INFINITY);
      expect(searching(all(level, 'vault')[0])).toBe(Number.POSITIVE_INFINITY);
    }
  });

  test('is symmetric if it is a temple, and only then, but for its secret doors', () => {
    const isMirrored = (level, axis) => {
      const secret = level.doors.filter((door) => door.secret).length;
      let differences = 0;
      for (let a = 0; a < SIZE; a++) {
        for (let b = 0; b < SIZE; b++) {
          const [here, twin] = [a, SIZE - 1 - a].map((c) =>
            axis === EAST ? { x: c, y: b } : { x: b, y: c },
          );
          if (faceAt(level, here, axis) !== faceAt(level, twin, axis + 2)) differences++;
          if (faceAt(level, here, 1 - axis) !== faceAt(level, twin, 1 - axis)) differences++;
        }
      }
      return differences <= 2 * secret;
    };
    for (const level of levels)
      expect(isMirrored(level, EAST) || isMirrored(level, SOUTH)).toBe(level.style === 'temple');
  });

  test('gives the boss open floor on every side', () => {
    for (const last of levels.filter(({ depth }) => depth === 9)) {
      expect(FACINGS.map((_, direction) => faceAt(last, all(last, 'boss')[0], direction))).toEqual([
        'open',
        'open',
        'open',
        'open',
      ]);
    }
  });
});
