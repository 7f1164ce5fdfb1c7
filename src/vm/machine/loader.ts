import { type Entity, frozen, type World } from '../../engine/index.ts';
import type { Bytecode } from './bytecode.ts';
import { type LinkedProgram, linkerOf } from './linker.ts';
import { MEMORY_WORDS } from './memory.ts';
import { Processor } from './processor.ts';
import { SP, STORED_REGISTERS } from './registers.ts';

export interface Loader {
  /** Puts a program and its data in a Processor that has just been added. `seed` is for its `RAND`. */
  load(entity: Entity, bytecode: Bytecode, seed: number): void;
  /** Gives a CPU its memory, with its program's data, if it has none. `load` does so where the program needs it. */
  memoryOf(entity: Entity): Int16Array;
  /** Throws if the world's instruction set cannot run it. */
  programOf(entity: Entity): LinkedProgram;
}

/** Ask for it with `world.shared(loaderOf)`. */
export function loaderOf(world: World): Loader {
  const link = world.shared(linkerOf);
  const { program, registers, memory, random } = world.store(Processor);
  const linked: LinkedProgram[] = [];
  /** Clearing a memory is far quicker than making one, so each entity keeps its own from match to match. */
  const kept: Int16Array[] = [];

  function relink(entity: Entity): LinkedProgram {
    const result = link(program[entity]);
    if (typeof result === 'string') throw new Error(`A program cannot be run: ${result}.`);
    linked[entity] = result;
    return result;
  }

  function programOf(entity: Entity): LinkedProgram {
    const known = linked[entity];
    return known?.bytecode === program[entity] ? known : relink(entity);
  }

  function memoryOf(entity: Entity): Int16Array {
    if (memory[entity].length === 0) {
      kept[entity] = kept[entity]?.fill(0) ?? new Int16Array(MEMORY_WORDS);
      kept[entity].set(program[entity].data ?? []);
      memory[entity] = kept[entity];
    }
    return memory[entity];
  }

  function load(entity: Entity, bytecode: Bytecode, seed: number): void {
    program[entity] = frozen(bytecode);
    random[entity] = seed;
    registers[entity * STORED_REGISTERS + SP] = MEMORY_WORDS;
    const { uses } = programOf(entity);
    if (uses.memory || uses.stack) memoryOf(entity);
  }

  return { load, memoryOf, programOf };
}
