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
import { ERROR_MESSAGES, enemiesLeft, faultAtEnd, isAt, missedCheckpoints, outOfTime } from './faults.ts';
import { expectedOf, givenProgramsOf, type Layout } from './layout.ts';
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
  const { teams } = lessonMap;
  const given = givenProgramsOf(layout, teams);
  const isEnemy = (tank: number): boolean => teams[tank] !== teams[STUDENT];
  const programs = given.map((source, tank) => {
    const built =
      source === undefined ? program : assemble(source, { set: InstructionSet.of(match.world.ruleset) });
    if (built.bytecode) return built.bytecode;
    throw new Error(
      `The ${isEnemy(tank) ? 'enemy' : 'teammate'}'s program in "${lesson.name}" has an error.`,
    );
  });
  match.start({
    programs,
    teams,
    starts: lessonMap.starts,
    arena: lessonMap.arena,
    seed: layout.seed,
    turnLimit: turnLimitOf(lesson),
  });
  const trail: Point[] = [lessonMap.starts[STUDENT]];

  function failureIn(event: TankEvent): string | undefined {
    if (event.type === 'error' && given[event.tank] === undefined && !forgives.includes(event.error)) {
      const id = teams.slice(0, event.tank).filter((team) => team === teams[STUDENT]).length;
      const when = `on turn ${match.turn}, at line ${lines[event.address]}`;
      const message =
        event.error === 'TANK' && teams.lastIndexOf(teams[STUDENT]) > STUDENT
          ? `Your tank drove into another ${when}.`
          : ERROR_MESSAGES[event.error](when, mnemonicAt(bytecode, event.address));
      return id === 0 ? message : `${message} That was the tank whose ID is ${id}.`;
    }
    if (event.type !== 'hit' || isEnemy(event.tank)) return undefined;
    if (event.tank !== STUDENT)
      return given[event.by] === undefined ? `Your bullet hit a teammate on turn ${match.turn}.` : undefined;
    if (event.hp === 0 || forgives.includes('HIT')) return undefined;
    const enemy = teams.includes(2) ? "an enemy's" : "the enemy's";
    const whose = event.by === STUDENT ? 'its own' : isEnemy(event.by) ? enemy : "a teammate's";
    return `Your tank was hit by ${whose} bullet on turn ${match.turn}.`;
  }

  function endingOf({ tanks, bullets }: Board): string | undefined {
    const student = tanks[STUDENT];
    const enemyHp = tanks.filter((_, tank) => isEnemy(tank)).map(({ hp }) => hp);
    const isWon = enemyHp.length > 0 && enemyHp.every((hp) => hp === 0);
    const isDone = tanks.every(({ halted }, tank) => halted || given[tank] !== undefined);
    if (student.hp === 0) return `Your tank was destroyed on turn ${match.turn}.`;
    if (goal === 'destroy') {
      if (isWon) return PASSED;
      if (isDone && !bullets.some(({ owner }) => given[owner] === undefined))
        return `Your program ended while ${enemiesLeft(enemyHp)}.`;
    } else {
      const isHome =
        lessonMap.flag && isAt(student, lessonMap.flag) && missedCheckpoints(trail, lessonMap) === 0;
      if (goal === 'reach' && isHome) return PASSED;
      if (student.halted) return faultAtEnd(student, trail, lessonMap, layout) ?? PASSED;
      if (isWon) return `The enemy was destroyed on turn ${match.turn}, before your task was done.`;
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
