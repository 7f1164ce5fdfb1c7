import { type Entity, nextState, rollBelow, type World } from '../../engine/index.ts';
import type { Bytecode } from './bytecode.ts';
import type { Host } from './host.ts';
import type { Machine } from './instruction.ts';
import { type LinkedInstruction, linkerOf } from './linker.ts';
import { CPU_ERROR_CODES, HALTS, type Halt, Processor, STACK_SIZE } from './processor.ts';
import { ACC, CMP, PC, STORED_REGISTERS, wrap } from './registers.ts';

/** How a run of instructions ended. `thinking` means that the budget ran out first. */
type RunResult = 'acted' | 'halted' | 'thinking';

/** Runs an entity's program until an action, a halt, or `budget` instructions. A budget of 1 is a single step. */
export type Cpu = (entity: Entity, budget: number) => RunResult;

/** One CPU serves every entity with a Processor: all that lasts between runs is in that component. */
export function createCpu(world: World, host: Host): Cpu {
  const link = world.shared(linkerOf);
  const { program, registers, stack, depth, random, halt, error, latest } = world.store(Processor);
  const loaded: { bytecode: Bytecode; code: readonly LinkedInstruction[] }[] = [];

  function codeOf(entity: Entity): readonly LinkedInstruction[] {
    const bytecode = program[entity];
    if (loaded[entity]?.bytecode === bytecode) return loaded[entity].code;
    const code = link(bytecode);
    if (typeof code === 'string') throw new Error(`A program cannot be run: ${code}.`);
    loaded[entity] = { bytecode, code };
    return code;
  }

  function stop(why: Halt): 'halted' {
    halt[cpu.entity] = HALTS.indexOf(why);
    host.halted(cpu.entity, why);
    return 'halted';
  }

  function read(entity: Entity, register: number): number {
    return register < STORED_REGISTERS
      ? registers[entity * STORED_REGISTERS + register]
      : host.sense(entity, register);
  }

  function top(): number | undefined {
    return depth[cpu.entity] === 0 ? undefined : stack[cpu.entity * STACK_SIZE + depth[cpu.entity] - 1];
  }

  const cpu: Machine & { entity: Entity; next: number } = {
    world,
    host,
    entity: 0,
    /** Where PC goes after the instruction being run, or -1 after a fault. */
    next: 0,
    get: (register) => registers[cpu.entity * STORED_REGISTERS + register],
    set(register, value): void {
      registers[cpu.entity * STORED_REGISTERS + register] = wrap(value);
    },
    setResult(register, result): void {
      // ACC goes first, so that the result wins where ACC is the destination.
      if (result !== wrap(result)) cpu.set(ACC, Math.sign(result));
      cpu.set(register, result);
    },
    jump(address): void {
      cpu.next = address;
    },
    fault(why): void {
      error[cpu.entity] = CPU_ERROR_CODES[why];
      cpu.next = -1;
      stop(why);
    },
    push(value): void {
      if (depth[cpu.entity] === STACK_SIZE) cpu.fault('STACK');
      else stack[cpu.entity * STACK_SIZE + depth[cpu.entity]++] = wrap(value);
    },
    popInto(register): void {
      const value = top();
      if (value === undefined) {
        cpu.fault('STACK');
      } else {
        depth[cpu.entity]--;
        cpu.set(register, value);
      }
    },
    call(address): void {
      cpu.push(cpu.next);
      if (cpu.next >= 0) cpu.jump(address);
    },
    ret(): void {
      const address = top() ?? -1;
      if (address < 0 || address > codeOf(cpu.entity).length) {
        cpu.fault('STACK');
      } else {
        depth[cpu.entity]--;
        cpu.jump(address);
      }
    },
    random(bound): number {
      random[cpu.entity] = nextState(random[cpu.entity]);
      return rollBelow(random[cpu.entity], bound);
    },
  };

  return (entity, budget) => {
    if (halt[entity] !== 0) return 'halted';
    const code = codeOf(entity);
    const base = entity * STORED_REGISTERS;
    cpu.entity = entity;

    // Jumps and comparisons are most of what runs, so they take no call, and PC is stored only when it is needed.
    let pc = registers[base + PC];
    let last = latest[entity];
    let left = budget;
    for (; left > 0 && pc >= 0 && pc < code.length; left--) {
      const { run, jumps, compares, action, a, b, sourceA, sourceB } = code[pc];
      last = pc;
      if (jumps !== 0) {
        pc = (jumps >> (registers[base + CMP] + 1)) & 1 ? a : pc + 1;
        continue;
      }
      registers[base + PC] = pc;
      const first = sourceA < 0 ? a : read(entity, sourceA);
      const second = sourceB < 0 ? b : read(entity, sourceB);
      if (compares) {
        registers[base + CMP] = Number(first > second) - Number(first < second);
        pc++;
        continue;
      }
      latest[entity] = pc;
      cpu.next = pc + 1;
      run?.(cpu, first, second);
      pc = cpu.next;
      if (pc < 0) return 'halted';
      if (action) {
        registers[base + PC] = pc;
        return 'acted';
      }
    }
    registers[base + PC] = pc;
    latest[entity] = last;
    return left > 0 ? stop('END') : 'thinking';
  };
}
