import type { Instruction } from './instruction.ts';

const branch = { operands: ['label'], flow: 'branch' } as const;

/** The instructions that decide what runs next, and the stack. */
export const FLOW: readonly Instruction[] = [
  {
    name: 'JMP',
    operands: ['label'],
    core: true,
    flow: 'jump',
    summary: 'Carry on from a label.',
    example: 'JMP loop',
    mistakenFor: /^(GOTO|BRA)$/,
    jumpsOn: [-1, 0, 1],
  },
  {
    name: 'CMP',
    operands: ['register', 'value'],
    core: true,
    summary:
      'Compare a register with a value, for the jumps that follow. CMP becomes -1 (below), 0 (equal) or 1 (above).',
    example: 'CMP R1, ENEMY',
    mistakenFor: /^COMPARE$/,
    compares: true,
  },
  {
    ...branch,
    name: 'JE',
    core: true,
    summary: 'Jump if the last CMP found the two equal.',
    example: 'JE shoot',
    mistakenFor: /^(JZ|JEQ|BEQ)$/,
    jumpsOn: [0],
  },
  {
    ...branch,
    name: 'JNE',
    core: true,
    summary: 'Jump if the last CMP found the two different.',
    example: 'JNE search',
    mistakenFor: /^(JNZ|BNE)$/,
    jumpsOn: [-1, 1],
  },
  {
    ...branch,
    name: 'JL',
    summary: 'Jump if the last CMP found the register less than the value.',
    example: 'JL close',
    jumpsOn: [-1],
  },
  {
    ...branch,
    name: 'JLE',
    summary: 'Jump if the last CMP found the register less than or equal to the value.',
    example: 'JLE close',
    jumpsOn: [-1, 0],
  },
  {
    ...branch,
    name: 'JG',
    summary: 'Jump if the last CMP found the register greater than the value.',
    example: 'JG far',
    jumpsOn: [1],
  },
  {
    ...branch,
    name: 'JGE',
    summary: 'Jump if the last CMP found the register greater than or equal to the value.',
    example: 'JGE far',
    jumpsOn: [0, 1],
  },
  {
    name: 'DJNZ',
    operands: ['writable', 'label'],
    core: true,
    flow: 'count',
    summary: 'Count down: subtract 1 from a register, and jump unless that makes it 0.',
    example: 'DJNZ R0, loop',
    run(cpu, register, address): void {
      const left = cpu.get(register) - 1;
      cpu.set(register, left);
      if (left !== 0) cpu.jump(address);
    },
  },
  {
    name: 'CALL',
    operands: ['label'],
    flow: 'call',
    summary: 'Jump to a subroutine, and put the way back on the stack for RET.',
    example: 'CALL dodge',
    run: (cpu, address) => cpu.call(address),
  },
  {
    name: 'RET',
    operands: [],
    flow: 'return',
    summary: 'Go back from a subroutine, to the address on top of the stack.',
    example: 'RET',
    mistakenFor: /^RETURN$/,
    run: (cpu) => cpu.ret(),
  },
  {
    name: 'PUSH',
    operands: ['value'],
    summary: 'Put a value on top of the stack, which holds 32.',
    example: 'PUSH R0',
    run: (cpu, value) => cpu.push(value),
  },
  {
    name: 'POP',
    operands: ['writable'],
    summary: 'Take the top value off the stack, into a register.',
    example: 'POP R0',
    run: (cpu, register) => cpu.popInto(register),
  },
];
