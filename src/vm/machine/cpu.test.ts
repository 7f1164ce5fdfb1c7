import { describe, expect, it, vi } from 'vitest';
import { Ruleset, World } from '../../engine/index.ts';
import { tankCpuPlugin } from '../../tanks/index.ts';
import {
  assemble,
  CPU_REGISTERS,
  cpuDetailOf,
  createCpu,
  HALTS,
  InstructionSet,
  linkerOf,
  loaderOf,
  Processor,
  SP,
  STORED_REGISTERS,
  vmPlugin,
} from '../index.ts';
import { bytecodeOf } from '../testing/assembling.ts';

/** A CPU with no arena at all. */
function bench(source) {
  const world = new World(new Ruleset([tankCpuPlugin]));
  const host = {
    sense: (_, register) => register * 100,
    scan: () => ({ distance: 7, type: 2 }),
    ping: () => ({ x: 11, y: 12 }),
    drive: vi.fn(),
    halted: vi.fn(),
  };
  const entity = world.spawn(Processor);
  const { registers, halt } = world.store(Processor);
  world.shared(loaderOf).load(entity, bytecodeOf(source.replaceAll(' / ', '\n')), 0);
  const cpu = createCpu(world, host);
  const stored = CPU_REGISTERS;
  return {
    host,
    run: (budget) => cpu(entity, budget),
    state: () => ({
      ...Object.fromEntries(stored.map(({ name }, i) => [name, registers[entity * STORED_REGISTERS + i]])),
      depth: 4096 - registers[entity * STORED_REGISTERS + SP],
      halt: HALTS[halt[entity]],
    }),
  };
}

it.each([
  ['SET R0, -32768 / SUB R0, 1', { R0: 32767, ACC: -1 }],
  ['SET R0, -200 / MUL R0, 200', { R0: 25536, ACC: -1 }],
  ['SET R0, -32768 / DIV R0, -1', { R0: -32768, ACC: 1 }],
  ['SET ACC, 9 / ADD R0, 1 / MUL R0, 5 / DIV R0, 2', { R0: 2, ACC: 9 }],
  ['SET ACC, 32767 / ADD ACC, 2', { ACC: -32767 }],
  ['SET R0, 7 / DIV R0, -2 / SET R1, 7 / MOD R1, -2', { R0: -4, R1: -1 }],
  ['SET R0, 12 / AND R0, 10 / SET R1, 12 / OR R1, 10 / SET R2, 12 / XOR R2, -1', { R0: 8, R1: 14, R2: -13 }],
  ['SET R0, -32768 / CMP R0, 32767', { CMP: -1, ACC: 0 }],
  ['CMP R0, -1 / DJNZ R0, a / SET R1, 1 / a:', { R0: -1, R1: 0, CMP: 1 }],
  ['SET R0, -32768 / DJNZ R0, a / a:', { R0: 32767, ACC: 0 }],
  ['SET R0, 5 / RAND R0, 0 / SET R1, 5 / RAND R1, -3 / SET R2, 5 / RAND R2, 1', { R0: 0, R1: 0, R2: 0 }],
  ['a: b: SET R0, PC / c: SET R1, PC / SET R2, PX', { R0: 0, R1: 1, R2: 1200 }],
  ['PUSH 1 / PUSH 2 / POP R0 / POP R1', { R0: 2, R1: 1, depth: 0 }],
  ['CALL a / a: POP R0', { R0: 1 }],
  ['SCAN ACC, R0', { ACC: 7, R0: 2 }],
  ['SET ACC, 5 / PING R0, R1', { R0: 11, R1: 12, ACC: 5 }],
  ['PUSH 2 / RET', { halt: 'END', PC: 2 }],
  ['PUSH 3 / RET', { halt: 'STACK', PC: 1, depth: 1 }],
  ['PUSH -1 / RET', { halt: 'STACK', PC: 1, depth: 1 }],
  ['RET', { halt: 'STACK', PC: 0 }],
  ['SET R0, 4 / POP R0', { halt: 'STACK', PC: 1, R0: 4 }],
  ['a: PUSH 1 / JMP a', { halt: 'STACK', PC: 0, depth: 32 }],
  ['SET R0, 4 / MOD R0, 0', { halt: 'DIV0', PC: 1, R0: 4 }],
])('%s', (source, expected) => {
  const { run, state } = bench(source);
  run(1000);
  expect(state()).toMatchObject(expected);
});

it.each(Object.entries({ JMP: 'yyy', JE: 'nyn', JNE: 'yny', JL: 'ynn', JLE: 'yyn', JG: 'nny', JGE: 'nyy' }))(
  '%s jumps on below, equal, above: %s',
  (jump, expected) => {
    const taken = [1, 0, -1].map((value) => {
      const { run, state } = bench(`CMP R0, ${value} / ${jump} end / SET R1, 1 / end:`);
      run(50);
      return state().R1 === 0 ? 'y' : 'n';
    });
    expect(taken.join('')).toBe(expected);
  },
);

it('runs one instruction at a time if asked, and acts through its host', () => {
  const { run, state, host } = bench('SET R0, 1 / MOV_B');
  expect([run(1), state().PC]).toEqual(['thinking', 1]);
  expect(host.drive).not.toHaveBeenCalled();
  expect([run(1), run(1), run(1)]).toEqual(['acted', 'halted', 'halted']);
  expect(host.drive).toHaveBeenCalledExactlyOnceWith(1, 'backward');
  expect(host.halted).toHaveBeenCalledExactlyOnceWith(1, 'END');
});

describe('another host', () => {
  function run(language, host, source) {
    const world = new World(new Ruleset([vmPlugin(language)]));
    const entity = world.spawn(Processor);
    world.shared(loaderOf).load(entity, bytecodeOf(source, InstructionSet.of(world.ruleset)), 0);
    createCpu(world, { halted() {}, ...host })(entity, 1000);
    return cpuDetailOf(world, host, entity).registers;
  }

  it('may bring no instruction and no sensor', () => {
    expect(run({}, {}, 'SET R0, 1\nSET R1, 5\na: MUL R0, R1\nDJNZ R1, a')).toEqual([
      120, 0, 0, 0, 0, 0, 0, 0, 0, 4096, 4, 0,
    ]);
    const set = InstructionSet.of(new Ruleset([vmPlugin()]));
    for (const source of ['MOV_F', 'SHOOT', 'TURN LEFT', 'SET R0, HP', 'CMP R0, ENEMY', 'SET R0, UP']) {
      const { bytecode, diagnostics } = assemble(source, { set });
      expect(bytecode).toBeUndefined();
      expect(diagnostics[0].message).not.toMatch(/mean (MOV_|ROT_|FIRE|NORTH)|tank/);
    }
  });

  it('may bring its own', () => {
    const heat = {
      name: 'HEAT',
      operands: ['value'],
      example: 'HEAT 1',
      run: ({ host }, by) => host.heat(by),
    };
    const language = {
      instructions: [heat],
      sensors: [{ name: 'TEMP' }],
      values: [{ name: 'BOILING', value: 100 }],
    };
    let degrees = 20;
    const kettle = { sense: () => degrees, heat: (by) => (degrees += by) };
    const registers = run(language, kettle, 'a: HEAT 16\nADD R0, 1\nCMP TEMP, BOILING\nJL a');
    expect([registers[0], registers[STORED_REGISTERS]]).toEqual([5, 100]);
  });
});

describe('linking', () => {
  const link = new World(new Ruleset([tankCpuPlugin])).shared(linkerOf);

  it.each([
    [{ words: [0, 0, 0], mnemonics: {} }, 'not bytecode'],
    [{ words: [90, 0, 0, 0], mnemonics: { 90: 'MINE' } }, 'unknown instruction MINE'],
    [{ words: [1, 0, 10, 0], mnemonics: { 1: 'SET' } }, 'SET cannot take'],
    [{ words: [1, 2, 0, 20], mnemonics: { 1: 'SET' } }, 'SET cannot take'],
    [{ words: [1, 0, 2, 0], mnemonics: { 1: 'JMP' } }, 'JMP cannot take'],
  ])('refuses %j', (bytecode, reason) => {
    expect(link(bytecode)).toContain(reason);
  });
});
