import { type Entity, nextState, rollBelow, type World } from '../../engine/index.ts';
import type { Host } from './host.ts';
import type { Machine } from './instruction.ts';
import { CPU_ERROR_CODES, HALTS, MAX_EVENTS, MAX_OUTPUT, Processor } from './processor.ts';
import { STORED_REGISTERS, wrap } from './registers.ts';

/** What an instruction's `run` is given. One serves every entity, so `entity` is set before each use. */
export function runningCpu(world: World, host: Host): Machine & { entity: Entity } {
  const { registers, random, halt, error, handlers, input, inputsRead, output, outputDropped } =
    world.store(Processor);

  const cpu: Machine & { entity: Entity } = {
    world,
    host,
    entity: 0,
    set(register, value): void {
      registers[cpu.entity * STORED_REGISTERS + register] = wrap(value);
    },
    halt(why): void {
      if (why !== 'END') error[cpu.entity] = CPU_ERROR_CODES[why];
      halt[cpu.entity] = HALTS.indexOf(why);
      host.halted(cpu.entity, why);
    },
    random(bound): number {
      random[cpu.entity] = nextState(random[cpu.entity]);
      return rollBelow(random[cpu.entity], bound);
    },
    print(text): void {
      const room = MAX_OUTPUT - output[cpu.entity].length;
      if (text.length > room) outputDropped[cpu.entity] = 1;
      if (room > 0) output[cpu.entity] += text.slice(0, room);
    },
    input(): number | undefined {
      const values = input[cpu.entity];
      return inputsRead[cpu.entity] < values.length ? values[inputsRead[cpu.entity]++] : undefined;
    },
    handle(event, address): void {
      handlers[cpu.entity * MAX_EVENTS + event] = address;
    },
  };
  return cpu;
}
