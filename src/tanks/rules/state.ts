import * as v from 'valibot';
import { constant, defineComponent, defineResource, int, json } from '../../engine/index.ts';
import { MAX_INSTRUCTIONS, WORD_MAX, WORD_MIN } from '../../vm/index.ts';
import { COLOURS, COLUMNS, MAX_TANKS, ROWS } from './arena.ts';

export const FULL_HP = 3;
export const DEFAULT_TURN_LIMIT = 1000;
export const MAX_TURN_LIMIT = 100_000;
export const MAX_SEED = 2 ** 32 - 1;

/** A destroyed tank stays, as a wreck with no Body. */
export const Tank = defineComponent('Tank', {
  number: int(0, MAX_TANKS - 1),
  team: int(0, MAX_TANKS - 1),
  /** Several hits in one turn can take it below 0. */
  hp: int(-(2 ** 31), 2 ** 31 - 1, FULL_HP),
  /** 1 from a `FIRE` until FireSystem carries it out. */
  trigger: int(0, 1),
  /** For a wreck, the turn in which it was destroyed. */
  fellIn: int(0, MAX_TURN_LIMIT),
  /** What `EDIR` reads. */
  enemyFacing: int(0, 3),
  /** What `RECV` reads. */
  radio: int(WORD_MIN, WORD_MAX),
  /** The word of the latest `SEND`, which RadioSystem puts on the air. */
  sent: int(WORD_MIN, WORD_MAX),
});

export const Bullet = defineComponent('Bullet', {
  /** The number of the tank that fired it. */
  owner: int(0, MAX_TANKS - 1),
  /** The index of the `FIRE` that made it, so that a hit can be traced to its cause. */
  firedBy: int(0, MAX_INSTRUCTIONS),
});

const OutcomeSchema = v.object({
  winner: v.picklist([...COLOURS, 'draw']),
  reason: v.picklist(['destroyed', 'halted', 'turn-limit', 'mod']),
  /** A mod's own words for it. */
  why: v.optional(v.string()),
});
export type Outcome = v.InferOutput<typeof OutcomeSchema>;

const turns = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_TURN_LIMIT));
const ProgressSchema = v.object({
  /** How many turns are over. */
  turn: turns,
  /** 0 until a match starts. */
  turnLimit: turns,
  outcome: v.nullable(OutcomeSchema),
  /** The arena's name. */
  arena: v.string(),
});

export const MatchProgress = defineResource(
  'Progress',
  json<v.InferOutput<typeof ProgressSchema>>(
    () => ({ turn: 0, turnLimit: 0, outcome: null, arena: '' }),
    (value) => v.is(ProgressSchema, value),
  ),
);

const WallsSchema = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[.#]*$/), v.length(COLUMNS))),
  v.length(ROWS),
);

/** The rows of the arena in play. */
export const Walls = defineResource(
  'Walls',
  constant<readonly string[]>(new Array(ROWS).fill('.'.repeat(COLUMNS)), (value) => v.is(WallsSchema, value)),
);

/** The state of the dice that mods roll. The match's seed sets it. */
export const ModDice = defineResource(
  'ModDice',
  json(
    () => 0,
    (value) => Number.isInteger(value),
  ),
);
