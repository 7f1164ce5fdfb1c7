import { type Bytecode, decode, type Operation } from './bytecode.ts';
import type { Instruction } from './instruction.ts';
import type { InstructionSet } from './instruction-set.ts';
import { SP } from './registers.ts';

/** The parts of the machine that a program can reach. A screen shows no others, and the CPU sets up no others. */
export interface Uses extends Readonly<Record<NonNullable<Instruction['uses']>, boolean>> {
  /** The numbers of those that it names, sensors too. */
  readonly registers: ReadonlySet<number>;
  /** Whether it has a `CALL`, or sets a handler. */
  readonly calls: boolean;
}

/** A program that the set cannot run uses nothing. */
export function usesOf(bytecode: Bytecode, set: InstructionSet): Uses {
  const operations = decode(bytecode, set);
  return usesIn(typeof operations === 'string' ? [] : operations, bytecode);
}

export function usesIn(operations: readonly Operation[], { data }: Bytecode): Uses {
  const registers = new Set<number>();
  for (const { instruction, operands } of operations) {
    for (const [i, { value, reads, base }] of operands.entries()) {
      if (reads || instruction.operands[i] === 'writable') registers.add(value);
      if (base !== undefined) registers.add(base);
    }
  }
  const parts = new Set(operations.map(({ instruction }) => instruction.uses));
  return {
    registers,
    calls: operations.some(({ instruction: { flow } }) => flow === 'call' || flow === 'handler'),
    stack: parts.has('stack') || parts.has('interrupts') || registers.has(SP),
    memory: parts.has('memory') || data !== undefined,
    output: parts.has('output'),
    input: parts.has('input'),
    interrupts: parts.has('interrupts'),
  };
}
