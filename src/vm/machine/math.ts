import type { Instruction } from './instruction.ts';

const operands = ['writable', 'value'] as const;

/** The instructions that put a result in a register. */
export const MATH: readonly Instruction[] = [
  {
    name: 'SET',
    operands,
    core: true,
    summary: 'Store a value in a register.',
    example: 'SET R0, 5',
    mistakenFor: /^(LD|LOAD|LET|STORE)$/,
    run: (cpu, r, v) => cpu.set(r, v),
  },
  {
    name: 'ADD',
    operands,
    core: true,
    summary: 'Add a value to a register.',
    example: 'ADD R0, 1',
    run: (cpu, r, v) => cpu.setResult(r, cpu.get(r) + v),
  },
  {
    name: 'SUB',
    operands,
    core: true,
    summary: 'Subtract a value from a register.',
    example: 'SUB R0, PX',
    run: (cpu, r, v) => cpu.setResult(r, cpu.get(r) - v),
  },
  {
    name: 'MUL',
    operands,
    summary: 'Multiply a register by a value.',
    example: 'MUL R0, 2',
    run: (cpu, r, v) => cpu.setResult(r, Math.imul(cpu.get(r), v)),
  },
  {
    name: 'DIV',
    operands,
    summary: 'Divide a register by a value, rounding down. Dividing by 0 halts the program.',
    example: 'DIV R0, 2',
    run: (cpu, r, v) => (v === 0 ? cpu.fault('DIV0') : cpu.setResult(r, Math.floor(cpu.get(r) / v) | 0)),
  },
  {
    name: 'MOD',
    operands,
    summary: 'Keep what DIV would leave over: -1 MOD 40 is 39. A value of 0 halts the program.',
    example: 'MOD R0, 40',
    run: (cpu, r, v) =>
      v === 0 ? cpu.fault('DIV0') : cpu.set(r, cpu.get(r) - Math.floor(cpu.get(r) / v) * v),
  },
  {
    name: 'AND',
    operands,
    summary: 'Keep the bits that are 1 in both the register and the value.',
    example: 'AND R0, 0b11',
    run: (cpu, r, v) => cpu.set(r, cpu.get(r) & v),
  },
  {
    name: 'OR',
    operands,
    summary: 'Keep the bits that are 1 in the register, the value or both.',
    example: 'OR R0, 0b100',
    run: (cpu, r, v) => cpu.set(r, cpu.get(r) | v),
  },
  {
    name: 'XOR',
    operands,
    summary: 'Flip the bits of the register that are 1 in the value.',
    example: 'XOR R0, 1',
    run: (cpu, r, v) => cpu.set(r, cpu.get(r) ^ v),
  },
  {
    name: 'RAND',
    operands,
    summary: 'Store a random number from 0 to one less than the value. The same seed gives the same numbers.',
    example: 'RAND R0, 4',
    mistakenFor: /^RANDOM$/,
    run: (cpu, r, v) => cpu.set(r, v < 1 ? 0 : cpu.random(v)),
  },
];
