import type { Entity, World } from '../../engine/index.ts';
import type { Host } from './host.ts';
import type { LinkedInstruction } from './linker.ts';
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
  const { registers, memory, halt, latest, inHandler } = world.store(Processor);
  const cpu = runningCpu(world, host);

  function operand(entity: Entity, number: number, source: number): number {
    if (source < 0) return number;
    if (source >= STORED_REGISTERS) return number + host.sense(entity, source);
    return (number + registers[entity * STORED_REGISTERS + source]) | 0;
  }

  /** Wraps the result of arithmetic, and marks an overflow in ACC. Where ACC is the destination, the result wins. */
  function checked(base: number, result: number): number {
    if (result === wrap(result)) return result;
    registers[base + ACC] = result > 0 ? 1 : -1;
    return wrap(result);
  }

  /** The instruction that a jump leads to. */
  function after(jump: LinkedInstruction, base: number): LinkedInstruction {
    return (jump.jumps >> (registers[base + CMP] + 1)) & 1 ? jump.target : jump.next;
  }

  function leave(entity: Entity, next: LinkedInstruction, last: number, steps: number): void {
    registers[entity * STORED_REGISTERS + PC] = next.address;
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
    const words = memory[entity];
    const base = entity * STORED_REGISTERS;
    const sp = base + SP;
    let now = code[registers[base + PC]] ?? code[code.length - 1];
    let last = latest[entity];
    let steps = 0;

    while (steps < budget) {
      // Most instructions have a register to store in, and then a value or an address.
      const r = base + now.a;
      const v = operand(entity, now.b, now.sourceB);
      let next = now.next;
      switch (now.op) {
        case Op.SET:
          registers[r] = v;
          break;
        case Op.ADD:
          registers[r] = checked(base, registers[r] + v);
          break;
        case Op.SUB:
          registers[r] = checked(base, registers[r] - v);
          break;
        case Op.MUL:
          registers[r] = checked(base, Math.imul(registers[r], v));
          break;
        case Op.DIV:
          if (v === 0) return stop(entity, 'DIV0', now, steps);
          registers[r] = checked(base, Math.floor(registers[r] / v) | 0);
          break;
        case Op.MOD:
          if (v === 0) return stop(entity, 'DIV0', now, steps);
          registers[r] -= Math.floor(registers[r] / v) * v;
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
          const first = operand(entity, now.a, now.sourceA);
          registers[base + CMP] = first < v ? -1 : first > v ? 1 : 0;
          break;
        }
        case Op.LOAD:
          if (!isBelow(v, MEMORY_WORDS)) return stop(entity, 'ADDR', now, steps);
          registers[r] = words[v];
          break;
        case Op.STORE: {
          const address = operand(entity, now.a, now.sourceA);
          if (!isBelow(address, MEMORY_WORDS)) return stop(entity, 'ADDR', now, steps);
          words[address] = v;
          break;
        }
        case Op.PUSH:
          if (registers[sp] <= stackFloor) return stop(entity, 'STACK', now, steps);
          words[registers[sp] - 1] = operand(entity, now.a, now.sourceA);
          registers[sp]--;
          break;
        case Op.POP:
          if (registers[sp] >= MEMORY_WORDS) return stop(entity, 'STACK', now, steps);
          registers[r] = words[registers[sp]++];
          break;
        case Op.SET_SP:
        case Op.ADD_SP:
        case Op.SUB_SP: {
          const top = now.op === Op.SET_SP ? v : registers[sp] + (now.op === Op.ADD_SP ? v : -v);
          if (top < stackFloor || top > MEMORY_WORDS) return stop(entity, 'STACK', now, steps);
          registers[sp] = top;
          break;
        }
        case Op.JUMP:
          next = after(now, base);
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
          const to = operand(entity, now.a, now.sourceA);
          if (!isBelow(to, code.length)) return stop(entity, 'ADDR', now, steps);
          if (registers[sp] <= stackFloor) return stop(entity, 'STACK', now, steps);
          words[--registers[sp]] = next.address;
          next = code[to];
          break;
        }
        case Op.RET: {
          const to = wordAt(words, registers[sp]);
          if (!isBelow(to, code.length)) return stop(entity, 'STACK', now, steps);
          registers[sp]++;
          next = code[to];
          break;
        }
        case Op.IRET: {
          const to = wordAt(words, registers[sp] + 1);
          if (inHandler[entity] === 0 || !isBelow(to, code.length)) return stop(entity, 'STACK', now, steps);
          registers[base + CMP] = Math.sign(words[registers[sp]]);
          registers[sp] += 2;
          inHandler[entity] = 0;
          next = code[to];
          break;
        }
        case Op.RUN:
          leave(entity, now, now.address, 0);
          cpu.entity = entity;
          now.run?.(cpu, operand(entity, now.a, now.sourceA), v);
          if (now.action) {
            leave(entity, next, now.address, steps + 1);
            return 'acted';
          }
          if (halt[entity] === 0) break;
          leave(entity, now, now.address, steps);
          return 'halted';
        case Op.END:
          latest[entity] = last;
          return stop(entity, 'END', now, steps);
      }
      last = now.address;
      now = next;
      steps++;
      // Jumps are much of what runs, and this spares most of them the switch.
      if (now.jumps !== 0 && steps < budget) {
        last = now.address;
        now = after(now, base);
        steps++;
      }
    }
    leave(entity, now, last, steps);
    return 'thinking';
  };
}

function isBelow(index: number, length: number): boolean {
  return index >= 0 && index < length;
}

/** A count outside 0 to 15 shifts everything out. */
function shiftCount(count: number): number {
  return isBelow(count, 16) ? count : 16;
}

/** -1, which is no instruction's index, past the bottom of the stack. */
function wordAt(words: Int16Array, address: number): number {
  return address < MEMORY_WORDS ? words[address] : -1;
}
