import type { Instruction } from './instruction.ts';
import { ACC } from './registers.ts';

/** The instructions that end a turn. */
export const ACTIONS: readonly Instruction[] = [
  {
    name: 'MOV_F',
    operands: [],
    action: true,
    core: true,
    summary: 'Drive one tile forward.',
    example: 'MOV_F',
    run: (cpu) => cpu.host.drive(cpu.entity, 'forward'),
  },
  {
    name: 'MOV_B',
    operands: [],
    action: true,
    core: true,
    summary: 'Reverse one tile, without turning round.',
    example: 'MOV_B',
    run: (cpu) => cpu.host.drive(cpu.entity, 'backward'),
  },
  {
    name: 'ROT_L',
    operands: [],
    action: true,
    core: true,
    summary: 'Turn 90° to the left.',
    example: 'ROT_L',
    run: (cpu) => cpu.host.rotate(cpu.entity, -1),
  },
  {
    name: 'ROT_R',
    operands: [],
    action: true,
    core: true,
    summary: 'Turn 90° to the right.',
    example: 'ROT_R',
    run: (cpu) => cpu.host.rotate(cpu.entity, 1),
  },
  {
    name: 'FIRE',
    operands: [],
    action: true,
    core: true,
    summary:
      'Fire a bullet, which flies two tiles a turn. While your last one is in flight, the turn is wasted.',
    example: 'FIRE',
    run: (cpu) => cpu.host.fire(cpu.entity),
  },
  {
    name: 'SCAN',
    operands: ['writable', 'writable'],
    action: true,
    core: true,
    summary:
      'Look ahead. The first register gets the distance to the first thing there. The second, and ACC, get its type: EMPTY, WALL or ENEMY.',
    example: 'SCAN R0, R1',
    run(cpu, a, b): void {
      const { distance, type } = cpu.host.scan(cpu.entity);
      cpu.set(ACC, type);
      cpu.set(a, distance);
      cpu.set(b, type);
    },
  },
  {
    name: 'NOP',
    aliases: ['WAIT'],
    operands: [],
    action: true,
    summary: 'Do nothing this turn.',
    example: 'NOP',
  },
  {
    name: 'PING',
    operands: ['writable', 'writable'],
    action: true,
    summary: 'Find the enemy. The first register gets its x, and the second its y.',
    example: 'PING R0, R1',
    run(cpu, a, b): void {
      const { x, y } = cpu.host.ping(cpu.entity);
      cpu.set(a, x);
      cpu.set(b, y);
    },
  },
];
