import type { Arithmetic } from '../checking/checked-tree.ts';
import { constant, type Register, type Simple } from './code.ts';
import type { Writer } from './writer.ts';

/** The instruction for each operator. DIV and MOD round down, and C rounds toward 0: they agree unless a side is negative. */
const MNEMONICS: Record<Arithmetic, string> = {
  '+': 'ADD',
  '-': 'SUB',
  '*': 'MUL',
  '/': 'DIV',
  'exact/': 'DIV',
  '%': 'MOD',
  '&': 'AND',
  '|': 'OR',
  '^': 'XOR',
  '<<': 'SHL',
  '>>': 'SAR',
};

/** `left operator right`, in a temporary. */
export function combine(
  writer: Writer,
  operator: Arithmetic,
  left: Simple,
  right: Simple,
  roundsDown = false,
): Register {
  // Where the order is free, the result goes in the older temporary, which has the lower register.
  // A variable or a label needs a new one, and a number is best left as the second operand.
  const madeAt = (operand: Simple): number => {
    if (operand.kind === 'number') return Infinity;
    return (operand.kind === 'register' ? operand.madeAt : undefined) ?? writer.position;
  };
  const swaps = '+*&|^'.includes(operator) && madeAt(right) < madeAt(left);
  const result = writer.changeable(swaps ? right : left);
  operate(writer, operator, result, swaps ? left : right, roundsDown);
  return result;
}

/** `target operator= operand`. With `roundsDown`, the machine's own division will do. */
export function operate(
  writer: Writer,
  operator: Arithmetic,
  target: Register,
  operand: Simple,
  roundsDown = false,
): void {
  if (roundsDown || (operator !== '/' && operator !== '%')) writer.emit(MNEMONICS[operator], target, operand);
  else if (operand.kind === 'number' && operand.value > 0)
    divideByPositive(writer, operator, target, operand.value);
  else {
    // The divisor is read again after the target has changed.
    const divisor = operand === target ? writer.into('SET', operand) : writer.steady(operand);
    divide(writer, operator, target, divisor);
  }
}

function divideByPositive(writer: Writer, operator: '/' | '%', target: Register, divisor: number): void {
  const [positive] = writer.labelsFor('positive', '');
  writer.emit('CMP', target, constant(0));
  if (operator === '%') writer.emit('MOD', target, constant(divisor));
  writer.emit('JGE', positive);
  // MOD gives the sign of its divisor. And rounding down after adding one less than the divisor is rounding up.
  if (operator === '%') writer.emit('MOD', target, constant(-divisor));
  else writer.emit('ADD', target, constant(divisor - 1));
  writer.mark(positive);
  if (operator === '/') writer.emit('DIV', target, constant(divisor));
}

/** The machine's answer is C's unless the signs differ and something is left over. Then it is one step out. */
function divide(writer: Writer, operator: '/' | '%', target: Register, divisor: Simple): void {
  const [rounded] = writer.labelsFor('rounded', '');
  const other = writer.into('SET', target);
  writer.emit(operator === '/' ? 'MOD' : 'XOR', other, divisor);
  writer.emit(MNEMONICS[operator], target, divisor);
  const [remainder, sign] = operator === '/' ? [other, target] : [target, other];
  writer.emit('CMP', sign, constant(0));
  writer.emit('JGE', rounded);
  writer.emit('CMP', remainder, constant(0));
  writer.emit('JE', rounded);
  if (operator === '/') writer.emit('ADD', target, constant(1));
  else writer.emit('SUB', target, divisor);
  writer.mark(rounded);
}
