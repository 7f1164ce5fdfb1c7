import {
  type Assembly,
  assemble,
  type Bytecode,
  InstructionSet,
  mnemonicAt,
  Processor,
} from '../../vm/index.ts';
import type { Point } from '../rules/arena.ts';
import type { Board } from '../rules/board.ts';
import type { TankEvent } from '../rules/events.ts';
import { fieldOf } from '../rules/field.ts';
import type { Match } from '../rules/match.ts';
import { compared, type Got } from './expectation.ts';
import { ERROR_MESSAGES, faultAtEnd, isAt, missedCheckpoints, outOfTime } from './faults.ts';
import { enemyOf, expectedOf, type Layout } from './layout.ts';
import { type Lesson, layoutName, turnLimitOf } from './lesson.ts';
import { lessonMapOf } from './lesson-map.ts';

/** How a program did on one layout. */
export interface Trial {
  readonly passed: boolean;
  /** The turn that settled it, which is where to open the debugger. With no arena, turns are steps. */
  readonly turn: number;
  /** How many turns count towards the fast star. The turn on which a program only ends is free. */
  readonly turns: number;
  /** What went wrong. It is empty for a pass. */
  readonly fault: string;
  /** What it had at the end, of all that the layout expects. */
  readonly got?: Got;
}

export interface TrialProgram extends Assembly {
  readonly bytecode: Bytecode;
}

const PASSED = '';
/** The number of the student's tank. */
const STUDENT = 0;

/** What a replay ends with. `layout` is an index. */
export function verdictOn(lesson: Lesson, layout: number, { passed, fault }: Trial): string {
  return passed ? `${layoutName(lesson, layout)} works.` : fault;
}

/** Plays a layout turn by turn, until the goal is met or cannot be. */
export function runTrial(match: Match, lesson: Lesson, layout: Layout, program: TrialProgram): Trial {
  const { bytecode, lines } = program;
  const { goal = 'finish', forgives = [] } = lesson;
  const lessonMap = lessonMapOf(layout, lesson.name);
  const enemyProgram = assemble(enemyOf(layout), { set: InstructionSet.of(match.world.ruleset) }).bytecode;
  if (!enemyProgram) throw new Error(`The enemy's program in "${lesson.name}" has an error.`);
  match.start({
    programs: [bytecode, enemyProgram].slice(0, lessonMap.starts.length),
    starts: lessonMap.starts,
    arena: lessonMap.arena,
    seed: layout.seed,
    turnLimit: turnLimitOf(lesson),
  });
  const trail: Point[] = [lessonMap.starts[STUDENT]];

  function failureIn(event: TankEvent): string | undefined {
    if (event.type === 'error' && event.tank === STUDENT && !forgives.includes(event.error)) {
      const line = `, at line ${lines[event.address]}`;
      return ERROR_MESSAGES[event.error](`on turn ${match.turn}${line}`, mnemonicAt(bytecode, event.address));
    }
    if (event.type !== 'hit' || event.tank !== STUDENT) return undefined;
    if (event.hp === 0 || forgives.includes('HIT')) return undefined;
    return `Your tank was hit by ${event.by === STUDENT ? 'its own' : "the enemy's"} bullet on turn ${match.turn}.`;
  }

  function endingOf({ tanks, bullets }: Board): string | undefined {
    const student = tanks[STUDENT];
    const enemyHp = tanks.at(1)?.hp;
    if (student.hp === 0) return `Your tank was destroyed on turn ${match.turn}.`;
    if (goal === 'destroy') {
      if (enemyHp === 0) return PASSED;
      if (student.halted && !bullets.some(({ owner }) => owner === STUDENT))
        return `Your program ended while the enemy still had ${enemyHp} HP.`;
    } else {
      const isHome =
        lessonMap.flag && isAt(student, lessonMap.flag) && missedCheckpoints(trail, lessonMap) === 0;
      if (goal === 'reach' && isHome) return PASSED;
      if (student.halted) return faultAtEnd(student, trail, lessonMap, layout) ?? PASSED;
      if (enemyHp === 0) return `The enemy was destroyed on turn ${match.turn}, before your task was done.`;
    }
    return match.outcome ? outOfTime(goal, match.turn, enemyHp) : undefined;
  }

  for (;;) {
    const { turn, events } = match.step();
    const board = match.board();
    trail.push(board.tanks[STUDENT]);
    const ending = events.map(failureIn).find(Boolean) ?? endingOf(board);
    if (ending === undefined) continue;
    const { world } = match;
    const words = world.store(Processor).memory[world.shared(fieldOf).tanks.entities[STUDENT]];
    const read = (address: number): number => words[address] ?? 0;
    const { got, fault: wrong } = compared(expectedOf(layout), { ...board.tanks[STUDENT], read }, program);
    const fault = ending || (wrong ?? PASSED);
    const onlyEnded = goal === 'finish' && board.tanks[STUDENT].halted;
    return { passed: fault === PASSED, turn, turns: onlyEnded ? turn - 1 : turn, fault, got };
  }
}
