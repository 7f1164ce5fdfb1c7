import {
  type Entity,
  frozen,
  ModError,
  type Ruleset,
  restoreSnapshot,
  seedFrom,
  takeSnapshot,
  World,
} from '../engine/index.ts';
import type { Bytecode } from './machine/bytecode.ts';
import { type Cpu, createCpu, type Tally } from './machine/cpu.ts';
import type { Host } from './machine/host.ts';
import { loaderOf } from './machine/loader.ts';
import { filled, type SparseMemory } from './machine/memory.ts';
import { HALTS, type Halt, Processor, registersOf } from './machine/processor.ts';
import { CPU_REGISTERS, type Registers, STORED_REGISTERS, wrap } from './machine/registers.ts';
import { probed } from './tracing/probe.ts';

export const DEFAULT_STEP_LIMIT = 1_000_000;
export const MAX_STEP_LIMIT = 2_000_000_000;

/** The JIT does better with many short calls than with one long loop. */
const SLICE = 20_000;

/** The assembler lets no sensor into a program that runs by itself. */
export const NO_HOST: Host = { sense: () => 0, halted(): void {} };

export interface StandaloneSetup {
  readonly bytecode: Bytecode;
  readonly input?: readonly number[];
  /** For `RAND`. 0 by default. */
  readonly seed?: number;
  /** What these start with, in place of 0. */
  readonly registers?: Partial<Registers>;
  /** Written after the program's data. */
  readonly memory?: SparseMemory;
}

/** A program by itself, with no arena and no turns. To run many, call `start` again: the world is reused. */
export class StandaloneMachine {
  readonly world: World;
  entity: Entity = 0;
  private readonly tally: Tally = { steps: 0 };
  private cpu?: Cpu;

  /** Attach any probe to its world before the first `run`. */
  constructor(ruleset: Ruleset) {
    this.world = new World(ruleset);
  }

  /** How many instructions have completed. */
  get steps(): number {
    return this.tally.steps;
  }

  get haltReason(): Halt | null {
    return HALTS[this.world.store(Processor).halt[this.entity]];
  }

  get output(): string {
    return this.world.store(Processor).output[this.entity];
  }

  get isOutputCut(): boolean {
    return this.world.store(Processor).outputDropped[this.entity] === 1;
  }

  get registers(): Registers {
    return registersOf(this.world, this.entity);
  }

  read(address: number): number {
    return this.world.store(Processor).memory[this.entity][address] ?? 0;
  }

  start({ bytecode, input = [], seed = 0, registers = {}, memory }: StandaloneSetup): this {
    const { world } = this;
    const store = world.store(Processor);
    const loader = world.shared(loaderOf);
    world.clear();
    const entity = world.spawn(Processor);
    loader.load(entity, bytecode, seedFrom(seed, 'standalone'));
    store.input[entity] = frozen(input);
    for (const [at, { name }] of CPU_REGISTERS.entries()) {
      const value = registers[name as keyof Registers];
      if (value !== undefined) store.registers[entity * STORED_REGISTERS + at] = wrap(value);
    }
    if (memory) filled(loader.memoryOf(entity), memory);
    this.entity = entity;
    this.tally.steps = 0;
    return this;
  }

  /** Runs this many more instructions, or until the program halts. Throws a `ModError` if a mod's instruction fails. */
  run(steps: number): this {
    const { world, entity, tally } = this;
    this.cpu ??= probed(world, createCpu(world, NO_HOST, tally));
    const end = tally.steps + steps;
    try {
      while (tally.steps < end && this.cpu(entity, Math.min(SLICE, end - tally.steps)) !== 'halted');
    } catch (error) {
      const { mods } = world.ruleset;
      throw mods.length > 0 ? ModError.fromAny(mods, 'in an instruction', error) : error;
    }
    return this;
  }

  /** Returns the function that puts the machine back as it is now, any number of times. */
  bookmark(): () => void {
    const { world, steps } = this;
    const snapshot = takeSnapshot(world);
    return () => {
      restoreSnapshot(world, snapshot);
      [this.entity] = world.query(Processor).entities;
      this.tally.steps = steps;
    };
  }
}
