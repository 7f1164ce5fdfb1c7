// Where the variable, element or *pointer of an expression is: in a register, or at an address.
import { MEMORY_WORDS } from '../../vm/index.ts';
import type { Value, ValueOf } from '../checking/checked-tree.ts';
import { combine } from './arithmetic.ts';
import { type Address, constant, type Register, type Simple } from './code.ts';
import { withoutCasts } from './facts.ts';
import type { Writer } from './writer.ts';

export type Place = Register | Address;

export function placeOf(writer: Writer, value: Value): Place {
  if (value.kind === 'variable') return writer.homeOf(value.variable);
  if (value.kind === 'dereference') return placeAt(writer, value.operand);
  throw new Error('The checker let through a value that has no place.');
}

/** Splits `i + 2` into `i` and 2. An address's sum does not wrap as C's does here, so only small numbers are taken. */
function splitOffset(whole: Value): [rest: Value, offset: number] {
  const value = withoutCasts(whole);
  const isSum = value.kind === 'arithmetic' && (value.operator === '+' || value.operator === '-');
  if (!isSum || value.right.kind !== 'number') return [value, 0];
  const [rest, inner] = splitOffset(value.left);
  const offset = inner + (value.operator === '+' ? value.right.value : -value.right.value);
  return Math.abs(offset) < MEMORY_WORDS ? [rest, offset] : [value, 0];
}

/** What a pointer points to. As much of the sum as can be is left to the instruction's brackets. */
export function placeAt(writer: Writer, pointer: Value): Place {
  const [base, offset] = splitOffset(pointer);
  if (base.kind === 'address') {
    const home = writer.homeOf(base.variable);
    return home.kind === 'register' ? home : { ...home, offset: home.offset + offset };
  }
  if (base.kind !== 'arithmetic' || !isIndexing(base))
    return { kind: 'address', register: writer.inRegister(writer.value(base)), offset };

  const start = placeAt(writer, base.left) as Address;
  const [indexValue, extra] = splitOffset(base.right);
  const index = writer.steady(writer.value(indexValue));
  const register = start.register ? combine(writer, '+', start.register, index) : writer.inRegister(index);
  return { ...start, register, offset: start.offset + offset + extra };
}

/** A pointer plus a number of words. */
export function isIndexing({ operator, type }: ValueOf<'arithmetic'>): boolean {
  return operator === '+' && type.kind === 'pointer';
}

/** An address as a value, which takes instructions, since only brackets can hold a sum. */
export function addressValue(writer: Writer, { register, label, slot, offset }: Address): Simple {
  const number = offset !== 0 || slot ? { ...constant(offset), slot } : undefined;
  const parts = [register, label, number].filter((part) => part !== undefined);
  return parts.reduce((sum, part) => combine(writer, '+', sum, part));
}

export function read(writer: Writer, place: Place): Register {
  return place.kind === 'register' ? place : writer.into('LOAD', place);
}

export function write(writer: Writer, place: Place, value: Simple): void {
  writer.emit(place.kind === 'register' ? 'SET' : 'STORE', place, value);
}
