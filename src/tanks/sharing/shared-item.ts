import * as v from 'valibot';
import { translateProgram } from '../../compiler/index.ts';
import type { Ruleset } from '../../engine/index.ts';
import { InstructionSet, inputSizeProblem, type ProgramText, sourceSizeProblem } from '../../vm/index.ts';
import { type Arena, bySide, SIDES } from '../rules/arena.ts';
import { ArenaError, toArena } from '../rules/arena-check.ts';
import { seedProblem, turnLimitProblem } from '../rules/commands.ts';
import type { Duel } from '../rules/duel.ts';
import { type Melee, teamsProblem } from '../rules/melee.ts';
import { spawnsProblem } from '../rules/starts.ts';
import { TANK_NAMES } from '../rules/tank-names.ts';
import { Requirements, requirementsOf, unmetRequirement, withOnly } from './requirements.ts';
import { Lineup, packLineup, unpackLineup } from './shared-melee.ts';
import { MAX_NAME, Name, packed, Text, unpacked } from './shared-text.ts';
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
    }
  | { readonly kind: 'melee'; readonly melee: Melee; readonly ruleset?: Ruleset };

/** Room for two programs of the largest size, however many of their characters JSON has to escape. */
export const MAX_SHARED_BYTES = 4 * 1024 * 1024;

const MatchOptions = v.object({
  ...Requirements.entries,
  seed: v.number(),
  turnLimit: v.number(),
  core: v.boolean(),
  arena: v.unknown(),
});

// People hold links in this shape, so a field may be added only if it is optional.
const Contents = v.variant('kind', [
  v.object({ kind: v.literal('program'), name: Name, source: Text, input: v.optional(v.string()) }),
  v.object({ kind: v.literal('arena'), arena: v.unknown() }),
  v.object({
    kind: v.literal('match'),
    ...MatchOptions.entries,
    names: v.object({ blue: Name, red: Name }),
    sources: v.object({ blue: Text, red: Text }),
  }),
  v.object({ kind: v.literal('melee'), ...MatchOptions.entries, ...Lineup.entries }),
]);
type Contents = v.InferOutput<typeof Contents>;

/** A match also records the version of the rules, and the mods, that it was played under. */
export function toSharedJson(ruleset: Ruleset, item: SharedItem): Contents {
  if (item.kind === 'arena') return item;
  if (item.kind === 'program')
    return { kind: 'program', name: item.name.slice(0, MAX_NAME), source: packed(item), input: item.input };
  const { seed, turnLimit, core, arena } = item.kind === 'match' ? item.duel : item.melee;
  const options = { ...requirementsOf(ruleset), seed, turnLimit, core, arena };
  if (item.kind === 'melee') return { kind: 'melee', ...options, ...packLineup(item.melee) };
  const { names, sources } = item.duel;
  return {
    kind: 'match',
    ...options,
    names: { blue: names.blue.slice(0, MAX_NAME), red: names.red.slice(0, MAX_NAME) },
    sources: bySide((side) => packed(sources[side])),
  };
}

/** A match's are by tank number. */
export function programsIn(item: SharedItem): readonly ProgramText[] {
  if (item.kind === 'match') return SIDES.map((side) => item.duel.sources[side]);
  if (item.kind === 'melee') return item.melee.sources;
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
  const { seed, turnLimit, core } = json;
  const options = { arena: arenaOf(json.arena), seed, turnLimit, core };
  const narrowed = withOnly(ruleset, json.mods);
  const item: SharedItem =
    json.kind === 'melee'
      ? { kind: 'melee', melee: { ...unpackLineup(json), ...options } }
      : {
          kind: 'match',
          duel: { names: json.names, sources: bySide((side) => unpacked(json.sources[side])), ...options },
        };
  refuse(playProblem(narrowed ?? ruleset, item));
  return { ...item, ruleset: narrowed };
}

/** Why a match or a melee could not be played, if it could not. */
export function playProblem(ruleset: Ruleset, item: SharedItem): string | undefined {
  if (item.kind !== 'match' && item.kind !== 'melee') return undefined;
  const { seed, turnLimit, core } = item.kind === 'match' ? item.duel : item.melee;
  for (const [tank, text] of programsIn(item).entries()) {
    const { diagnostics } = translateProgram(text, { set: InstructionSet.of(ruleset), core });
    const error = diagnostics.find(({ severity }) => severity === 'error');
    if (error) return `${TANK_NAMES[tank]}'s program has an error on line ${error.line}. ${error.message}`;
  }
  const lineupProblem =
    item.kind === 'melee'
      ? (spawnsProblem(item.melee.arena, item.melee.teams.length) ?? teamsProblem(item.melee.teams))
      : undefined;
  return lineupProblem ?? seedProblem(seed) ?? turnLimitProblem(turnLimit);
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
