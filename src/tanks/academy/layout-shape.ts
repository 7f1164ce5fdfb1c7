import * as v from 'valibot';
import { fields, list, type Shape, text, whole } from '../../engine/index.ts';
import { FACINGS } from '../../grid/index.ts';
import {
  CPU_REGISTERS,
  MAX_INPUT,
  MAX_OUTPUT,
  MAX_SOURCE_BYTES,
  MEMORY_WORDS,
  WORD_MAX,
  WORD_MIN,
  WRITABLE_REGISTERS,
} from '../../vm/index.ts';
import { MAX_SEED } from '../rules/state.ts';
import { type Layout, numbersOf } from './layout.ts';
import { isAddress } from './places.ts';

/** The page checks a program on its own thread, and this many take a fraction of a second. */
export const MAX_TEST_STEPS = 1_000_000;
const MOST_ARGUMENTS = 16;

export const PROGRAM_SHAPE: Shape<string> = v.pipe(
  v.string(),
  v.maxLength(MAX_SOURCE_BYTES, 'is too long for a program'),
);

const word = whole(WORD_MIN, WORD_MAX);
const label = v.pipe(
  v.string(),
  v.nonEmpty('must not be empty'),
  v.maxLength(60, 'may have 60 characters at most'),
);
const names = CPU_REGISTERS.map(({ name }) => name);
const registers = v.optional(v.record(v.picklist(names), word));
const memory = v.optional(
  v.pipe(
    v.record(
      label,
      v.lazy((words) => (typeof words === 'string' ? v.string() : list(word, 1, MEMORY_WORDS))),
    ),
    v.check(
      (runs) =>
        Object.entries(runs).every(
          ([place, words]) =>
            (isAddress(place) ? Number(place) : 0) + numbersOf(words).length <= MEMORY_WORDS,
        ),
      `has words past the last address, which is ${MEMORY_WORDS - 1}`,
    ),
  ),
);
const expected = {
  registers,
  memory,
  output: v.optional(v.pipe(v.string(), v.maxLength(MAX_OUTPUT, 'is more than a program can print'))),
};
const seed = v.optional(whole(0, MAX_SEED));

const withMap = fields({
  map: text(4000),
  name: v.optional(label),
  enemy: v.optional(PROGRAM_SHAPE),
  ally: v.optional(PROGRAM_SHAPE),
  seed,
  registers,
  facing: v.optional(v.picklist(FACINGS)),
  expect: v.optional(fields(expected)),
});

const test = fields({
  name: v.optional(label),
  given: v.optional(
    fields({
      registers: v.optional(v.record(v.picklist(names.slice(0, WRITABLE_REGISTERS)), word)),
      memory,
      input: v.optional(list(word, 0, MAX_INPUT)),
    }),
  ),
  call: v.optional(fields({ routine: label, args: v.optional(list(word, 0, MOST_ARGUMENTS)) })),
  expect: fields({ ...expected, calls: v.optional(v.record(label, whole(1, MAX_TEST_STEPS))) }),
  steps: v.optional(whole(1, MAX_TEST_STEPS)),
  seed,
});

/** One with neither a map nor anything to expect is told that it lacks the map. */
export const LAYOUT_SHAPE: Shape<Layout> = v.lazy((given) => {
  const { map, expect, given: start, call } = Object(given) as Layout;
  return map === undefined && (expect ?? start ?? call) ? test : withMap;
});
