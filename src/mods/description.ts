// Checks the shape of what a mod returns, so that a slip is named when it loads and not when it bites.
import * as v from 'valibot';
import type { Description } from './api.ts';

const text = (most: number): v.GenericSchema<string> =>
  v.pipe(
    v.string('must be text, in quotes'),
    v.nonEmpty('must not be empty'),
    v.maxLength(most, `may have ${most} characters at most`),
  );
const list = <S extends v.GenericSchema>(item: S): v.GenericSchema =>
  v.optional(v.array(item, 'must be a list, in [ and ]'));
const made = (by: string, entries: v.ObjectEntries): v.GenericSchema =>
  v.looseObject(entries, `must be made with ${by}`);
const call = v.function('must be a function');

const SCHEMA = v.strictObject(
  {
    id: v.pipe(
      text(40),
      v.regex(/^[a-z0-9][a-z0-9._-]*$/, 'may have only small letters, digits, dots and hyphens'),
    ),
    version: text(20),
    apiVersion: v.pipe(
      v.number('must be a number, such as 1'),
      v.integer('must be whole'),
      v.minValue(1, 'must be 1 or more'),
    ),
    title: v.optional(text(60)),
    description: v.optional(text(400)),
    requires: list(text(40)),
    components: list(made('api.component', { name: text(60), fields: v.looseObject({}) })),
    resources: list(made('api.resource', { name: text(60), data: v.looseObject({}) })),
    systems: list(made("its game's system()", { name: text(60), phase: text(60), setup: call })),
    disables: list(text(60)),
    content: v.optional(
      v.record(
        v.string(),
        list(v.looseObject({ name: text(60) }, 'must be an object with a name')),
        'must be an object of lists',
      ),
    ),
    commands: v.optional(v.record(v.string(), call, 'must be an object of commands')),
    views: list(made("its game's view()", { draw: call })),
  },
  ({ expected }) =>
    expected === 'never'
      ? 'is not a part of a mod'
      : expected === 'Object'
        ? 'must be an object. Write `=> ({ … })`, with the brackets'
        : 'is missing',
);

/** Throws an Error that names the first part which is wrong. */
export function checkDescription(description: unknown): asserts description is Description {
  const [issue] = v.safeParse(SCHEMA, description, { abortEarly: true }).issues ?? [];
  if (issue) throw new Error(`${v.getDotPath(issue) ?? 'What it returns'} ${issue.message}.`);
}
