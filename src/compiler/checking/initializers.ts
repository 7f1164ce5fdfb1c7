import { MEMORY_WORDS, quote } from '../../vm/index.ts';
import { MEMORY_LIMIT, refuse, type Span } from '../errors.ts';
import type { Initializer } from '../parsing/syntax-tree.ts';
import { characterName, unitsOf } from '../text/literals.ts';
import type { Variable, Word } from './checked-tree.ts';
import { number, staticValue } from './constants.ts';
import type { Context } from './context.ts';
import { checkAssignable } from './conversions.ts';
import { checkSize } from './declared-types.ts';
import { type ArrayType, CHAR, sizeOf, type Type } from './types.ts';

/** A string literal is a static array of char that has no name. */
export function stringLiteral(text: string, at: Span): Variable {
  const type: Type = { kind: 'array', element: CHAR, length: text.length + 1 };
  return { kind: 'variable', name: 'text', at, type, isStatic: true, text, addressUses: 0 };
}

/** The values in one pair of braces that are not used yet, the next one last. */
type Remaining = Initializer[];

/** Which value goes in which word of a variable. The type comes back with the length that `[]` left open. */
export function checkInitializer(
  context: Context,
  { name, isStatic }: Variable,
  whole: Type,
  initializer: Initializer,
): { words: Word[]; type: Type } {
  const words: Word[] = [];

  const isTextFor = (type: Type, item: Initializer): item is Initializer & { kind: 'string' } =>
    type.kind === 'array' && type.element.kind === 'char' && item.kind === 'string' && !item.inParentheses;

  /** Gives the number of elements that were filled. */
  const fill = (type: Type, item: Initializer, offset: number): number => {
    if (type.kind !== 'array') return fillWord(type, item, offset);
    const only = item.kind === 'list' && item.items.length === 1 ? item.items[0] : item;
    if (isTextFor(type, only)) return fillText(type, only, offset);
    if (item.kind !== 'list')
      refuse(item, "An array's values go in braces, as in {1, 2, 3}. Only chars take a string.");
    const remaining = item.items.toReversed();
    const count = fillElements(type, remaining, offset);
    const spare = remaining.pop();
    return spare
      ? refuse(spare, `There are too many initialisers: this array has room for ${count}.`)
      : count;
  };

  const fillElements = (
    { element, length = Infinity }: ArrayType,
    remaining: Remaining,
    offset: number,
  ): number => {
    let count = 0;
    for (; count < length && remaining.length > 0; count++) {
      const next = remaining[remaining.length - 1];
      // A size takes a step for each dimension, so it is not asked for where it is not needed.
      const start = count === 0 ? offset : offset + count * sizeOf(element);
      // A row with no braces of its own takes as many of the values as it needs.
      const isBareRow = element.kind === 'array' && next.kind !== 'list' && !isTextFor(element, next);
      if (isBareRow) fillElements(element, remaining, start);
      else fill(element, remaining.pop() ?? next, start);
    }
    return count;
  };

  const fillText = (
    { length }: ArrayType,
    { text, ...at }: Span & { text: string },
    offset: number,
  ): number => {
    if (text.length > (length ?? Infinity)) refuse(at, `This string is too long for an array of ${length}.`);
    checkSize({ kind: 'array', element: CHAR, length: offset + text.length }, at);
    for (const [i, unit] of unitsOf(`${text}\0`.slice(0, length)).entries())
      words.push({ offset: offset + i, value: { ...number(unit, CHAR), name: characterName(unit) } });
    return text.length + 1;
  };

  const fillWord = (type: Type, item: Initializer, offset: number): number => {
    const [only, spare] = item.kind === 'list' ? item.items : [item];
    if (spare) refuse(spare, 'There are too many initialisers: this is not an array, so it takes one value.');
    if (only.kind === 'list') refuse(only, 'There are too many braces round this value.');
    const value = context.value(only);
    checkAssignable(value, type, whole.kind === 'array' ? `An element of ${quote(name)}` : quote(name));
    if (isStatic && !staticValue(value)) {
      refuse(
        only,
        `${quote(name)} gets its first value before the program starts, so that must be a constant.`,
      );
    }
    words.push({ offset, value });
    if (words.length === MEMORY_WORDS) refuse(only, `${quote(name)} is too large: ${MEMORY_LIMIT}.`);
    return 1;
  };

  const count = fill(whole, initializer, 0);
  const type = whole.kind === 'array' ? { ...whole, length: whole.length ?? count } : whole;
  return { words, type: checkSize(type, initializer) };
}
