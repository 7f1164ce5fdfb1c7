import type { Entity, World } from '../../engine/index.ts';
import { WORDS } from '../machine/bytecode.ts';
import type { Cpu } from '../machine/cpu.ts';
import { eventToTake, type Interrupter } from '../machine/interrupts.ts';
import { MAX_EVENTS, Processor } from '../machine/processor.ts';
import { PC, STORED_REGISTERS } from '../machine/registers.ts';

/** Called just before each instruction runs. It may look at the world, but not change it. */
export type Probe = (entity: Entity, address: number) => void;

/** What else a debugger is told. */
export interface ProbeHooks {
  /** Called just before a handler is entered. */
  interrupting(entity: Entity, event: number, handler: number): void;
  /** Called when an instruction, or the entry to a handler, has been made without halting the CPU. */
  completed(entity: Entity): void;
}

const probes = new WeakMap<World, { probe: Probe; hooks?: ProbeHooks }>();

/** Call it before the world's first turn. The CPU is chosen once, so that other worlds pay nothing for this. */
export function attachProbe(world: World, probe: Probe, hooks?: ProbeHooks): void {
  probes.set(world, { probe, hooks });
}

/** The CPU itself, or in a world with a probe, the same CPU run an instruction at a time. */
export function probed(world: World, cpu: Cpu): Cpu {
  const { probe, hooks } = probes.get(world) ?? {};
  if (!probe) return cpu;
  const { program, registers, halt } = world.store(Processor);

  return (entity, budget) => {
    if (halt[entity] !== 0) return 'halted';
    const length = program[entity].words.length / WORDS;
    for (let left = budget; left > 0; left--) {
      const address = registers[entity * STORED_REGISTERS + PC];
      if (address < length) probe(entity, address);
      const result = cpu(entity, 1);
      if (halt[entity] === 0) hooks?.completed(entity);
      if (result !== 'thinking') return result;
    }
    return 'thinking';
  };
}

/** Likewise for the entry to a handler. */
export function probedInterrupter(world: World, interrupt: Interrupter): Interrupter {
  const hooks = probes.get(world)?.hooks;
  if (!hooks) return interrupt;
  const { halt, handlers } = world.store(Processor);

  return (entity) => {
    const event = eventToTake(world, entity);
    if (event === undefined) return;
    hooks.interrupting(entity, event, handlers[entity * MAX_EVENTS + event]);
    interrupt(entity);
    if (halt[entity] === 0) hooks.completed(entity);
  };
}
