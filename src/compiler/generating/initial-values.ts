import type { Variable, Word } from '../checking/checked-tree.ts';
import { sizeOf } from '../checking/types.ts';
import { type Address, constant, type Register } from './code.ts';
import { write } from './places.ts';
import type { Writer } from './writer.ts';

/** More zeros than this are stored by a loop. */
const FEW_ZEROS = 6;

/** Stores a local variable's first value. The words that its initialiser leaves out become 0. */
export function initialize(writer: Writer, variable: Variable, words: readonly Word[]): void {
  const home = writer.homeOf(variable);
  if (home.kind === 'register') {
    write(writer, home, writer.value(words[0].value));
    return;
  }
  const given = new Set(words.map(({ offset }) => offset));
  const zeros = Array.from({ length: sizeOf(variable.type) }, (_, offset) => offset).filter(
    (at) => !given.has(at),
  );
  const wordAt = (offset: number): Address => ({ ...home, offset: home.offset + offset });
  if (zeros.length > FEW_ZEROS) clear(writer, wordAt(zeros[0]), zeros[zeros.length - 1] - zeros[0] + 1);
  else for (const offset of zeros) write(writer, wordAt(offset), constant(0));
  for (const { offset, value } of words) write(writer, wordAt(offset), writer.value(value));
}

function clear(writer: Writer, start: Address, count: number): void {
  const [again] = writer.labelsFor('clear', '');
  const scope = { from: writer.position, to: Infinity };
  // The scope keeps the pointer's register until the loop has gone round for the last time.
  const pointer: Register = { kind: 'register', scope };
  writer.emit('SET', pointer, start.register as Register);
  const left = writer.into('SET', constant(count));
  writer.mark(again);
  writer.emit('STORE', { ...start, register: pointer }, constant(0));
  writer.emit('ADD', pointer, constant(1));
  writer.emit('SUB', left, constant(1));
  writer.emit('CMP', left, constant(0));
  writer.emit('JNE', again);
  scope.to = writer.position;
}
