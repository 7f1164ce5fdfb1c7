import type { Entity, World } from '../../engine/index.ts';
import type { Assembly } from '../assembler/assemble.ts';
import type { Bytecode } from '../machine/bytecode.ts';
import type { Host } from '../machine/host.ts';
import { InstructionSet } from '../machine/instruction-set.ts';
import { eventToTake } from '../machine/interrupts.ts';
import { Processor } from '../machine/processor.ts';
import { STORED_REGISTERS } from '../machine/registers.ts';

/** A program that assembled, with the way back from its bytecode to its text. */
export interface Listing extends Omit<Assembly, 'diagnostics'> {
  readonly bytecode: Bytecode;
}

/** A CPU between two instructions. */
export interface CpuDetail {
  /** Sensors too, in the order of `InstructionSet.registers`. */
  readonly registers: readonly number[];
  /** Empty if the program can reach none. From `cpuDetailOf` it is no copy, and changes as the CPU runs. */
  readonly memory: Readonly<Int16Array>;
  /** The index of the latest instruction that ran, or -1. */
  readonly latest: number;
  readonly output: string;
  readonly isOutputCut: boolean;
  /** How many values `IN` has taken. */
  readonly inputsRead: number;
  /** Between turns, the event whose handler is entered next, before the instruction at PC. */
  readonly interrupt: number | undefined;
}

/** A call or an interrupt that is in progress. */
export interface CallFrame {
  /** For an interrupt, the number of its event. */
  readonly event: number | undefined;
  /** The index of the `CALL`, or of the instruction that the interrupt came before. */
  readonly from: number;
  /** The index that it went to. */
  readonly target: number;
  /** The memory address of its return address. An interrupt's CMP is in the word below. */
  readonly slot: number;
  /** What it stored there. If memory holds something else, that has been overwritten. */
  readonly returnsTo: number;
}

/** What a debugger knows of a run, and the CPU does not. */
export interface Tracked {
  /** How often each instruction has run. */
  readonly runs: Uint32Array;
  /** Outermost first. */
  readonly frames: readonly CallFrame[];
  /** The addresses of the latest read: one, two for `IRET`, or none so far. */
  readonly lastRead: readonly number[];
  /** Likewise. An interrupt writes two. */
  readonly lastWrite: readonly number[];
}

/** All that a debugger shows of a CPU. */
export type CpuState = CpuDetail & Tracked;

export function cpuDetailOf(world: World, host: Host, entity: Entity): CpuDetail {
  const { registers, memory, latest, output, outputDropped, inputsRead } = world.store(Processor);
  return {
    registers: InstructionSet.of(world.ruleset).registers.map((_, at) =>
      at < STORED_REGISTERS ? registers[entity * STORED_REGISTERS + at] : host.sense(entity, at),
    ),
    memory: memory[entity],
    latest: latest[entity],
    output: output[entity],
    isOutputCut: outputDropped[entity] === 1,
    inputsRead: inputsRead[entity],
    interrupt: eventToTake(world, entity),
  };
}
