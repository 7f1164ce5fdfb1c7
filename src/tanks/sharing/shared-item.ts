import * as v from 'valibot';
import { translateProgram } from '../../compiler/index.ts';
import type { Ruleset } from '../../engine/index.ts';
import { InstructionSet, inputSizeProblem, type ProgramText, sourceSizeProblem } from '../../vm/index.ts';
import { type Arena, bySide, SIDES } from '../rules/arena.ts';
import { ArenaError, toArena } from '../rules/arena-check.ts';
import { seedProblem, turnLimitProblem } from '../rules/commands.ts';
import type { Duel } from '../rules/duel.ts';
import { SIDE_NAMES } from '../rules/explanations.ts';
import { Requirements, requirementsOf, unmetRequirement, withOnly } from './requirements.ts';
import { SharingError } from './sharing-error.ts';

/** What a link or a shared file holds. */
export type SharedItem =
  | ({
      readonly kind: 'program';
      readonly name: string;
      /** Only for a program from the playground, where it may be empty. */
      readonly input?: string;
    } & ProgramText)
  | { readonly kind: 'arena'; readonly arena: Arena }
  | {
      readonly kind: 'match';
      readonly duel: Duel;
      /** What an opened match must be played under, where the reader has mods that it does not name. */
      readonly ruleset?: Ruleset;
    };

/** Room for two programs of the largest size, however many of their characters JSON has to escape. */
export const MAX_SHARED_BYTES = 4 * 1024 * 1024;
const MAX_NAME = 200;

const name = v.pipe(v.string(), v.maxLength(MAX_NAME));

/** C is not a plain string, so that a release which knows only assembly refuses it, and does not misread it. */
const Text = v.union([v.string(), v.object({ c: v.string() })]);
type Text = v.InferOutput<typeof Text>;

const packed = ({ source, syntax }: ProgramText): Text => (syntax === 'c' ? { c: source } : source);
const unpacked = (text: Text): ProgramText =>
  typeof text === 'string' ? { source: text } : { source: text.c, syntax: 'c' };

// People hold links in this shape, so a field may be added only if it is optional.
const Contents = v.variant('kind', [
  v.object({ kind: v.literal('program'), name, source: Text, input: v.optional(v.string()) }),
  v.object({ kind: v.literal('arena'), arena: v.unknown() }),
  v.object({
    kind: v.literal('match'),
    ...Requirements.entries,
    seed: v.number(),
    turnLimit: v.number(),
    core: v.boolean(),
    arena: v.unknown(),
    names: v.object({ blue: name, red: name }),
    sources: v.object({ blue: Text, red: Text }),
  }),
]);
type Contents = v.InferOutput<typeof Contents>;

/** A match also records the version of the rules, and the mods, that it was played under. */
export function toSharedJson(ruleset: Ruleset, item: SharedItem): Contents {
  if (item.kind === 'arena') return item;
  if (item.kind === 'program')
    return { kind: 'program', name: item.name.slice(0, MAX_NAME), source: packed(item), input: item.input };
  const { seed, turnLimit, core, arena, names, sources } = item.duel;
  return {
    kind: 'match',
    ...requirementsOf(ruleset),
    seed,
    turnLimit,
    core,
    arena,
    names: { blue: names.blue.slice(0, MAX_NAME), red: names.red.slice(0, MAX_NAME) },
    sources: bySide((side) => packed(sources[side])),
  };
}

export function programsIn(item: SharedItem): ProgramText[] {
  if (item.kind === 'match') return Object.values(item.duel.sources);
  return item.kind === 'program' ? [item] : [];
}

/** Checks JSON text from anyone. Throws a `SharingError` unless it holds an item that can be used here. */
export function fromSharedJson(ruleset: Ruleset, text: string): SharedItem {
  const json = parse(text);
  // This comes first, since a match from other rules may look damaged under ours.
  if (v.is(Requirements, json)) refuse(unmetRequirement(ruleset, json));
  checkShape(json);

  if (json.kind === 'arena') return { kind: 'arena', arena: arenaOf(json.arena) };
  if (json.kind === 'program') {
    const program = unpacked(json.source);
    const { input } = json;
    refuse(sourceSizeProblem(program.source) ?? inputSizeProblem(input ?? ''));
    return { kind: 'program', name: json.name, ...program, ...(input !== undefined && { input }) };
  }
  const { names, seed, turnLimit, core } = json;
  const sources = bySide((side) => unpacked(json.sources[side]));
  const duel = { names, sources, arena: arenaOf(json.arena), seed, turnLimit, core };
  const narrowed = withOnly(ruleset, json.mods);
  refuse(duelProblem(narrowed ?? ruleset, duel));
  return { kind: 'match', duel, ruleset: narrowed };
}

/** Why a match could not be played, if it could not. */
export function duelProblem(ruleset: Ruleset, { sources, seed, turnLimit, core }: Duel): string | undefined {
  for (const side of SIDES) {
    const { diagnostics } = translateProgram(sources[side], { set: InstructionSet.of(ruleset), core });
    const error = diagnostics.find(({ severity }) => severity === 'error');
    if (error) return `${SIDE_NAMES[side]}'s program has an error on line ${error.line}. ${error.message}`;
  }
  return seedProblem(seed) ?? turnLimitProblem(turnLimit);
}

function parse(text: string): unknown {
  if (text.trim() === '') throw new SharingError('It is empty.');
  try {
    return JSON.parse(text);
  } catch {
    throw new SharingError('It is damaged or cut off, or it was not made by this game.');
  }
}

function checkShape(json: unknown): asserts json is Contents {
  const [issue] = v.safeParse(Contents, json).issues ?? [];
  if (!issue) return;
  const field = v.getDotPath(issue) ?? 'kind';
  throw new SharingError(
    field === 'kind'
      ? 'It does not hold a shared program, arena or match.'
      : `Its field "${field}" is missing or damaged.`,
  );
}

function arenaOf(json: unknown): Arena {
  try {
    return toArena(json);
  } catch (error) {
    throw error instanceof ArenaError ? new SharingError(`Its arena is damaged. ${error.message}`) : error;
  }
}

function refuse(problem: string | undefined): void {
  if (problem) throw new SharingError(problem);
}
