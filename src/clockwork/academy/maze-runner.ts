// How a lesson is tried with the scout.
import {
  counted,
  ERROR_MESSAGES,
  isAt,
  type Layout,
  type Lesson,
  type LessonRunner,
  type Trial,
  type TrialProgram,
  turnLimitOf,
} from '../../tanks/academy/index.ts';
import type { Point } from '../../tombs/rules/index.ts';
import { attachProbe, mnemonicAt } from '../../vm/index.ts';
import { drawnMaze, type Maze } from '../mazes/maze.ts';
import { type PracticeSetup, PracticeWorld, practiceRules } from '../practice-world.ts';
import type { ScoutEvent } from '../rules/events.ts';

const PASSED = '';

const SCOUT_ERROR_MESSAGES: typeof ERROR_MESSAGES = {
  ...ERROR_MESSAGES,
  WALL: (when) => `Your scout hit a wall ${when}.`,
  AMMO: (when) => `Your scout tried to fire ${when}, while its spark was still charging.`,
};

const mazes = new WeakMap<Layout, Maze>();

export function mazeOf(lesson: Lesson, layout: Layout): Maze {
  const maze = mazes.get(layout) ?? drawnMaze(layout.map ?? '', lesson.name);
  mazes.set(layout, maze);
  return maze;
}

/** Nobody picks the scout up as it passes the party: in a lesson, stopping there is the program's work. */
export function setupOf(layout: Layout, spring: number): Omit<PracticeSetup, 'map' | 'facing'> {
  return { seed: `${layout.seed ?? 0}`, spring, awaited: false };
}

/** The goal `finish` is met on the flag, or with no flag, back at the party. Every chest has to be passed. */
export const MAZE_RUNNER: LessonRunner = {
  trials(lesson, program, onInstruction): Trial[] {
    const ground = new PracticeWorld(practiceRules());
    attachProbe(ground.world, (_, address) => onInstruction(address));
    return lesson.layouts.map((layout) => runTrial(ground, lesson, layout, program));
  },
};

function runTrial(
  ground: PracticeWorld,
  lesson: Lesson,
  layout: Layout,
  { bytecode, lines }: TrialProgram,
): Trial {
  const maze = mazeOf(lesson, layout);
  ground.start({ ...setupOf(layout, turnLimitOf(lesson)), map: maze.map, facing: maze.facing, bytecode });
  let chests = maze.chests;

  function failureIn(event: ScoutEvent): string | undefined {
    const { turn } = ground.scout;
    if (event.type === 'scoutKicked') return `A patrol kicked your scout on turn ${turn}.`;
    if (event.type !== 'scoutErred') return undefined;
    const line = `, at line ${lines[event.address]}`;
    return SCOUT_ERROR_MESSAGES[event.error](`on turn ${turn}${line}`, mnemonicAt(bytecode, event.address));
  }

  function ending(): string | undefined {
    const { at, scout } = ground;
    if (lesson.goal === 'reach' && !faultAtEnd(maze, at, chests)) return PASSED;
    if (scout.ending === 'halted') return faultAtEnd(maze, at, chests) ?? PASSED;
    if (!ground.isOver) return undefined;
    const left = lesson.goal === 'reach' ? 'it had reached the flag' : 'its program had finished';
    return `After ${counted(scout.turn, 'turn')}, your scout's spring ran down before ${left}.`;
  }

  for (;;) {
    const events = ground.play(1);
    chests = chests.filter((chest) => !isAt(chest, ground.at));
    const fault = events.map(failureIn).find(Boolean) ?? ending();
    if (fault === undefined) continue;
    const { turn, ending: why } = ground.scout;
    const onlyEnded = lesson.goal !== 'reach' && why === 'halted';
    return { passed: fault === PASSED, turn, turns: onlyEnded ? turn - 1 : turn, fault };
  }
}

function faultAtEnd({ flag, home }: Maze, at: Point, chests: readonly Point[]): string | undefined {
  const goal = flag ?? home;
  if (!isAt(at, goal))
    return `Your scout stopped at ${at.x}, ${at.y}, but the ${flag ? 'flag' : 'party'} is at ${goal.x}, ${goal.y}.`;
  return chests.length > 0
    ? `Your program ended with ${counted(chests.length, 'chest')} still to visit.`
    : undefined;
}
