import { expect, test } from 'vitest';
import { HP, PX } from '../../tanks/index.ts';
import { afterTurn, Recording, START, searchBehind } from '../../tanks/recording/index.ts';
import { SP } from '../../vm/index.ts';
import { READY_MADE } from '../content/ready-made.ts';
import { PracticeWorld, practiceRules } from '../practice-world.ts';
import { PRIZES } from '../rules/parts.ts';
import { drawnMaze, reachOf } from './maze.ts';
import { PRACTICE_MAZES } from './practice-mazes.ts';
import { ScoutRun } from './scout-run.ts';

const termsIn = ({ map, facing }, more = {}) => ({
  map,
  facing,
  seed: 'a',
  spring: 300,
  awaited: true,
  ...more,
});
const record = (maze, source, more = {}) =>
  new Recording(
    new ScoutRun(practiceRules(), { source: source.replaceAll(' / ', '\n') }, termsIn(maze, more)),
  );
const HALL = drawnMaze('+-+-+-+\n|>D   |\n+-+-+-+', 'hall');

test.each(PRACTICE_MAZES.map(({ title, make }) => [title, make] as const))(
  'in %s, a recording that is wound about shows what the plain run did',
  (_, make) => {
    const [maze, source] = [make(), READY_MADE[0].sourceFor(300)];
    const ground = new PracticeWorld(practiceRules()).start({ ...termsIn(maze), name: 'a', source });
    const turns = [];
    while (!ground.isOver) turns.push({ events: ground.play(1), at: ground.at, seen: ground.scout.seen });

    const recording = record(maze, source);
    const { result } = recording.frameAt(afterTurn(1000));
    expect(result.turns).toBe(turns.length);
    expect(result.seen).toBeLessThanOrEqual(reachOf(maze));
    for (let turn = turns.length; turn > 0; turn -= 7) {
      const frame = recording.frameAt(afterTurn(turn));
      expect(frame).toMatchObject(turns[turn - 1]);
      expect(frame.trail.at(-1)).toEqual(frame.at);
    }
    expect(recording.frameAt(START)).toMatchObject({
      events: [],
      trail: [{ x: maze.home.x, y: maze.home.y }],
    });
  },
);

test('errors are traced to their instructions, and a breakpoint is found backwards', () => {
  const recording = record(HALL, 'FIRE / FIRE / PUSH 7 / a: MOV_F / ADD R0, 1 / CMP R0, 3 / JNE a');
  const end = recording.frameAt(afterTurn(99));
  expect(end.log.entries.map(({ first }) => [first.turn, first.what, first.address])).toEqual([
    [1, 'fired', 0],
    [2, 'AMMO', 1],
    [5, 'WALL', 3],
    [6, 'END', 6],
  ]);
  const breakpoints = [new Map([[5, ([r0]) => r0 === 1]])];
  const search = searchBehind(recording.history, end.place, { breakpoints, incidents: [] });
  let step = search.next();
  while (!step.done) step = search.next();
  const { registers, memory } = recording.frameAt(step.value.place).cpus[0];
  expect([step.value.place, registers[PX], [...memory.slice(registers[SP])]]).toEqual([
    { turn: 3, steps: { 0: 1 } },
    1,
    [7],
  ]);
});

test.each([
  [[], 3],
  [PRIZES, 5],
])('a scout is proved with its parts: %j', (parts, hp) => {
  expect(record(HALL, '', { parts }).frameAt(START).cpus[0].registers[HP]).toBe(hp);
});

test.each([
  ['+-+\n|>|\n+-+-+', 'different lengths'],
  ['+-+\n|>D\n+-+', 'a wall all round'],
  ['+-+\n| |\n+-+', 'no scout'],
  ['+-+-+\n|> ?|\n+-+-+', 'a tile that is none of'],
  ['+-+-+\n|>? |\n+-+-+', '"?" between two tiles'],
])('the drawing %j is refused', (drawing, why) => {
  expect(() => drawnMaze(drawing, 'odd')).toThrow(why);
});
