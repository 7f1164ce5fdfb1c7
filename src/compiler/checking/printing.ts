// printf's format is read while compiling, so that no program carries a reader of formats.
import { quote } from '../../vm/index.ts';
import { refuse } from '../errors.ts';
import type { Checked, Piece, Value } from './checked-tree.ts';
import { quoteType } from './conversions.ts';
import { INT, isInteger } from './types.ts';

/** The text of a string literal, as far as C reads it. */
function literalText(value: Value): string | undefined {
  return value.kind === 'address' ? value.variable.text?.split('\0', 1)[0] : undefined;
}

export function checkPrint(name: 'printf' | 'puts', [first, ...rest]: readonly Checked[]): Value {
  const text = literalText(first);
  if (name === 'puts') {
    const pieces: Piece[] = text === undefined ? [{ conversion: 's', index: 0 }, '\n'] : [`${text}\n`];
    return { kind: 'print', pieces, args: text === undefined ? [first] : [], type: INT };
  }
  if (text === undefined) {
    refuse(
      first.at,
      'The format of printf must be a string literal. To print a string, use printf("%s", text).',
    );
  }

  const pieces: Piece[] = [];
  let index = 0;
  for (const [part] of text.matchAll(/%[^a-zA-Z%]*[hlL]*.?|[^%]+/g)) {
    const conversion = part[1];
    if (part[0] !== '%' || part === '%%') {
      const before = typeof pieces.at(-1) === 'string' ? pieces.pop() : '';
      pieces.push(before + (part === '%%' ? '%' : part));
    } else if (conversion === 'd' || conversion === 'c' || conversion === 's' || conversion === 'x') {
      checkConversion(
        part,
        rest[index] ?? refuse(first.at, `The format has a ${part} with no value to go with it.`),
      );
      pieces.push({ conversion, index: index++ });
    } else refuse(first.at, `Tank C's printf does not have ${quote(part)}, only %d, %c, %s, %x and %%.`);
  }
  return { kind: 'print', pieces, args: rest, type: INT };
}

function checkConversion(conversion: string, { type, at }: Checked): void {
  const isString = type.kind === 'pointer' && type.target.kind === 'char';
  if (conversion === '%s' ? isString : isInteger(type)) return;
  const wanted = conversion === '%s' ? 'a string' : 'a whole number';
  refuse(at, `${conversion} prints ${wanted}, but this is ${quoteType(type)}.`);
}
