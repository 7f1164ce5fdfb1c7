import * as v from 'valibot';
import {
  constant,
  type DeepReadonly,
  defineComponent,
  defineResource,
  type Handle,
  int,
} from '../../engine/index.ts';
import { Position } from '../../grid/index.ts';
import { checked, count, DEPTHS, isTileSet, SIZE } from '../../tombs/rules/index.ts';
import { Processor, SYNTAXES, WORD_MAX, WORD_MIN } from '../../vm/index.ts';
import { PART_NAMES } from './parts.ts';

const tile = v.pipe(count, v.maxValue(DEPTHS * SIZE ** 2 - 1));

export const programFields = {
  name: v.string(),
  source: v.string(),
  syntax: v.optional(v.picklist(SYNTAXES)),
};
const ProgramSchema = v.object(programFields);
export type ScoutProgram = v.InferOutput<typeof ProgramSchema>;

/** How a run ended. `left` means that the party did not wait for it. */
export const ENDINGS = ['back', 'unwound', 'halted', 'broken', 'left'] as const;
export type Ending = (typeof ENDINGS)[number];

/** A game has one scout at most. Like the map, it goes with whichever party is played. */
export const Automaton = defineComponent('Automaton', {
  status: checked(v.picklist(['carried', 'running', 'lying']), 'carried'),
  loaded: constant<ScoutProgram | null>(null, (value) => v.is(v.nullable(ProgramSchema), value)),
  /** The HP that it has lost. */
  dents: int(0),
  /** How many times it has been let loose, which seeds its `RAND`. */
  runs: int(0),

  // The rest is of the latest run.
  dungeon: int(0),
  /** The party's tile. */
  home: int(0, DEPTHS * SIZE ** 2 - 1),
  turn: int(0),
  /** The turns that its spring was wound for. */
  spring: int(0),
  /** 0 if nobody is there to take what it brings back. */
  awaited: int(0, 1),
  /** The turn from which `FIRE` works again. */
  readyAt: int(0),
  /** 1 from a `FIRE` until StunSystem carries it out. */
  trigger: int(0, 1),
  /** What `RECV` reads, and the word of the latest `SEND`, which takes its place as the turn ends. */
  radio: int(WORD_MIN, WORD_MAX),
  sent: int(WORD_MIN, WORD_MAX),
  /** The ids of the patrols that it has stunned. */
  stunned: checked(v.array(count), []),
  /** The tile of each step that it has taken, and of each kick from a patrol. */
  steps: checked(v.array(tile), []),
  kicks: checked(v.array(tile), []),
  /** What it has seen, as a packed set of tiles. */
  seen: checked(v.pipe(v.string(), v.check(isTileSet)), ''),
  /** The secret doors, by `edgeOf`, and the hazards that its feelers have found. */
  secrets: checked(v.array(count), []),
  hazards: checked(v.array(tile), []),
  /** How many tiles it has added to the map. */
  charted: int(0),
  ending: checked(v.nullable(v.picklist(ENDINGS)), null),
});

/** It has a Body only while its turns are played, so that nothing trips over it at other times. */
export const SCOUT = [Automaton, Position] as const;
export type Scout = Handle<typeof SCOUT>;
export type ReadonlyScout = DeepReadonly<Scout>;
export const SCOUT_PARTS = [...SCOUT, Processor] as const;

/** What the vaults have given. Parts are fitted at once, or to the scout that is bought later. */
export const Parts = defineResource('ScoutParts', checked(v.array(v.picklist(PART_NAMES)), []));

const VaultSchema = v.object({
  /** The party reaches it from this tile, in the wall that lies this way. */
  tile,
  direction: v.pipe(count, v.maxValue(3)),
  /** The names of a ladder bot and of a ranked arena. */
  guard: v.string(),
  arena: v.string(),
  open: v.boolean(),
});
export type Vault = v.InferOutput<typeof VaultSchema>;

/** By dungeon id. They are saved once placed, so that no later version moves one. */
export const Vaults = defineResource('SentryVaults', checked(v.record(v.string(), v.array(VaultSchema)), {}));

const ChallengeSchema = v.object({
  dungeon: count,
  tile,
  program: ProgramSchema,
  /** Which of the duel's matches is on the screen, from 0. Missing means the first. */
  match: v.optional(count),
  /** How many of its turns the player has seen. The matches themselves follow from the rest. */
  watched: count,
});
export type Challenge = v.InferOutput<typeof ChallengeSchema>;

/** The duel in progress. */
export const CurrentChallenge = defineResource('VaultChallenge', checked(v.nullable(ChallengeSchema), null));
