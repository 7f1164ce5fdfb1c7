// Instructions, arenas, lessons and bots, as a mod writes them.

import * as v from 'valibot';
import { translateProgram } from '../compiler/index.ts';
import {
  fields,
  identifier,
  list,
  type Plugin,
  type Ruleset,
  type Shape,
  text,
  titleOf,
  whole,
} from '../engine/index.ts';
import { FACINGS } from '../grid/index.ts';
import {
  CPU_REGISTERS,
  InstructionSet,
  MAX_SOURCE_BYTES,
  type ProgramText,
  SYNTAXES,
  WORD_MAX,
  WORD_MIN,
} from '../vm/index.ts';
import { LESSONS, type Lesson, lessonMapOf } from './academy/index.ts';
import { BOTS, type Bot } from './content/bots.ts';
import { instructionOf, type ModInstruction } from './modding.ts';
import type { Arena } from './rules/arena.ts';
import { toArena } from './rules/arena-check.ts';
import { ERRORS, SENSORS } from './rules/language.ts';
import { MAX_SEED, MAX_TURN_LIMIT } from './rules/state.ts';

export type ModLesson = Pick<Lesson, 'name' | 'task' | 'layouts' | 'solution' | 'par'> &
  Partial<Omit<Lesson, 'runner'>>;
export type ModBot = Pick<Bot, 'name' | 'source'> & Partial<Bot>;

export interface TanksContent {
  readonly instructions?: readonly ModInstruction[];
  readonly arenas?: readonly Arena[];
  readonly lessons?: readonly ModLesson[];
  readonly bots?: readonly ModBot[];
}

/** Lets a check that throws, such as `toArena`, report by the path of what it was given. */
function passing<I, O>(check: (value: I) => O): v.RawTransformAction<I, O> {
  return v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return check(dataset.value);
    } catch (error) {
      addIssue({ message: `cannot be used: ${(error as Error).message.replace(/\.$/, '')}` });
      return NEVER;
    }
  });
}

const CORE_REGISTERS = [...CPU_REGISTERS, ...SENSORS].flatMap(({ name, extended }) => (extended ? [] : name));
const prose = text(2000);
const program = v.pipe(v.string(), v.maxLength(MAX_SOURCE_BYTES, 'is too long for a program'));
const mnemonic = v.pipe(text(12), v.regex(/^[A-Z][A-Z0-9_]*$/, "must be in capitals, such as 'MINE'"));

const instruction = v.pipe(
  fields({
    name: v.pipe(mnemonic, v.notValues(CORE_REGISTERS, "must not be a register's name")),
    operands: v.optional(list(v.picklist(['writable', 'value']), 0, 2)),
    action: v.optional(v.boolean()),
    summary: text(300),
    example: v.optional(text(100)),
    run: v.function(),
  }),
  v.transform((given) => instructionOf(given)),
);

const layout = fields({
  map: text(4000),
  enemy: v.optional(program),
  seed: v.optional(whole(0, MAX_SEED)),
  registers: v.optional(
    v.record(v.picklist(CPU_REGISTERS.map(({ name }) => name)), whole(WORD_MIN, WORD_MAX)),
  ),
  facing: v.optional(v.picklist(FACINGS)),
});

const lesson = v.pipe(
  fields({
    name: v.pipe(identifier, v.notValue('ladder', "must not be 'ladder', which is the ladder's address")),
    title: v.optional(text(60)),
    chapter: v.optional(text(60), 'From mods'),
    text: v.optional(list(prose), []),
    task: prose,
    goal: v.optional(v.picklist(['finish', 'reach', 'destroy']), 'finish'),
    layouts: list(layout, 1, 20),
    starter: v.optional(program, ''),
    hints: v.optional(list(prose), []),
    solution: program,
    par: fields({ size: whole(1, 1000), turns: whole(0, MAX_TURN_LIMIT) }),
    core: v.optional(v.boolean()),
    needs: v.optional(list(mnemonic)),
    forgives: v.optional(list(v.picklist([...ERRORS.filter((error) => error !== null), 'HIT']))),
    rulers: v.optional(v.boolean()),
    turnLimit: v.optional(whole(1, 10_000)),
  }),
  passing((given) => {
    for (const each of given.layouts) {
      const { flag, starts } = lessonMapOf(each, given.name);
      if (given.goal === 'reach' && !flag) throw new Error('Each map needs a flag, *, to reach');
      if (given.goal === 'destroy' && starts.length < 2)
        throw new Error('Each map needs an enemy to destroy');
    }
    return { ...given, title: given.title ?? titleOf(given.name) };
  }),
);

export const TANKS_SHAPES: Readonly<Record<keyof TanksContent, Shape<unknown>>> = {
  instructions: instruction,
  arenas: v.pipe(v.unknown(), passing(toArena)),
  lessons: lesson,
  bots: fields({
    name: identifier,
    summary: v.optional(text(200), 'From a mod.'),
    source: program,
    syntax: v.optional(v.picklist(SYNTAXES)),
  }),
};

/** Throws an Error that names the first of a mod's programs which does not assemble under the ruleset. */
export function checkTanksPrograms(ruleset: Ruleset, { content = {} }: Plugin): void {
  const set = InstructionSet.of(ruleset);
  function check(path: string, text: ProgramText): void {
    const fault = translateProgram(text, { set }).diagnostics.find(({ severity }) => severity === 'error');
    if (fault) throw new Error(`content.${path} has an error on its line ${fault.line}: ${fault.message}`);
  }

  for (const [index, bot] of ((content[BOTS] ?? []) as Bot[]).entries()) check(`bots.${index}.source`, bot);
  for (const [index, { solution, layouts, needs = [] }] of ((content[LESSONS] ?? []) as Lesson[]).entries()) {
    check(`lessons.${index}.solution`, { source: solution });
    for (const [at, { enemy = '' }] of layouts.entries())
      check(`lessons.${index}.layouts.${at}.enemy`, { source: enemy });
    const unknown = needs.find((name) => !set.find(name));
    if (unknown)
      throw new Error(`content.lessons.${index}.needs has ${unknown}, which is not an instruction.`);
  }
}
