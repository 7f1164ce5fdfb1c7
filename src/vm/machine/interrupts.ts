import type { Entity, World } from '../../engine/index.ts';
import type { Host } from './host.ts';
import { loaderOf } from './loader.ts';
import { MAX_EVENTS, NO_HANDLER, Processor } from './processor.ts';
import { CMP, PC, SP, STORED_REGISTERS } from './registers.ts';
import { runningCpu } from './running-cpu.ts';

/** Has an event wait for the CPU's next turn, if its program has a handler for it. */
export type Raise = (entity: Entity, event: number) => void;

/** Ask for it with `world.shared(raiserOf)`. */
export function raiserOf(world: World): Raise {
  const { handlers, waiting } = world.store(Processor);
  return (entity, event) => {
    if (handlers[entity * MAX_EVENTS + event] !== NO_HANDLER) waiting[entity] |= 1 << event;
  };
}

/** The event whose handler a CPU would enter if a turn began now. */
export function eventToTake(world: World, entity: Entity): number | undefined {
  const { halt, waiting, inHandler } = world.store(Processor);
  if (waiting[entity] === 0 || halt[entity] !== 0 || inHandler[entity] !== 0) return undefined;
  return waiting[entity] & 1 ? 0 : 1;
}

/** For the start of a turn in which an event waits: enters its handler, unless the CPU has halted or is in one. */
export type Interrupter = (entity: Entity) => void;

export function createInterrupter(world: World, host: Host): Interrupter {
  const { programOf } = world.shared(loaderOf);
  const { registers, memory, handlers, waiting, inHandler } = world.store(Processor);
  const cpu = runningCpu(world, host);

  return (entity) => {
    const event = eventToTake(world, entity);
    if (event === undefined) return;
    const base = entity * STORED_REGISTERS;
    const top = registers[base + SP] - 2;
    if (top < programOf(entity).stackFloor) {
      cpu.entity = entity;
      cpu.halt('STACK');
      return;
    }
    waiting[entity] ^= 1 << event;
    inHandler[entity] = 1;
    memory[entity][top + 1] = registers[base + PC];
    memory[entity][top] = registers[base + CMP];
    registers[base + SP] = top;
    registers[base + PC] = handlers[entity * MAX_EVENTS + event];
  };
}
