import { type Plugin, Ruleset, type System } from '../engine/index.ts';

export interface Cost {
  calls: number;
  /** In the clock's own units. */
  time: number;
}

/** The same rules with a stopwatch on every system. Play something by them, and then read the costs, by system name. */
export function timed({ plugins }: Ruleset, clock: () => number): [Ruleset, ReadonlyMap<string, Cost>] {
  const costs = new Map<string, Cost>();
  function watch(system: System): System {
    const cost = { calls: 0, time: 0 };
    costs.set(system.name, cost);
    return {
      ...system,
      setup(world): () => void {
        const run = system.setup(world);
        return () => {
          const started = clock();
          run();
          cost.time += clock() - started;
          cost.calls++;
        };
      },
    };
  }
  return [
    new Ruleset(plugins.map((plugin): Plugin => ({ ...plugin, systems: plugin.systems?.map(watch) }))),
    costs,
  ];
}
