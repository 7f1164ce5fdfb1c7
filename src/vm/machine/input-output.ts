import type { Instruction } from './instruction.ts';

export const INPUT_OUTPUT: readonly Instruction[] = [
  {
    name: 'OUT',
    operands: ['value'],
    extended: true,
    uses: 'output',
    summary: 'Print a number in decimal, and then start a new line.',
    example: 'OUT R0',
    mistakenFor: /^(PRINT|OUTPUT)$/,
    run: (cpu, value) => cpu.print(`${value}\n`),
  },
  {
    name: 'OUTC',
    operands: ['value'],
    extended: true,
    uses: 'output',
    summary: 'Print the character that has this number.',
    example: "OUTC 'A'",
    mistakenFor: /^PUTC(HAR)?$/,
    run: (cpu, value) => cpu.print(String.fromCharCode(value)),
  },
  {
    name: 'IN',
    operands: ['writable'],
    extended: true,
    uses: 'input',
    summary: 'Read the next number of the input. With none left, as always in a match, the program halts.',
    example: 'IN R0',
    mistakenFor: /^(INP|INPUT|READ)$/,
    run(cpu, register): void {
      const value = cpu.input();
      if (value === undefined) cpu.halt('END');
      else cpu.set(register, value);
    },
  },
];
