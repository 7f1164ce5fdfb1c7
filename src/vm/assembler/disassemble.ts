import { type Bytecode, decode, type Operand } from '../machine/bytecode.ts';
import type { OperandKind } from '../machine/instruction.ts';
import type { InstructionSet } from '../machine/instruction-set.ts';
import { WORD_MAX } from '../machine/registers.ts';

const WORDS_A_LINE = 8;

/** An offset may be larger than any number that can be written. */
const offsetOf = (value: number): string =>
  value > WORD_MAX ? `${WORD_MAX} + ${offsetOf(value - WORD_MAX)}` : String(value);

/** Assembly that makes the same machine code. It holds none of its author's comments, names or quoted text. */
export function disassemble(bytecode: Bytecode, set: InstructionSet): string {
  const operations = decode(bytecode, set);
  if (typeof operations === 'string') throw new Error(`The program cannot be listed: ${operations}.`);
  const targets = new Set<number>();

  function textOf(kind: OperandKind, { value, reads, base }: Operand): string {
    if (reads || kind === 'writable') return set.registers[value].name;
    if (kind === 'event') return set.events[value].name;
    if (kind === 'address') {
      if (base === undefined) return `[${offsetOf(value)}]`;
      return `[${set.registers[base].name} ${value < 0 ? '-' : '+'} ${value < 0 ? -value : offsetOf(value)}]`;
    }
    if (kind !== 'label') return String(value);
    targets.add(value);
    return `at${value}`;
  }

  const code = operations.map(({ instruction: { name, operands: kinds }, operands }) =>
    `    ${name} ${kinds.map((kind, place) => textOf(kind, operands[place])).join(', ')}`.trimEnd(),
  );
  // A label may follow the last instruction.
  const lines = [...code, ''].flatMap((line, at) => (targets.has(at) ? [`at${at}:`, line] : line));
  const { data = [], stackSize } = bytecode;
  if (stackSize !== undefined) lines.push(`.stack ${stackSize}`);
  for (let at = 0; at < data.length; at += WORDS_A_LINE)
    lines.push(`.word ${data.slice(at, at + WORDS_A_LINE).join(', ')}`);
  return lines.join('\n');
}
