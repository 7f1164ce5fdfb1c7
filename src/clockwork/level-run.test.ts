import { expect, it } from 'vitest';
import { LESSONS, tanksRuleset } from '../tanks/index.ts';
import { generateDungeon } from '../tombs/index.ts';
import { directionTo, doorAt, faceAt } from '../tombs/rules/index.ts';
import { range } from '../tombs/testing/scenes.ts';
import { assemble, InstructionSet } from '../vm/index.ts';
import { clockworkRuleset, READY_MADE, runLevel } from './index.ts';
import { PracticeWorld } from './practice-world.ts';

const ruleset = clockworkRuleset();
const maps = range(15).map((seed) => generateDungeon(`sortie ${seed}`));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The arena's own wall follower, which knows nothing of doors. */
const { solution } = tanksRuleset()
  .content(LESSONS)
  .find(({ name }) => name === 'maze');

function expectLegal({ levels: [level] }, path) {
  expect(level.features.find(({ kind }) => kind === 'entrance')).toMatchObject(path[0]);
  const crossed = path.slice(1).filter((to, step) => {
    const direction = directionTo(path[step], to);
    return (
      direction === undefined ||
      faceAt(level, path[step], direction) === 'wall' ||
      doorAt(level, path[step], direction)
    );
  });
  expect(crossed).toEqual([]);
}

it("maps a good part of a level with the academy's right-hand wall follower, and never crosses a wall", () => {
  const runs = maps.map((map) => runLevel(ruleset, map, { name: 'maze', source: solution }));
  for (const [index, { turns, path }] of runs.entries()) {
    expect(turns).toBe(1000);
    expectLegal(maps[index], path);
  }
  expect(median(runs.map(({ seen }) => seen))).toBeGreaterThan(180);
});

it('sees far more with either explorer than with a wall follower, and most with the one that stays out', () => {
  const seenBy = (source) => median(maps.map((map) => runLevel(ruleset, map, { name: '', source }).seen));
  const [follower, , explorer, oneWay] = READY_MADE.map(({ sourceFor }) => sourceFor(1000));
  const [homing, staying, stayingFollower] = [explorer, oneWay, solution].map(seenBy);
  expect(homing).toBeGreaterThan(2 * seenBy(follower));
  expect(homing).toBeGreaterThan(1.4 * stayingFollower);
  expect(staying).toBeGreaterThan(1.5 * stayingFollower);
  expect(staying).toBeGreaterThan(homing);
});

it('brings the explorer back past the patrols, with no error but the bumps that it handles', () => {
  const ground = new PracticeWorld(ruleset);
  const source = READY_MADE[2].sourceFor(1000);
  const ends = maps.map((map) => {
    ground.start({ name: '', source, map, seed: '', spring: 1000, facing: 0, awaited: true });
    const errors = ground.play(1000).filter(({ type }) => type === 'scoutErred');
    expect(new Set(errors.map((event) => `${event.error} ${event.isHandled}`))).toEqual(
      new Set(['WALL true']),
    );
    return ground.scout.ending === 'broken' ? 'broken' : ground.scout.status;
  });
  expect(ends).not.toContain('lying');
  expect(ends.filter((end) => end === 'carried').length).toBeGreaterThan(10);
});

it('never lets a program that drives at random through a wall', () => {
  const source = 'go: RAND R0, 3\nCMP R0, 1\nJE on\nJG back\nROT_R\non: MOV_F\nMOV_F\nback: MOV_B\nJMP go';
  for (const map of maps) expectLegal(map, runLevel(ruleset, map, { name: 'drunk', source }).path);
});

const homing = READY_MADE.filter(({ name }) => name !== 'one-way-explorer');

it.each(homing)('brings $name home, whichever way it is set down', ({ name, sourceFor }) => {
  const ground = new PracticeWorld(ruleset);
  for (const spring of [1000, 2000]) {
    const source = sourceFor(spring);
    expect(assemble(source, { set: InstructionSet.of(ruleset) }).diagnostics).toEqual([]);
    for (const [index, map] of maps.entries()) {
      const levels = map.levels.map((level) => ({
        ...level,
        features: level.features.filter(({ kind }) => kind !== 'patrol'),
      }));
      ground.start({
        name,
        source,
        map: { ...map, levels },
        seed: '',
        spring,
        facing: index % 4,
        awaited: false,
      });
      const start = ground.at;
      ground.play(spring);
      expect([ground.at, ground.scout.ending]).toEqual([start, 'halted']);
    }
  }
});
