import type { Component } from './component.ts';
import type { Resource } from './data.ts';
import type { CommandHandler, ContentKind, Named, Plugin, Stage, System } from './plugin.ts';
import { orderPlugins, PluginError } from './plugin-order.ts';
import type { View } from './views.ts';
import type { World } from './world.ts';

/** A game and its mods, checked and put in order. It holds no state, so any number of worlds can share it. */
export class Ruleset {
  readonly plugins: readonly Plugin[];
  readonly components: ReadonlyMap<string, Component>;
  readonly resources: ReadonlyMap<string, Resource<unknown>>;
  readonly schedules: ReadonlyMap<string, readonly Stage[]>;
  readonly commands: ReadonlyMap<string, (world: World) => CommandHandler<never>>;
  readonly views: readonly View[];
  readonly mods: readonly Plugin[];
  /** The mods, and whatever else may be gone when a save is next opened. */
  readonly optional: readonly Plugin[];
  private readonly systems: readonly System[];
  private readonly contents = new Map<string, readonly Named[]>();

  constructor(plugins: readonly Plugin[]) {
    this.plugins = orderPlugins(plugins);
    this.components = this.gather('component', ({ components }) => byName(components));
    this.resources = this.gather('resource', ({ resources }) => byName(resources));
    this.schedules = this.gather('schedule', ({ schedules = {} }) => Object.entries(schedules));
    this.commands = this.gather('command', ({ commands = {} }) => Object.entries(commands));
    this.views = this.plugins.flatMap(({ views = [] }) => views);
    this.mods = this.plugins.filter(({ isMod }) => isMod);
    this.optional = this.plugins.filter(({ isMod, isOptional }) => isMod || isOptional);
    this.systems = this.standIn(this.gather('system', ({ systems }) => byName(systems)));
    for (const kind of new Set(this.plugins.flatMap(({ content = {} }) => Object.keys(content)))) {
      const entries = this.gather(`entry in ${kind}`, ({ content }) => byName(content?.[kind]));
      this.contents.set(kind, [...entries.values()]);
    }
    this.checkPhases();
  }

  content<T extends Named>(kind: ContentKind<T>): readonly T[] {
    return (this.contents.get(kind) ?? []) as readonly T[];
  }

  systemsIn(phase: string): System[] {
    return this.systems.filter((system) => system.phase === phase);
  }

  stagesOf(schedule: string): readonly Stage[] {
    const stages = this.schedules.get(schedule);
    if (!stages) throw new Error(`No plugin has a schedule named "${schedule}".`);
    return stages;
  }

  /** Every plugin's share of one kind of thing, by name. The same thing listed twice counts once. */
  private gather<T>(what: string, share: (plugin: Plugin) => [string, T][]): Map<string, T> {
    const things = new Map<string, T>();
    const owners = new Map<string, Plugin>();
    for (const plugin of this.plugins) {
      for (const [name, thing] of share(plugin)) {
        if (things.has(name) && things.get(name) !== thing) {
          const owner = owners.get(name) as Plugin;
          throw new PluginError(
            plugin.isMod && !owner.isMod
              ? `the game itself has the name "${name}" for its own ${what}. Choose another.`
              : `"${plugin.id}" and "${owner.id}" both have the ${what} "${name}".`,
          );
        }
        things.set(name, thing);
        owners.set(name, plugin);
      }
    }
    return things;
  }

  /** The systems that are left, in order, once some are switched off and others have taken their places. */
  private standIn(all: ReadonlyMap<string, System>): System[] {
    const places = new Map([...all].filter(([, { replaces }]) => replaces === undefined));
    const takers = new Map<string, string>();
    for (const { id, disables = [], systems = [] } of this.plugins) {
      const find = (name: string): System => {
        const system = all.get(name);
        if (system && system.replaces === undefined) return system;
        throw new PluginError(
          `"${id}" names the system "${name}". The systems are: ${[...places.keys()].join(', ')}.`,
        );
      };
      for (const name of disables) places.delete(find(name).name);
      for (const system of systems) {
        if (system.replaces === undefined) continue;
        const { name, phase } = find(system.replaces);
        if (phase !== system.phase)
          throw new PluginError(`"${id}" replaces ${name}, so its phase must be "${phase}".`);
        if (takers.has(name))
          throw new PluginError(`"${id}" and "${takers.get(name)}" both replace ${name}.`);
        takers.set(name, id);
        if (places.has(name)) places.set(name, system);
      }
    }
    return [...places.values()];
  }

  private checkPhases(): void {
    const stages = [...this.schedules.values()].flat();
    const phases = new Set(stages.flatMap((stage) => (typeof stage === 'string' ? stage : stage.phases)));
    for (const { id, systems = [] } of this.plugins) {
      const lost = systems.find(({ phase }) => !phases.has(phase));
      if (lost) {
        const known = [...phases].join(', ');
        throw new PluginError(
          `"${id}" puts ${lost.name} in the phase "${lost.phase}". The phases are: ${known}.`,
        );
      }
    }
  }
}

function byName<T extends Named>(things: readonly T[] = []): [string, T][] {
  return things.map((thing) => [thing.name, thing]);
}
