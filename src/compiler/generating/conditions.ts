// A condition becomes jumps. Only where a program stores one does it become 0 or 1.
import type { Comparison, Value, ValueOf } from '../checking/checked-tree.ts';
import { combine } from './arithmetic.ts';
import { constant, isTemporary, type Label, OPPOSITE, type Register, type Simple } from './code.ts';
import { callsFunction, withoutCasts } from './facts.ts';
import type { Writer } from './writer.ts';

const JUMPS: Record<Comparison, string> = {
  '==': 'JE',
  '!=': 'JNE',
  '<': 'JL',
  '<=': 'JLE',
  '>': 'JG',
  '>=': 'JGE',
};
const MIRRORED: Record<Comparison, Comparison> = {
  '==': '==',
  '!=': '!=',
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
};

/** Works out two operands. The first waits on the stack while the second makes a call. */
export function operandPair(writer: Writer, left: Value, right: Value): [Simple, Simple] {
  // C lets either side go first.
  if (callsFunction(right) && !callsFunction(left)) {
    const second = writer.value(right);
    return [writer.value(left), second];
  }
  const first = writer.value(left);
  if (!isTemporary(first) || !callsFunction(right)) return [first, writer.value(right)];
  writer.emit('PUSH', first);
  const second = writer.value(right);
  return [writer.into('POP'), second];
}

/** In `x == 0`, which is also how `!x` is held, and in `x != 0`: the `x`. */
function comparedWithZero({ operator, left, right }: ValueOf<'comparison'>): Value | undefined {
  const isZero = right.kind === 'number' && right.value === 0 && !right.name;
  return isZero && (operator === '==' || operator === '!=') ? left : undefined;
}

/** Jumps if the test's truth is `wanted`, and otherwise carries on. */
export function jumpIf(writer: Writer, whole: Value, wanted: boolean, target: Label): void {
  const test = withoutCasts(whole);
  const inner = test.kind === 'comparison' && comparedWithZero(test);
  if (inner) jumpIf(writer, inner, wanted === (test.operator === '!='), target);
  else if (test.kind === 'number') {
    if ((test.value !== 0) === wanted) writer.emit('JMP', target);
  } else if (test.kind === 'and' || test.kind === 'or') {
    // The left side settles an "or" by being true, and an "and" by being false.
    const settles = test.kind === 'or';
    const [skip] = settles === wanted ? [target] : writer.labelsFor(test.kind, 'end');
    jumpIf(writer, test.left, settles, skip);
    jumpIf(writer, test.right, wanted, target);
    if (skip !== target) writer.mark(skip);
  } else {
    const jump = compare(writer, test);
    writer.emit(wanted ? jump : OPPOSITE[jump], target);
  }
}

/** Emits a CMP, and gives the jump that is taken if the test is true. */
function compare(writer: Writer, test: Value): string {
  if (test.kind !== 'comparison') {
    // Whether anything is left over does not depend on the way of rounding.
    const isRemainder = test.kind === 'arithmetic' && test.operator === '%';
    const value = isRemainder
      ? combine(writer, '%', ...operandPair(writer, test.left, test.right), true)
      : writer.value(test);
    writer.emit('CMP', writer.inRegister(value), constant(0));
    return 'JNE';
  }
  const [left, right] = operandPair(writer, test.left, test.right);
  const swaps = left.kind !== 'register' && right.kind === 'register';
  writer.emit('CMP', swaps ? right : writer.inRegister(left), swaps ? left : right);
  return JUMPS[swaps ? MIRRORED[test.operator] : test.operator];
}

/** 1 if the test is true, and 0 if not. */
export function truthOf(writer: Writer, test: Value): Register {
  const [isFalse, end] = writer.labelsFor('test', 'false', 'end');
  // SET leaves CMP alone, so a lone comparison can have its answer ready before it jumps.
  let jump = 'JMP';
  if (test.kind === 'comparison') jump = compare(writer, test);
  else jumpIf(writer, test, false, isFalse);
  const result = writer.into('SET', constant(1));
  writer.emit(jump, end);
  writer.mark(isFalse);
  writer.emit('SET', result, constant(0));
  writer.mark(end);
  return result;
}
