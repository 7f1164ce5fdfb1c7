// The tests of the whole course, in tanks/academy/, cover these lessons too.
import { expect, test } from 'vitest';
import { API_VERSION } from '../../engine/index.ts';
import { judge, LESSONS } from '../../tanks/academy/index.ts';
import { MACHINE_LESSONS, TEAM_LESSONS } from '../../tanks/academy/machine-lessons/index.ts';
import { tanksRuleset } from '../../tanks/index.ts';
import { afterTurn, Recording } from '../../tanks/recording/index.ts';
import { mnemonicAt } from '../../vm/index.ts';
import { ScoutRun } from '../mazes/scout-run.ts';
import { practiceRules } from '../practice-world.ts';
import { withScoutLessons } from './index.ts';
import { mazeOf, setupOf } from './maze-runner.ts';

const ruleset = withScoutLessons(tanksRuleset());
const lessons = ruleset.content(LESSONS).filter(({ runner }) => runner);
const [doors, patrols, homing, memory] = lessons;

function check(lesson, source) {
  return judge(ruleset, lesson, source.replaceAll(' / ', '\n'));
}

function memorised(lesson) {
  const [layout] = lesson.layouts;
  const { map, facing } = mazeOf(lesson, layout);
  const { turns } = check(lesson, lesson.solution).trials[0];
  const recording = new Recording(
    new ScoutRun(practiceRules(), { source: lesson.solution }, { ...setupOf(layout, turns), map, facing }),
  );
  return Array.from({ length: turns }, (_, turn) => {
    const { latest } = recording.frameAt(afterTurn(turn + 1)).cpus[0];
    return mnemonicAt(recording.listings[0].bytecode, latest).replace(/SCAN|PING/, 'WAIT');
  }).join('\n');
}

test.each(lessons.map((lesson) => [lesson.name, lesson] as const))(
  '%s: a memorised answer passes only the first layout, and the targets leave no slack',
  (_, lesson) => {
    expect(check(lesson, memorised(lesson)).trials.map(({ passed }) => passed)).toEqual([true, false, false]);
    const { size, turns } = check(lesson, lesson.solution);
    expect(lesson.par).toEqual({ size, turns });
  },
);

test.each([
  [
    'taking the first opening',
    doors,
    doors.solution.replace('R1, DOOR\n  JE', 'R0, 1\n  JNE'),
    /^Layout 1: Your scout stopped at 1, 1, but the flag is at 3, 1\.$/,
  ],
  [
    'taking one step to the door',
    doors,
    doors.solution.replace('SUB R0, 1', 'SET R0, 1'),
    /^Layout 2: Your scout stopped at 4, 1/,
  ],
  [
    'never looking for a door',
    doors,
    doors.starter,
    /^Layout 1: Your scout hit a wall on turn 21, at line 2\.$/,
  ],
  ['never firing', patrols, patrols.starter, /^Layout 1: A patrol kicked your scout on turn \d+\.$/],
  [
    'firing at every step',
    patrols,
    patrols.starter.replace('MOV_F', 'FIRE / MOV_F'),
    /^Layout 1: .* still charging\.$/,
  ],
  [
    'not waiting for the spark',
    patrols,
    patrols.solution.replace('JNE look', ''),
    /^Layout 3: .* still charging\.$/,
  ],
  ['staying at home', homing, 'PING R2, R3', /^Layout 1: Your program ended with 2 chests still to visit\.$/],
  ['checking only the column', homing, homing.solution.replace('PY, R3', 'PX, R2'), /but the party is at/],
  ['checking only the row', homing, homing.solution.replace('PX, R2', 'PY, R3'), /but the party is at/],
  ['never stopping', homing, homing.starter, /^Layout 1: After 500 turns, your scout's spring ran down/],
  ['a hand on the wall', memory, `STORE [0], 1 / ${homing.solution}`, /^Layout 1: .* still to visit\.$/],
  ['marking only the column', memory, memory.solution.replace('SET R2, PY', 'SET R2, 0'), /still to visit/],
  ['adding row and column', memory, memory.solution.replace('MUL R2, 8', ''), /still to visit/],
])('%s fails', (_, lesson, source, why) => {
  expect(check(lesson, source)).toMatchObject({ stars: 0, message: expect.stringMatching(why) });
});

test('the patrols’ lesson does not depend on how they happen to wander', () => {
  for (let seed = 1; seed <= 8; seed++) {
    const layouts = patrols.layouts.map((layout) => ({ ...layout, seed }));
    expect(check({ ...patrols, layouts }, patrols.solution).message).toMatch(/^Solved/);
  }
});

test('the chapter comes after every other lesson, and gives way to a mod’s lesson of the same name', () => {
  const own = { ...ruleset.content(LESSONS)[0], name: doors.name };
  const mod = {
    id: 'zed',
    version: '1',
    apiVersion: API_VERSION,
    requires: ['tanks'],
    content: { [LESSONS]: [own] },
  };
  const before = tanksRuleset([mod]);
  expect(withScoutLessons(before).content(LESSONS)).toEqual([
    ...before.content(LESSONS),
    patrols,
    homing,
    ...MACHINE_LESSONS,
    memory,
    ...TEAM_LESSONS,
  ]);
});
