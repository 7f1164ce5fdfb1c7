// The types that each binary operator takes and gives.
import { quote } from '../../vm/index.ts';
import { refuse, type Span } from '../errors.ts';
import type { Arithmetic, Checked, Comparison, Value } from './checked-tree.ts';
import { arithmetic, COMPARISONS, comparison, logical, number } from './constants.ts';
import { checkAssignable, commonPointer, quoteType, sharedTarget } from './conversions.ts';
import { isInteger, sizeOf, type Type, withConst } from './types.ts';

export function binaryOperation(operator: string, left: Checked, right: Checked, at: Span): Value {
  if (operator === '&&' || operator === '||') return logical(operator === '&&' ? 'and' : 'or', left, right);
  const areIntegers = isInteger(left.type) && isInteger(right.type);
  const arePeers = sharedTarget(left.type, right.type) !== undefined;

  if (operator in COMPARISONS) {
    const isEquality = operator === '==' || operator === '!=';
    if (areIntegers || arePeers || (isEquality && commonPointer(left, right))) {
      return comparison(operator as Comparison, left, right);
    }
  } else if (areIntegers) return arithmetic(operator as Arithmetic, left, right);
  else if (operator === '+' && isInteger(left.type)) return binaryOperation('+', right, left, at);
  else if ((operator === '+' || operator === '-') && isInteger(right.type)) {
    return arithmetic(operator, left, inWords(right, left.type, at), left.type);
  } else if (operator === '-' && arePeers) {
    const size = Math.max(strideOf(left.type, at), strideOf(right.type, at));
    const words = arithmetic('-', left, right);
    return size === 1 ? words : arithmetic('exact/', words, number(size));
  }
  return mismatch(operator, left, right, at);
}

function mismatch(operator: string, left: Value, right: Value, at: Span): never {
  return refuse(
    at,
    `${operator} cannot be used between ${quoteType(left.type)} and ${quoteType(right.type)}.`,
  );
}

/** How many words a pointer moves for each 1 that is added. */
function strideOf(pointer: Type, at: Span): number {
  const size = pointer.kind === 'pointer' ? sizeOf(pointer.target) : 0;
  return (
    size ||
    refuse(at, `${quoteType(pointer)} points to something with no size, so it cannot be moved or indexed.`)
  );
}

function inWords(count: Value, pointer: Type, at: Span): Value {
  const size = strideOf(pointer, at);
  return size === 1 ? count : arithmetic('*', count, number(size));
}

/** `left = right`, or with an operator `left += right` and its like. `left` is as it was written, not yet read. */
export function assignment(
  operator: string,
  left: Checked,
  right: Checked,
  at: Span,
): Value & { kind: 'assign' } {
  checkWritable(left);
  const type = withConst(left.type, false);
  if (operator === '') {
    checkAssignable(right, type, left.kind === 'variable' ? quote(left.variable.name) : 'The left side');
    return { kind: 'assign', left, right, type };
  }
  const movesPointer = type.kind === 'pointer' && (operator === '+' || operator === '-');
  if (!isInteger(right.type) || !(movesPointer || isInteger(type))) mismatch(`${operator}=`, left, right, at);
  const amount = movesPointer ? inWords(right, type, at) : right;
  return { kind: 'assign', operator: operator as Arithmetic, left, right: amount, type };
}

function checkWritable(target: Checked): void {
  const { at, kind, type } = target;
  if (kind !== 'variable' && kind !== 'dereference') {
    refuse(
      at,
      'This cannot be changed: it is a value, not a variable, an element or a *pointer (an lvalue).',
    );
  }
  if (type.kind === 'array')
    refuse(at, 'An array cannot be changed as a whole. Change its elements, one by one.');
  if (type.isConst) {
    refuse(
      at,
      `${kind === 'variable' ? quote(target.variable.name) : 'This'} is const, so it cannot be changed.`,
    );
  }
}
