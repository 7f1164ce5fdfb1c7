import type { Ruleset } from '../../engine/index.ts';
import { attachProbe, InstructionSet, type Syntax } from '../../vm/index.ts';
import { Match } from '../rules/match.ts';
import { Tank } from '../rules/state.ts';
import { counted } from './faults.ts';
import { fastLimitOf, hasArena, type Lesson, type LessonRunner, layoutName, timeUnitOf } from './lesson.ts';
import { assemblyFor, changedFixedPart, forbiddenUse, skippedIdea } from './limits.ts';
import { testRunner } from './test-runner.ts';
import { runTrial, type Trial, type TrialProgram } from './trial.ts';

export interface Judgement {
  readonly passed: boolean;
  /** The number of instructions. */
  readonly size: number;
  /** Over all the layouts. With no arena, they are steps. */
  readonly turns: number;
  /** One for passing, one more if `short`, and one more if `fast`. */
  readonly stars: number;
  readonly short: boolean;
  readonly fast: boolean;
  readonly message: string;
  /** The message, if the program fails for what it has in it, however the layouts went. */
  readonly brokenLimit?: string;
  /** One for each layout, or none if the program has errors. */
  readonly trials: readonly Trial[];
}

const UNTRIED = { passed: false, size: 0, turns: 0, stars: 0, short: false, fast: false, trials: [] };

/** Assembles a program as the lesson says, and checks it on every layout. */
export function judge(ruleset: Ruleset, lesson: Lesson, source: string, syntax?: Syntax): Judgement {
  const assembly = assemblyFor(ruleset, lesson, { source, syntax });
  const { bytecode, diagnostics } = assembly;
  if (!bytecode) {
    const [{ line, message, to }] = diagnostics.filter(({ severity }) => severity === 'error');
    return { ...UNTRIED, message: to > 0 ? `Line ${line}: ${message}` : message };
  }
  return judgeProgram(ruleset, lesson, { ...assembly, bytecode }, source);
}

/** The same, for a program that `assemblyFor` has made of `source`. */
export function judgeProgram(
  ruleset: Ruleset,
  lesson: Lesson,
  program: TrialProgram,
  source: string,
): Judgement {
  const ran = new Set<number>();
  const runner = lesson.runner ?? (hasArena(lesson) ? arenaRunner : testRunner)(ruleset);
  const trials = runner.trials(lesson, program, (address) => ran.add(address));
  const size = program.lines.length;
  const turns = trials.reduce((sum, trial) => sum + trial.turns, 0);
  const set = InstructionSet.of(ruleset);
  const brokenLimit =
    forbiddenUse(set, lesson, program) ??
    (lesson.fixed === undefined ? undefined : changedFixedPart(set, lesson, source, program));
  const fault = brokenLimit ?? firstFault(lesson, trials) ?? skippedIdea(set, lesson, program, ran);

  const passed = fault === undefined;
  const short = passed && size <= lesson.par.size;
  const fast = passed && turns <= fastLimitOf(lesson);
  const stars = [passed, short, fast].filter(Boolean).length;
  const message =
    fault ?? `Solved with ${counted(size, 'instruction')} in ${counted(turns, timeUnitOf(lesson))}.`;
  return { passed, size, turns, stars, short, fast, message, brokenLimit, trials };
}

function arenaRunner(ruleset: Ruleset): LessonRunner {
  return {
    trials(lesson, program, onInstruction): Trial[] {
      const match = new Match(ruleset);
      const { number } = match.world.store(Tank);
      attachProbe(match.world, (tank, address) => {
        if (number[tank] === 0) onInstruction(address);
      });
      return lesson.layouts.map((layout) => runTrial(match, lesson, layout, program));
    },
  };
}

function firstFault(lesson: Lesson, trials: readonly Trial[]): string | undefined {
  const failed = trials.findIndex(({ passed }) => !passed);
  return failed < 0 ? undefined : `${layoutName(lesson, failed)}: ${trials[failed].fault}`;
}
