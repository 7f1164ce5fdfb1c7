// Checks the shape of what a mod returns, so that a mistake is reported as it loads and not later in play.
import * as v from 'valibot';
import { checked, identifier, text } from '../engine/index.ts';
import type { Description } from './api.ts';

const optionalList = <S extends v.GenericSchema>(item: S): v.GenericSchema =>
  v.optional(v.array(item, 'must be a list, in [ and ]'));
const made = (by: string, entries: v.ObjectEntries): v.GenericSchema =>
  v.looseObject(entries, `must be made with ${by}`);
const call = v.function('must be a function');

const PARTS = {
  id: identifier,
  version: text(20),
  apiVersion: v.pipe(
    v.number('must be a number, such as 1'),
    v.integer('must be whole'),
    v.minValue(1, 'must be 1 or more'),
  ),
  title: v.optional(text(60)),
  description: v.optional(text(400)),
  requires: optionalList(text(40)),
  systems: optionalList(made("its game's system()", { name: text(60), phase: text(60), setup: call })),
  disables: optionalList(text(60)),
  content: v.optional(v.record(v.string(), v.unknown(), 'must be an object of lists')),
  commands: v.optional(v.record(v.string(), call, 'must be an object of commands')),
  views: optionalList(made("its game's view()", { draw: call })),
};

const SCHEMA = v.strictObject(PARTS, ({ expected }) =>
  expected === 'never'
    ? `is not a part of a mod. The parts are: ${Object.keys(PARTS).join(', ')}`
    : expected === 'Object'
      ? 'must be an object. Write `=> ({ … })`, with the brackets'
      : 'is missing',
);

/** Throws an Error that names the first part which is wrong. */
export function checkDescription(description: unknown): asserts description is Description {
  checked(
    typeof description === 'object' && description !== null ? '' : 'What it returns',
    SCHEMA,
    description,
  );
}
