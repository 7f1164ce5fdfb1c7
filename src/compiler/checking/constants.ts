// Makes the nodes of operators, and works out at once those whose operands are all numbers.
import { wrap } from '../../vm/index.ts';
import {
  type Arithmetic,
  type Comparison,
  contains,
  type Value,
  type ValueOf,
  type Variable,
} from './checked-tree.ts';
import { INT, isInteger, type Type } from './types.ts';

export function number(value: number, type: Type = INT): ValueOf<'number'> {
  return { kind: 'number', value, type };
}

export function isConstant(value: Value): value is ValueOf<'number'> {
  return value.kind === 'number' && isInteger(value.type);
}

/** `0` or `(void *)0`, which may stand for any pointer. */
export function isNull(value: Value): boolean {
  const { type } = value;
  const isVoidPointer = type.kind === 'pointer' && type.target.kind === 'void' && !type.target.isConst;
  return (
    value.kind === 'number' &&
    value.value === 0 &&
    (type.kind === 'int' || type.kind === 'char' || isVoidPointer)
  );
}

const shiftsOut = (count: number): boolean => count < 0 || count > 15;

const ARITHMETIC: Record<Arithmetic, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => Math.trunc(a / b),
  'exact/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => (shiftsOut(b) ? 0 : a << b),
  '>>': (a, b) => a >> (shiftsOut(b) ? 15 : b),
};

export const COMPARISONS: Record<Comparison, (a: number, b: number) => boolean> = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

export function arithmetic(operator: Arithmetic, left: Value, right: Value, type: Type = INT): Value {
  // A division by 0 is left for the machine to report, if it ever gets there.
  const folds = isConstant(left) && isConstant(right) && !(right.value === 0 && '/%'.includes(operator));
  if (folds) return number(wrap(ARITHMETIC[operator](left.value, right.value)));
  return { kind: 'arithmetic', operator, left, right, type };
}

export function comparison(operator: Comparison, left: Value, right: Value): Value {
  if (isConstant(left) && isConstant(right))
    return number(Number(COMPARISONS[operator](left.value, right.value)));
  return { kind: 'comparison', operator, left, right, type: INT };
}

/** An operand that is skipped may divide by 0, and the whole is still a constant. It may not name a variable. */
function hasOnlyNumbers(value: Value): boolean {
  const operators = ['number', 'arithmetic', 'comparison', 'complement', 'cast', 'and', 'or', 'conditional'];
  return !contains(value, ({ kind, type }) => !isInteger(type) || !operators.includes(kind));
}

export function logical(kind: 'and' | 'or', left: Value, right: Value): Value {
  if (isConstant(left)) {
    const decides = (left.value !== 0) === (kind === 'or');
    if (decides && hasOnlyNumbers(right)) return number(Number(kind === 'or'));
    if (isConstant(right)) return number(Number(right.value !== 0));
  }
  return { kind, left, right, type: INT };
}

export function conditional(test: Value, left: Value, right: Value, type: Type): Value {
  if (isConstant(test) && isInteger(type)) {
    const [taken, skipped] = test.value === 0 ? [right, left] : [left, right];
    if (isConstant(taken) && hasOnlyNumbers(skipped)) return { ...taken, type };
  }
  return { kind: 'conditional', test, left, right, type };
}

/** Every value is one word, so a cast changes only the type. */
export function cast(operand: Value, type: Type): Value {
  return isConstant(operand) && type.kind !== 'void' ? { ...operand, type } : { kind: 'cast', operand, type };
}

/** What a value comes to, if that is known before the program starts: a number, or an offset from a static variable. */
export function staticValue(value: Value): { variable?: Variable; offset: number } | undefined {
  if (value.kind === 'number') return { offset: value.value };
  if (value.type.kind !== 'pointer') return undefined;
  if (value.kind === 'address')
    return value.variable.isStatic ? { variable: value.variable, offset: 0 } : undefined;
  if (value.kind === 'cast') return staticValue(value.operand);
  if (value.kind === 'conditional' && isConstant(value.test)) {
    const [left, right] = [staticValue(value.left), staticValue(value.right)];
    return left && right && (value.test.value === 0 ? right : left);
  }
  if (value.kind !== 'arithmetic' || value.right.kind !== 'number') return undefined;
  const base = staticValue(value.left);
  return base && { ...base, offset: wrap(ARITHMETIC[value.operator](base.offset, value.right.value)) };
}
