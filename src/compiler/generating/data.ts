// Lays out the static variables and the strings, from address 1 up.
import { MEMORY_WORDS, quote, wrap } from '../../vm/index.ts';
import type { Value, Variable } from '../checking/checked-tree.ts';
import { staticValue } from '../checking/constants.ts';
import { sizeOf } from '../checking/types.ts';
import { MEMORY_LIMIT, refuse } from '../errors.ts';
import { unitsOf } from '../text/literals.ts';
import type { Labels } from './labels.ts';

export interface Data {
  readonly addresses: ReadonlyMap<Variable, number>;
  /** The first address past it. Address 0 is left empty, so that no pointer to a variable is null. */
  readonly end: number;
  /** What a variable holds at the start. */
  directivesOf(variable: Variable): string[];
}

const WORDS_IN_LINE = 8;
/** What `.string` can hold as it is, or with an escape. */
const PLAIN_TEXT = /^[ -~\n\t]*$/;

/** `strings` are those that the code uses. The ones that variables point to are added. */
export function layOutData(statics: readonly Variable[], strings: readonly Variable[], labels: Labels): Data {
  const addresses = new Map<Variable, number>();
  const stored = (variable: Variable): Variable => labels.owners.get(labels.of(variable)) as Variable;
  const all = new Set([...statics, ...strings]);
  let end = 1;
  for (const variable of all) {
    addresses.set(variable, end);
    end += sizeOf(variable.type);
    // The stack needs one word at least.
    if (end >= MEMORY_WORDS) {
      const subject = variable.text === undefined ? quote(variable.name) : 'this string';
      refuse(variable.at, `With ${subject}, the data is too large: ${MEMORY_LIMIT}.`);
    }
    for (const { value } of variable.words ?? []) {
      const target = staticValue(value)?.variable;
      if (target) all.add(stored(target));
    }
  }

  const spell = (value: Value): string => {
    const { variable, offset = 0 } = staticValue(value) ?? {};
    if (!variable) return (value.kind === 'number' && value.name) || String(offset);
    // `.word` takes no sums.
    return offset === 0
      ? labels.of(variable).name
      : String(wrap((addresses.get(stored(variable)) ?? 0) + offset));
  };

  const directivesOf = ({ text, type, words = [] }: Variable): string[] => {
    if (text !== undefined && PLAIN_TEXT.test(text)) return [`.string ${JSON.stringify(text)}`];
    const spelled: string[] = text === undefined ? [] : unitsOf(`${text}\0`).map(String);
    for (const { offset, value } of words) spelled[offset] = spell(value);
    const lines: string[] = [];
    for (let i = 0; i < spelled.length; i += WORDS_IN_LINE) {
      lines.push(
        `.word ${Array.from(spelled.slice(i, i + WORDS_IN_LINE), (word) => word ?? '0').join(', ')}`,
      );
    }
    const zeros = sizeOf(type) - spelled.length;
    return zeros > 0 ? [...lines, type.kind === 'array' ? `.zero ${zeros}` : '.word 0'] : lines;
  };
  return { addresses, end, directivesOf };
}
