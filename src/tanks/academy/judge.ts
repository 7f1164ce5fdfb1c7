import type { Ruleset } from '../../engine/index.ts';
import { attachProbe, type Bytecode, InstructionSet, mnemonicAt, WORDS } from '../../vm/index.ts';
import { Match } from '../rules/match.ts';
import { Tank } from '../rules/state.ts';
import { counted } from './faults.ts';
import type { Lesson, LessonRunner } from './lesson.ts';
import { runTrial, type Trial } from './trial.ts';

export interface Judgement {
  readonly passed: boolean;
  /** The number of instructions. */
  readonly size: number;
  /** Over all the layouts. */
  readonly turns: number;
  /** One for passing, one more if `short`, and one more if `fast`. */
  readonly stars: number;
  readonly short: boolean;
  readonly fast: boolean;
  readonly message: string;
  /** One for each layout. */
  readonly trials: readonly Trial[];
}

/** Checks a program on every layout of a lesson. Given the assembly's `lines`, a failure names its line. */
export function judge(
  ruleset: Ruleset,
  lesson: Lesson,
  bytecode: Bytecode,
  lines?: readonly number[],
): Judgement {
  const ran = new Set<number>();
  const runner = lesson.runner ?? arenaRunner(ruleset);
  const trials = runner.trials(lesson, { bytecode, lines }, (address) => ran.add(address));
  const size = bytecode.words.length / WORDS;
  const turns = trials.reduce((sum, trial) => sum + trial.turns, 0);
  const set = InstructionSet.of(ruleset);
  const used = Array.from({ length: size }, (_, address) => mnemonicAt(bytecode, address) ?? '');
  const fault = beyondCore(set, lesson, used) ?? firstFault(trials) ?? skippedIdea(set, lesson, used, ran);

  const passed = fault === undefined;
  const short = passed && size <= lesson.par.size;
  const fast = passed && turns <= lesson.par.turns;
  const stars = [passed, short, fast].filter(Boolean).length;
  const message = fault ?? `Solved with ${counted(size, 'instruction')} in ${counted(turns, 'turn')}.`;
  return { passed, size, turns, stars, short, fast, message, trials };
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

function beyondCore(set: InstructionSet, { core }: Lesson, used: readonly string[]): string | undefined {
  const extra = core && used.find((name) => !set.find(name)?.core);
  return extra
    ? `This lesson allows only the core instructions, and ${extra} is not one of them.`
    : undefined;
}

function firstFault(trials: readonly Trial[]): string | undefined {
  const failed = trials.findIndex(({ passed }) => !passed);
  return failed < 0 ? undefined : `Layout ${failed + 1}: ${trials[failed].fault}`;
}

/** `used` has the mnemonic at each address, and `ran` the addresses that ran. */
function skippedIdea(
  set: InstructionSet,
  { needs = [] }: Lesson,
  used: readonly string[],
  ran: ReadonlySet<number>,
): string | undefined {
  const addressesOf = (name: string): number[] =>
    [...used.keys()].filter((address) => set.find(used[address]) === set.find(name));
  const missing = needs.find((name) => !addressesOf(name).some((address) => ran.has(address)));
  if (!missing) return undefined;
  return addressesOf(missing).length > 0
    ? `That works, but this lesson is about ${missing}, and your program never runs it.`
    : `That works, but this lesson is about ${missing}. Solve it with ${missing} in your program.`;
}
