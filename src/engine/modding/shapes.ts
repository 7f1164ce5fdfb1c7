// Checks of what a mod hands over, so that a slip is named by its path at once, and not when it bites.
import * as v from 'valibot';

export type Shape<T> = v.GenericSchema<unknown, T>;

export const text = (most: number): Shape<string> =>
  v.pipe(
    v.string(),
    v.nonEmpty('must not be empty'),
    v.maxLength(most, `may have ${most} characters at most`),
  );

export function between(min: number, max: number): Shape<number> {
  const message = `must be a number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

export const whole = (min: number, max: number): Shape<number> =>
  v.custom<number>(
    (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
    `must be a whole number from ${min} to ${max}`,
  );

export const list = <T>(item: Shape<T>, least: 0 | 1 = 0, most: number = 100): Shape<T[]> =>
  v.pipe(
    v.array(item),
    v.minLength(least, 'must not be empty'),
    v.maxLength(most, `may have ${most} entries at most`),
  );

/** A name that saves, links and commands hold. */
export const identifier: Shape<string> = v.pipe(
  text(40),
  v.regex(/^[a-z0-9][a-z0-9._-]*$/, 'may have only small letters, digits, dots and hyphens'),
);

/** "moon-hound" is shown as "Moon Hound". */
export function titleOf(name: string): string {
  return name.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

const KINDS: Readonly<Record<string, string>> = {
  string: 'text, in quotes',
  Array: 'a list, in [ and ]',
  Object: 'an object, in { and }',
  Function: 'a function',
  boolean: 'true or false',
};

function wording({ expected, received, path }: v.BaseIssue<unknown>): string {
  if (received === 'undefined' && path) return 'is missing';
  const wanted = KINDS[expected ?? ''] ?? expected?.replace(/^\(|\)$/g, '').replaceAll(' | ', ' or ');
  return `must be ${wanted}`;
}

/** An object with no fields but these. A stray one is told which there are. */
export function fields<const E extends v.ObjectEntries>(
  entries: E,
): v.StrictObjectSchema<E, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, (issue) =>
    issue.expected === 'never'
      ? `is not a field that it can have. The fields are: ${Object.keys(entries).join(', ')}`
      : wording(issue),
  );
}

/** Returns the value with its defaults filled in, or throws an Error that names the first part which is wrong. */
export function checked<T>(what: string, shape: Shape<T>, value: unknown): T {
  const result = v.safeParse(shape, value, { abortEarly: true, message: wording });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${[what, v.getDotPath(issue)].filter(Boolean).join('.')} ${issue.message}.`);
}

const AT_ONCE = 'must do its work at once, with no await, yield or promise';

/** Work that is put off would land in the middle of some later turn, or of none. */
export function atOnce<A extends unknown[], R>(what: string, run: (...args: A) => R): (...args: A) => R {
  if (typeof run !== 'function') throw new Error(`${what} must be a function.`);
  if (Symbol.toStringTag in run) throw new Error(`${what} ${AT_ONCE}.`);
  return (...args) => {
    const result = run(...args);
    const later = result as { then?: (done: undefined, failed: () => void) => void } | undefined;
    if (typeof later?.then !== 'function') return result;
    later.then(undefined, () => {});
    throw new Error(`${what} ${AT_ONCE}.`);
  };
}
