import { type Plugin, Ruleset, type System } from '../engine/index.ts';

export interface Cost {
  calls: number;
  /** In the clock's own units. */
  time: number;
}

/** The same rules, with each system run by what `wrapperFor` returns for it. */
export function wrapSystems(
  { plugins }: Ruleset,
  wrapperFor: (system: System) => (run: () => void) => void,
): Ruleset {
  function wrap(system: System): System {
    const wrapper = wrapperFor(system);
    return {
      ...system,
      setup(world): () => void {
        const run = system.setup(world);
        return () => wrapper(run);
      },
    };
  }
  return new Ruleset(plugins.map((plugin): Plugin => ({ ...plugin, systems: plugin.systems?.map(wrap) })));
}

/** The same rules with a stopwatch on every system. Play something by them, and then read the costs, by system name. */
export function timed(ruleset: Ruleset, clock: () => number): [Ruleset, ReadonlyMap<string, Cost>] {
  const costs = new Map<string, Cost>();
  const watched = wrapSystems(ruleset, ({ name }) => {
    const cost = { calls: 0, time: 0 };
    costs.set(name, cost);
    return (run) => {
      const started = clock();
      run();
      cost.time += clock() - started;
      cost.calls++;
    };
  });
  return [watched, costs];
}
