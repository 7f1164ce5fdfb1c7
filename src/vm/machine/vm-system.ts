import type { Component, System, World } from '../../engine/index.ts';
import { probed, probedInterrupter } from '../tracing/probe.ts';
import { createCpu } from './cpu.ts';
import type { HostOf } from './host.ts';
import { createInterrupter } from './interrupts.ts';
import { CPU_ERROR_CODES, Processor } from './processor.ts';

/** The most instructions that a CPU runs in one turn, its action included. */
const TURN_BUDGET = 50;

/** Runs every program until it has an action for this turn. An entity that lacks one of `needs` is left out. */
export function vmSystem(hostOf: HostOf, ...needs: Component[]): System {
  return { name: 'VMSystem', phase: 'think', setup };

  function setup(world: World): () => void {
    const host = world.shared(hostOf);
    const run = probed(world, createCpu(world, host));
    const interrupt = probedInterrupter(world, createInterrupter(world, host));
    const processors = world.query(Processor, ...needs);
    const { error, waiting } = world.store(Processor);

    return (): void => {
      const { entities } = processors;
      for (let i = 0; i < entities.length; i++) {
        const entity = entities[i];
        error[entity] = 0;
        if (waiting[entity] !== 0) interrupt(entity);
        if (run(entity, TURN_BUDGET) === 'thinking') error[entity] = CPU_ERROR_CODES.LOOP;
      }
    };
  }
}
