import type { Value, ValueOf } from '../checking/checked-tree.ts';
import { combine, operate } from './arithmetic.ts';
import { builtInCall, print } from './built-ins.ts';
import { type Address, constant, type Simple } from './code.ts';
import { jumpIf, operandPair, truthOf } from './conditions.ts';
import { hasEffect, isNeverNegative, withoutCasts } from './facts.ts';
import { addressValue, isIndexing, placeAt, placeOf, read, write } from './places.ts';
import type { Writer } from './writer.ts';

/** Writes the code for an expression, and says where its value is. A number or a register's variable needs none. */
export function evaluate(writer: Writer, value: Value): Simple {
  switch (value.kind) {
    case 'number':
      return { ...constant(value.value), name: value.name };
    case 'variable':
    case 'dereference':
      return read(writer, placeOf(writer, value));
    case 'address':
      return addressValue(writer, placeAt(writer, value) as Address);
    case 'cast':
      return evaluate(writer, value.operand);
    case 'complement': {
      const result = writer.changeable(evaluate(writer, value.operand));
      writer.emit('NOT', result);
      return result;
    }
    case 'arithmetic': {
      if (isIndexing(value)) return addressValue(writer, placeAt(writer, value) as Address);
      const { operator, left, right } = value;
      const roundsDown = '/%'.includes(operator) && isNeverNegative(left) && isNeverNegative(right);
      return combine(writer, operator, ...operandPair(writer, left, right), roundsDown);
    }
    case 'comparison':
    case 'and':
    case 'or':
      return truthOf(writer, value);
    case 'comma':
      perform(writer, value.left);
      return evaluate(writer, value.right);
    case 'conditional': {
      const result = writer.temporary();
      choose(writer, value, (chosen) => writer.emit('SET', result, evaluate(writer, chosen)));
      return result;
    }
    case 'assign':
      return apartFromVariable(writer, assign(writer, value, true));
    case 'call':
      return call(writer, value, true);
    case 'builtIn':
      return apartFromVariable(writer, builtInCall(writer, value, true));
    case 'print':
      return print(writer, value, true);
  }
}

/** In `++d + scan(&d)`, the value of `++d` must not change with `d`. */
function apartFromVariable(writer: Writer, result: Simple): Simple {
  return result.kind === 'register' && result.variable?.isStoredByBuiltIn
    ? writer.into('SET', result)
    : result;
}

/** Writes the code for an expression whose value is not wanted. */
export function perform(writer: Writer, whole: Value): void {
  const value = withoutCasts(whole);
  if (!hasEffect(value)) return;
  if (value.kind === 'assign') assign(writer, value, false);
  else if (value.kind === 'call') call(writer, value, false);
  else if (value.kind === 'builtIn') builtInCall(writer, value, false);
  else if (value.kind === 'print') print(writer, value, false);
  else if (value.kind === 'conditional') choose(writer, value, (chosen) => perform(writer, chosen));
  else if (value.kind === 'comma') for (const part of [value.left, value.right]) perform(writer, part);
  else if (value.kind === 'and' || value.kind === 'or') {
    const [end] = writer.labelsFor(value.kind, 'end');
    jumpIf(writer, value.left, value.kind === 'or', end);
    perform(writer, value.right);
    writer.mark(end);
  } else evaluate(writer, value);
}

export function choose(
  writer: Writer,
  { test, left, right }: ValueOf<'conditional'>,
  use: (chosen: Value) => void,
): void {
  const [otherwise, end] = writer.labelsFor('choice', 'else', 'end');
  jumpIf(writer, test, false, otherwise);
  use(left);
  writer.emit('JMP', end);
  writer.mark(otherwise);
  use(right);
  writer.mark(end);
}

function call(writer: Writer, { callee, args }: ValueOf<'call'>, wantsResult: boolean): Simple {
  for (const arg of args.toReversed()) writer.emit('PUSH', evaluate(writer, arg));
  return writer.call(writer.shared.labels.of(callee), args.length, wantsResult);
}

/** `x = x + y` is `x += y`, which needs no copy of x. */
function asCompound(assignment: ValueOf<'assign'>): ValueOf<'assign'> {
  const { left, right, operator } = assignment;
  if (operator || left.kind !== 'variable' || right.kind !== 'arithmetic') return assignment;
  const isSame = right.left.kind === 'variable' && right.left.variable === left.variable;
  return isSame ? { ...assignment, operator: right.operator, right: right.right } : assignment;
}

function assign(writer: Writer, assignment: ValueOf<'assign'>, wantsResult: boolean): Simple {
  const { left, right, operator, isPostfix } = asCompound(assignment);
  // The right side goes first, so that no address has to outlive a call in it.
  const given = evaluate(writer, right);
  const place = placeOf(writer, left);
  if (!operator) {
    const stored = wantsResult && place.kind === 'address' ? writer.steady(given) : given;
    write(writer, place, stored);
    return place.kind === 'register' ? place : stored;
  }
  const current = read(writer, place);
  const result = isPostfix && wantsResult ? writer.into('SET', current) : current;
  operate(writer, operator, current, given);
  if (place !== current) write(writer, place, current);
  return result;
}
