// A call of a built-in function is written out in place.
import { wrap } from '../../vm/index.ts';
import type { ValueOf } from '../checking/checked-tree.ts';
import { isNull } from '../checking/constants.ts';
import { stringLiteral } from '../checking/initializers.ts';
import { characterName, unitsOf } from '../text/literals.ts';
import { combine } from './arithmetic.ts';
import { constant, machineRegister, type Register, type Simple } from './code.ts';
import { hasEffect, withoutCasts } from './facts.ts';
import { type Place, placeAt, write } from './places.ts';
import { ROUTINES } from './routines.ts';
import type { Writer } from './writer.ts';

export function builtInCall(
  writer: Writer,
  { builtIn, args }: ValueOf<'builtIn'>,
  wantsResult: boolean,
): Simple {
  const { instruction, sensor = '', operands } = builtIn;
  if (!instruction) return machineRegister(sensor);

  // putchar is the one that gives back its argument.
  const givesArgument = wantsResult && builtIn.name === 'putchar';
  const result = writer.temporary();
  const stores: [Place, Register][] = [];
  const remaining = args.toReversed();
  const given = operands.map((kind): Simple => {
    const arg = kind === 'result' ? undefined : remaining.pop();
    if (!arg) return result;
    if (kind === 'v') return givesArgument ? writer.steady(writer.value(arg)) : writer.value(arg);
    const register = writer.temporary();
    // NULL asks for nothing to be stored.
    if (!isNull(withoutCasts(arg))) stores.push([placeAt(writer, arg), register]);
    return register;
  });
  writer.emit(instruction, ...given);
  // Memory goes first: in ping(&i, &a[i]), the address has the old i.
  stores.sort(([a], [b]) => Number(a.kind === 'register') - Number(b.kind === 'register'));
  for (const [place, register] of stores) write(writer, place, register);
  if (givesArgument) return given[0];
  return operands.includes('result') ? result : constant(0);
}

/** Text up to this length takes an OUTC for each character. Longer text is stored, and printed by a routine. */
const SHORT_TEXT = 6;

/** Gives the number of characters printed, if that is wanted. */
export function print(writer: Writer, { pieces, args }: ValueOf<'print'>, wantsCount: boolean): Simple {
  // C works out all the arguments before it prints anything, which shows only if one of them has an effect.
  const early = args.some(hasEffect) ? args.map((arg) => writer.value(arg)) : undefined;
  const argument = (index: number): Simple => early?.[index] ?? writer.value(args[index]);
  const { labels } = writer.shared;
  let known = 0;
  let counted: Simple | undefined;
  const callRoutine = (conversion: 's' | 'd' | 'x', value: Simple): void => {
    writer.emit('PUSH', value);
    const count = writer.call(labels.of(ROUTINES[conversion]), 1, wantsCount);
    if (wantsCount) counted = counted ? combine(writer, '+', counted, count) : count;
  };

  const printText = (text: string): void => {
    if (text.length > SHORT_TEXT) callRoutine('s', labels.of(stringLiteral(text, writer.at)));
    else {
      for (const code of unitsOf(text)) writer.emit('OUTC', { ...constant(code), name: characterName(code) });
      known += text.length;
    }
  };

  let hasNewline = false;
  pieces.forEach((piece, i) => {
    if (typeof piece === 'string') {
      printText(piece.slice(hasNewline ? 1 : 0));
      return;
    }
    // OUT prints a number and the newline after it, but does not say how long they were.
    const following = pieces[i + 1];
    hasNewline =
      piece.conversion === 'd' && !wantsCount && typeof following === 'string' && following[0] === '\n';
    if (hasNewline) writer.emit('OUT', argument(piece.index));
    else if (piece.conversion !== 'c') callRoutine(piece.conversion, argument(piece.index));
    else {
      writer.emit('OUTC', argument(piece.index));
      known++;
    }
  });
  return counted ? combine(writer, '+', counted, constant(wrap(known))) : constant(wrap(known));
}
