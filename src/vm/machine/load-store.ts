import type { Instruction } from './instruction.ts';
import { Op } from './op.ts';

/** The instructions that take an address. */
export const LOAD_STORE: readonly Instruction[] = [
  {
    name: 'LOAD',
    operands: ['writable', 'address'],
    extended: true,
    uses: 'memory',
    summary: 'Copy a word from memory into a register. An address may add one register, as in [list + R1].',
    example: 'LOAD R0, [R1]',
    op: Op.LOAD,
  },
  {
    name: 'STORE',
    operands: ['address', 'value'],
    extended: true,
    uses: 'memory',
    summary: 'Write a value to a word of memory. Addresses go from 0 to 4095.',
    example: 'STORE [R1], R0',
    op: Op.STORE,
  },
];
