import type { Entity, World } from '../../engine/index.ts';
import { WORDS } from '../machine/bytecode.ts';
import type { Cpu } from '../machine/cpu.ts';
import { Processor } from '../machine/processor.ts';
import { PC, STORED_REGISTERS } from '../machine/registers.ts';

/** Called just before each instruction runs. It may look at the world, but not change it. */
export type Probe = (entity: Entity, address: number) => void;

const probes = new WeakMap<World, Probe>();

/** Call it before the world's first turn. The CPU is chosen once, so that other worlds pay nothing for this. */
export function attachProbe(world: World, probe: Probe): void {
  probes.set(world, probe);
}

/** The CPU itself, or in a world with a probe, the same CPU run an instruction at a time. */
export function probed(world: World, cpu: Cpu): Cpu {
  const probe = probes.get(world);
  if (!probe) return cpu;
  const { program, registers, halt } = world.store(Processor);

  return (entity, budget) => {
    for (let left = budget; left > 0; left--) {
      const address = registers[entity * STORED_REGISTERS + PC];
      if (halt[entity] === 0 && address * WORDS < program[entity].words.length) probe(entity, address);
      const result = cpu(entity, 1);
      if (result !== 'thinking') return result;
    }
    return 'thinking';
  };
}
