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
import { CPU_REGISTERS, InstructionSet, type ProgramText, SYNTAXES } from '../vm/index.ts';
import { hasArena, LESSONS, type Lesson, lessonMapOf, pairsOf } from './academy/index.ts';
import { LAYOUT_SHAPE, MAX_TEST_STEPS, PROGRAM_SHAPE } from './academy/layout-shape.ts';
import { PICTURE_SHAPE } from './academy/picture-shape.ts';
import { BOTS, type Bot } from './content/bots.ts';
import { instructionOf, type ModInstruction } from './modding.ts';
import type { Arena } from './rules/arena.ts';
import { toArena } from './rules/arena-check.ts';
import { ERRORS, SENSORS } from './rules/language.ts';
import { MAX_TURN_LIMIT } from './rules/state.ts';

export type ModLesson = Pick<Lesson, 'name' | 'task' | 'layouts' | 'solution' | 'par'> &
  Partial<Omit<Lesson, 'runner' | 'part'>>;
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
const MOST_LAYOUTS = 20;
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

const paragraph = v.lazy((given) =>
  typeof given === 'string'
    ? prose
    : fields({ c: PROGRAM_SHAPE, only: v.optional(text(60)), alone: v.optional(v.boolean()) }),
);

const size = whole(1, 1000);
const par = v.lazy((given) =>
  'steps' in Object(given)
    ? fields({ size, steps: whole(0, MOST_LAYOUTS * MAX_TEST_STEPS) })
    : fields({ size, turns: whole(0, MAX_TURN_LIMIT) }),
);

/** Throws if its fields do not go together. */
function checkLesson(lesson: Omit<Lesson, 'title'>): void {
  const { name, layouts, goal, picture } = lesson;
  const isArena = hasArena(lesson);
  if (layouts.some(({ map }) => (map !== undefined) !== isArena))
    throw new Error('Its layouts must all have a map, or none');
  if ('steps' in lesson.par === isArena)
    throw new Error(isArena ? 'With maps, par counts turns' : 'With no maps, par counts steps');
  if (!isArena && goal !== 'finish') throw new Error("With no maps, the goal can only be 'finish'");
  if (lesson.syntax === 'c' && (lesson.core || lesson.fixed))
    throw new Error('A lesson in C cannot have core or fixed');
  if (lesson.onlyData && !lesson.fixed) throw new Error('onlyData needs the fixed code that is to run');
  for (const each of isArena ? layouts : []) {
    const { flag, teams } = lessonMapOf(each, name);
    if (goal === 'reach' && !flag) throw new Error('Each map needs a flag, *, to reach');
    if (goal === 'destroy' && !teams.includes(1)) throw new Error('Each map needs an enemy to destroy');
  }
  for (const part of picture?.parts ?? []) if (part.kind === 'field') lessonMapOf(part, `${name}'s picture`);
}

const lesson = v.pipe(
  fields({
    name: v.pipe(identifier, v.notValue('ladder', "must not be 'ladder', which is the ladder's address")),
    title: v.optional(text(60)),
    chapter: v.optional(text(60), 'From mods'),
    text: v.optional(list(paragraph), []),
    picture: v.optional(PICTURE_SHAPE),
    task: prose,
    goal: v.optional(v.picklist(['finish', 'reach', 'destroy']), 'finish'),
    layouts: list(LAYOUT_SHAPE, 1, MOST_LAYOUTS),
    starter: v.optional(PROGRAM_SHAPE, ''),
    hints: v.optional(list(prose), []),
    solution: PROGRAM_SHAPE,
    par,
    syntax: v.optional(v.picklist(SYNTAXES)),
    core: v.optional(v.boolean()),
    needs: v.optional(list(mnemonic)),
    forbids: v.optional(list(mnemonic)),
    fixed: v.optional(PROGRAM_SHAPE),
    onlyData: v.optional(v.boolean()),
    forgives: v.optional(list(v.picklist([...ERRORS.filter((error) => error !== null), 'HIT']))),
    rulers: v.optional(v.boolean()),
    turnLimit: v.optional(whole(1, 10_000)),
  }),
  passing((given) => {
    checkLesson(given);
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
    source: PROGRAM_SHAPE,
    syntax: v.optional(v.picklist(SYNTAXES)),
  }),
};

/** Throws an Error that names the first of a mod's programs which does not assemble under the ruleset. */
export function checkTanksPrograms(ruleset: Ruleset, { content = {} }: Plugin): void {
  const set = InstructionSet.of(ruleset);
  function check(path: string, text: ProgramText, standalone?: boolean): void {
    const fault = translateProgram(text, { set, standalone }).diagnostics.find(
      ({ severity }) => severity === 'error',
    );
    if (fault) throw new Error(`content.${path} has an error on its line ${fault.line}: ${fault.message}`);
  }

  for (const [index, bot] of ((content[BOTS] ?? []) as Bot[]).entries()) check(`bots.${index}.source`, bot);
  for (const [index, lesson] of ((content[LESSONS] ?? []) as Lesson[]).entries()) {
    const path = `lessons.${index}`;
    check(`${path}.solution`, { source: lesson.solution, syntax: lesson.syntax }, !hasArena(lesson));
    for (const [at, layout] of lesson.layouts.entries())
      for (const who of ['enemy', 'ally'] as const)
        check(`${path}.layouts.${at}.${who}`, { source: layout[who] ?? '' });
    for (const [at, example] of lesson.text.entries()) {
      const pairs = typeof example === 'string' || example.alone ? [] : pairsOf(example, set);
      if (typeof pairs === 'string') throw new Error(`content.${path}.text.${at} cannot be shown. ${pairs}`);
    }
    for (const field of ['needs', 'forbids'] as const) {
      const unknown = lesson[field]?.find((name) => !set.find(name));
      if (unknown) throw new Error(`content.${path}.${field} has ${unknown}, which is not an instruction.`);
    }
  }
}
