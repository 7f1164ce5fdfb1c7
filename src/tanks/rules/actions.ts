import type { Plugin } from '../../engine/index.ts';
import { ACC, type Instruction, vmPlugin } from '../../vm/index.ts';
import { INTERRUPTS, NAMED_VALUES, SENSORS, type VehicleHost } from './language.ts';

/** Matches MOVE BACK, TURN_LEFT, ROTATE R and the like, and some words alone. */
const motion = (way: string, alone: string): RegExp =>
  new RegExp(`^((MOVE?|DRIVE|GO|ROT|ROTATE|TURN)[_ -]?(${way})|${alone})$`);
const QUARTER_TURN = { word: '90', because: 'always turns 90°, so it takes no number' };

/** The instructions that end a turn. */
const ACTIONS: readonly Instruction<VehicleHost>[] = [
  {
    name: 'MOV_F',
    operands: [],
    action: true,
    core: true,
    summary: 'Drive one tile forward.',
    example: 'MOV_F',
    mistakenFor: motion('F|FORWARDS?|FWD', 'FORWARD|FWD|MOVE?|DRIVE'),
    run: (cpu) => cpu.host.drive(cpu.entity, 'forward'),
  },
  {
    name: 'MOV_B',
    operands: [],
    action: true,
    core: true,
    summary: 'Reverse one tile, without turning round.',
    example: 'MOV_B',
    mistakenFor: motion('B|BACK(WARDS?)?', 'BACK(WARD)?|REVERSE'),
    run: (cpu) => cpu.host.drive(cpu.entity, 'backward'),
  },
  {
    name: 'ROT_L',
    operands: [],
    action: true,
    core: true,
    summary: 'Turn 90° to the left.',
    example: 'ROT_L',
    mistakenFor: motion('L|LEFT', 'LEFT'),
    needless: QUARTER_TURN,
    run: (cpu) => cpu.host.rotate(cpu.entity, -1),
  },
  {
    name: 'ROT_R',
    operands: [],
    action: true,
    core: true,
    summary: 'Turn 90° to the right.',
    example: 'ROT_R',
    mistakenFor: motion('R|RIGHT', 'RIGHT|ROT|ROTATE|TURN'),
    needless: QUARTER_TURN,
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
    mistakenFor: /^SHOOT$/,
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
    mistakenFor: /^LOOK$/,
    setsAcc: true,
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
  {
    name: 'SPOT',
    operands: ['writable', 'writable'],
    action: true,
    extended: true,
    summary:
      'Look for the nearest bullet that is flying straight at you. The first register gets its distance, and the second the way it faces. With none, both get 0.',
    example: 'SPOT R0, R1',
    run(cpu, a, b): void {
      const { distance, facing } = cpu.host.spot(cpu.entity);
      cpu.set(a, distance);
      cpu.set(b, facing);
    },
  },
];

const RADIO: readonly Instruction<VehicleHost>[] = [
  {
    name: 'SEND',
    operands: ['value'],
    extended: true,
    needsArena: true,
    summary: 'Set your radio word, which your team can read from the next turn on.',
    example: 'SEND R0',
    run: (cpu, word) => cpu.host.send(cpu.entity, word),
  },
  {
    name: 'RECV',
    operands: ['writable', 'value'],
    extended: true,
    needsArena: true,
    summary: 'Read the radio word of the teammate with this ID, as it was when the turn began.',
    example: 'RECV R0, 1',
    run: (cpu, register, id) => cpu.set(register, cpu.host.receive(cpu.entity, id)),
  },
];

/** The CPU with a tank's language. */
export const tankCpuPlugin: Plugin = vmPlugin({
  instructions: [...ACTIONS, ...RADIO],
  sensors: SENSORS,
  values: NAMED_VALUES,
  events: INTERRUPTS,
});
