import type { Entity, World } from '../../engine/index.ts';
import type { Host } from './host.ts';
import type { LinkedInstruction, Sensing } from './linker.ts';
import { loaderOf } from './loader.ts';
import { MEMORY_WORDS } from './memory.ts';
import { Op } from './op.ts';
import { type Halt, Processor } from './processor.ts';
import { ACC, CMP, PC, SP, STORED_REGISTERS, wrap } from './registers.ts';
import { runningCpu } from './running-cpu.ts';

/** How a run of instructions ended. `thinking` means that the budget ran out first. */
type RunResult = 'acted' | 'halted' | 'thinking';

/** Runs an entity's program until an action, a halt, or `budget` instructions. A budget of 1 is a single step. */
export type Cpu = (entity: Entity, budget: number) => RunResult;

/** Counts the instructions that complete. One that halts or faults does not. */
export interface Tally {
  steps: number;
}

/** One CPU serves every entity with a Processor: all that lasts between runs is in that component. */
export function createCpu(world: World, host: Host, tally?: Tally): Cpu {
  const { programOf } = world.shared(loaderOf);
  const store = world.store(Processor);
  const { memory, halt, latest, inHandler } = store;
  const cpu = runningCpu(world, host);

  function sensed(entity: Entity, { a, b, sensing }: LinkedInstruction): LinkedInstruction {
    const { instruction, sensorA, sensorB } = sensing as Sensing;
    if (sensorA >= 0) instruction.a = a + host.sense(entity, sensorA);
    if (sensorB >= 0) instruction.b = b + host.sense(entity, sensorB);
    return instruction;
  }

  function leave(entity: Entity, next: LinkedInstruction, last: number, steps: number): void {
    store.registers[entity * STORED_REGISTERS + PC] = next.address;
    latest[entity] = last;
    if (tally) tally.steps += steps;
  }

  /** Halts with PC on an instruction that has changed nothing. */
  function stop(entity: Entity, why: Halt, at: LinkedInstruction, steps: number): 'halted' {
    leave(entity, at, at.op === Op.END ? latest[entity] : at.address, steps);
    cpu.entity = entity;
    cpu.halt(why);
    return 'halted';
  }

  // One function, since a call for each instruction would halve the speed.
  return (entity, budget) => {
    if (halt[entity] !== 0) return 'halted';
    const { code, stackFloor } = programOf(entity);
    const { registers } = store;
    const words = memory[entity];
    const base = (entity * STORED_REGISTERS) | 0;
    const most = budget | 0;
    const sp = base + SP;
    let now = code[registers[base + PC]] ?? code[code.length - 1];
    let last = now;
    let steps = 0;

    while (steps < most) {
      // Most instructions have a register to store in, and then a value or an address.
      const r = base + now.a;
      const v = now.sourceB < 0 ? now.b : now.b + registers[base + now.sourceB];
      let next = now.next;
      switch (now.op) {
        case Op.SET:
          registers[r] = v;
          break;
        case Op.ADD:
          registers[r] = checked(registers, base, registers[r] + v);
          break;
        case Op.SUB:
          registers[r] = checked(registers, base, registers[r] - v);
          break;
        case Op.MUL:
          registers[r] = checked(registers, base, Math.imul(registers[r], v));
          break;
        case Op.DIV:
          if (v === 0) return stop(entity, 'DIV0', now, steps);
          registers[r] = checked(registers, base, quotient(registers[r], v));
          break;
        case Op.MOD:
          if (v === 0) return stop(entity, 'DIV0', now, steps);
          registers[r] -= Math.imul(quotient(registers[r], v), v);
          break;
        case Op.AND:
          registers[r] &= v;
          break;
        case Op.OR:
          registers[r] |= v;
          break;
        case Op.XOR:
          registers[r] ^= v;
          break;
        case Op.NOT:
          registers[r] = ~registers[r];
          break;
        case Op.SHL:
          registers[r] = wrap(registers[r] << shiftCount(v));
          break;
        case Op.SHR:
          registers[r] = wrap((registers[r] & 0xffff) >> shiftCount(v));
          break;
        case Op.SAR:
          registers[r] >>= shiftCount(v);
          break;
        case Op.CMP: {
          const first = firstOf(now, registers, base);
          registers[base + CMP] = Number(first > v) - Number(first < v);
          break;
        }
        case Op.LOAD:
          if (!isBelow(v, MEMORY_WORDS)) return stop(entity, 'ADDR', now, steps);
          registers[r] = words[v];
          break;
        case Op.STORE: {
          const address = firstOf(now, registers, base);
          if (!isBelow(address, MEMORY_WORDS)) return stop(entity, 'ADDR', now, steps);
          words[address] = v;
          break;
        }
        case Op.PUSH: {
          const top = registers[sp] - 1;
          if (top < stackFloor) return stop(entity, 'STACK', now, steps);
          words[top] = firstOf(now, registers, base);
          registers[sp] = top;
          break;
        }
        case Op.POP: {
          const top = registers[sp];
          if (top >= MEMORY_WORDS) return stop(entity, 'STACK', now, steps);
          registers[r] = words[top];
          registers[sp] = top + 1;
          break;
        }
        case Op.SET_SP:
        case Op.ADD_SP:
        case Op.SUB_SP: {
          const top = now.op === Op.SET_SP ? v : registers[sp] + (now.op === Op.ADD_SP ? v : -v);
          if (top < stackFloor || top > MEMORY_WORDS) return stop(entity, 'STACK', now, steps);
          registers[sp] = top;
          break;
        }
        case Op.JUMP:
          next = after(now, registers[base + CMP]);
          break;
        case Op.JUMP_TO_REGISTER: {
          const to = registers[base + now.sourceA];
          if (!isBelow(to, code.length)) return stop(entity, 'ADDR', now, steps);
          next = code[to];
          break;
        }
        case Op.DJNZ:
          registers[r] = wrap(registers[r] - 1);
          if (registers[r] !== 0) next = now.target;
          break;
        case Op.CALL: {
          const top = registers[sp] - 1;
          const to = now.sourceA < 0 ? now.target : code[registers[base + now.sourceA]];
          if (to === undefined) return stop(entity, 'ADDR', now, steps);
          if (top < stackFloor) return stop(entity, 'STACK', now, steps);
          words[top] = next.address;
          registers[sp] = top;
          next = to;
          break;
        }
        case Op.RET: {
          const top = registers[sp];
          const to = top < MEMORY_WORDS ? words[top] : -1;
          if (!isBelow(to, code.length)) return stop(entity, 'STACK', now, steps);
          registers[sp] = top + 1;
          next = code[to];
          break;
        }
        case Op.IRET: {
          const to = registers[sp] + 1 < MEMORY_WORDS ? words[registers[sp] + 1] : -1;
          if (inHandler[entity] === 0 || !isBelow(to, code.length)) return stop(entity, 'STACK', now, steps);
          registers[base + CMP] = Math.sign(words[registers[sp]]);
          registers[sp] += 2;
          inHandler[entity] = 0;
          next = code[to];
          break;
        }
        case Op.RUN:
          registers[base + PC] = now.address;
          latest[entity] = now.address;
          cpu.entity = entity;
          now.run?.(cpu, firstOf(now, registers, base), v);
          if (now.action) {
            registers[base + PC] = next.address;
            if (tally) tally.steps += steps + 1;
            return 'acted';
          }
          if (halt[entity] === 0) break;
          if (tally) tally.steps += steps;
          return 'halted';
        case Op.SENSE:
          now = sensed(entity, now);
          continue;
        case Op.END:
          if (steps > 0) latest[entity] = last.address;
          return stop(entity, 'END', now, steps);
      }
      last = now;
      now = next;
      steps++;
      // Jumps are much of what runs, and this spares most of them the switch.
      if (now.jumps !== 0 && steps < most) {
        last = now;
        now = after(now, registers[base + CMP]);
        steps++;
      }
    }
    leave(entity, now, last.address, steps);
    return 'thinking';
  };
}

function firstOf({ a, sourceA }: LinkedInstruction, registers: Int32Array, base: number): number {
  return sourceA < 0 ? a : a + registers[base + sourceA];
}

/** Wraps the result of arithmetic, and marks an overflow in ACC. Where ACC is the destination, the result wins. */
function checked(registers: Int32Array, base: number, result: number): number {
  const wrapped = (result << 16) >> 16;
  if (wrapped !== result) registers[base + ACC] = result > 0 ? 1 : -1;
  return wrapped;
}

/** The instruction that a jump leads to. */
function after(jump: LinkedInstruction, cmp: number): LinkedInstruction {
  return (jump.jumps >> (cmp + 1)) & 1 ? jump.target : jump.next;
}

/** Rounded down. It keeps to whole numbers, which is quicker than `Math.floor`. */
function quotient(dividend: number, divisor: number): number {
  const truncated = (dividend / (divisor | 0)) | 0;
  return (dividend ^ divisor) < 0 && Math.imul(truncated, divisor) !== dividend ? truncated - 1 : truncated;
}

function isBelow(index: number, length: number): boolean {
  return index >= 0 && index < length;
}

/** A count outside 0 to 15 shifts everything out. */
function shiftCount(count: number): number {
  return isBelow(count, 16) ? count : 16;
}
