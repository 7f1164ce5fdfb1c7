import type { Entity, World } from '../../engine/index.ts';
import { type Bytecode, mnemonicAt } from '../machine/bytecode.ts';
import type { Host } from '../machine/host.ts';
import { InstructionSet } from '../machine/instruction-set.ts';
import { DEFAULT_STACK_SIZE } from '../machine/memory.ts';
import { Processor } from '../machine/processor.ts';
import { SP, STORED_REGISTERS } from '../machine/registers.ts';

/** A program that assembled, with the way back from its bytecode to its text. */
export interface Listing {
  readonly bytecode: Bytecode;
  /** The source line of each instruction, counted from 1. */
  readonly lines: readonly number[];
}

/** What a debugger knows of a run, and the CPU does not. */
export interface RunCounts {
  /** How often each instruction has run. */
  readonly runs: Uint32Array;
  /** Bit n is set if the value n places from the bottom of the stack was put there by a call. */
  returns: number;
}

/** A CPU between two instructions. */
export interface CpuDetail {
  /** Sensors too, in the order of `InstructionSet.registers`. */
  readonly registers: readonly number[];
  /** From the bottom up. */
  readonly stack: readonly number[];
  /** The index of the latest instruction that ran, or -1. */
  readonly latest: number;
}

/** All that a debugger shows of a CPU. */
export type CpuState = CpuDetail & Readonly<RunCounts>;

export function cpuDetailOf(world: World, host: Host, entity: Entity): CpuDetail {
  const { registers, memory, latest } = world.store(Processor);
  return {
    registers: InstructionSet.of(world.ruleset).registers.map((_, at) =>
      at < STORED_REGISTERS ? registers[entity * STORED_REGISTERS + at] : host.sense(entity, at),
    ),
    stack: [...memory[entity].subarray(registers[entity * STORED_REGISTERS + SP])].reverse(),
    latest: latest[entity],
  };
}

/** Notes that the instruction at `address` is about to run, with `depth` values on the stack. */
export type Counter = (counts: RunCounts, address: number, depth: number) => void;

export function emptyRunCounts({ lines }: Listing): RunCounts {
  return { runs: new Uint32Array(lines.length), returns: 0 };
}

export function copyRunCounts({ runs, returns }: RunCounts): RunCounts {
  return { runs: runs.slice(), returns };
}

export function counterFor({ bytecode, lines }: Listing, set: InstructionSet): Counter {
  const calls = lines.map((_, address) => set.find(mnemonicAt(bytecode, address) ?? '')?.flow === 'call');
  return (counts, address, depth) => {
    counts.runs[address]++;
    if (depth >= DEFAULT_STACK_SIZE) return;
    // Whatever fills the next free place is the last instruction to run while it is free.
    counts.returns = calls[address] ? counts.returns | (1 << depth) : counts.returns & ~(1 << depth);
  };
}
