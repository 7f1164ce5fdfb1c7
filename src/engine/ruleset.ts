import type { Component } from './component.ts';
import type { Resource } from './data.ts';
import type { CommandHandler, ContentKind, Named, Plugin, Stage, System } from './plugin.ts';
import { orderPlugins, PluginError } from './plugin-order.ts';
import { orderSystems, type PlacedSystem } from './system-order.ts';
import type { World } from './world.ts';

/**
 * A game and its mods, checked and put in order. It holds no state, so any number of worlds can share it.
 *
 * A mod may use a name that the game has too, since the game may have gained it later. Its content then takes the
 * place of the game's. Its component, resource or command lives beside the game's, under `modKey`.
 */
export class Ruleset {
  readonly plugins: readonly Plugin[];
  readonly components: ReadonlyMap<string, Component>;
  readonly resources: ReadonlyMap<string, Resource<unknown>>;
  readonly schedules: ReadonlyMap<string, readonly Stage[]>;
  readonly commands: ReadonlyMap<string, (world: World) => CommandHandler<never>>;
  /** Those that run, in order within each phase. */
  readonly systems: readonly PlacedSystem[];
  readonly mods: readonly Plugin[];
  /** The mods, and whatever else may be gone when a save is next opened. */
  readonly optional: readonly Plugin[];
  private readonly contents = new Map<string, readonly Named[]>();

  constructor(plugins: readonly Plugin[]) {
    this.plugins = orderPlugins(plugins);
    this.mods = this.plugins.filter(({ isMod }) => isMod);
    this.optional = this.plugins.filter(({ isMod, isOptional }) => isMod || isOptional);
    this.components = this.gather('component', ({ components }) => byName(components), modKey);
    this.resources = this.gather('resource', ({ resources }) => byName(resources), modKey);
    this.schedules = this.gather('schedule', ({ schedules = {} }) => Object.entries(schedules), modKey);
    this.commands = this.gather('command', ({ commands = {} }) => Object.entries(commands), modKey);
    this.systems = orderSystems(this.plugins);
    for (const kind of new Set(this.plugins.flatMap(({ content = {} }) => Object.keys(content)))) {
      const entries = this.gather(
        `entry in ${kind}`,
        ({ content }) => byName(content?.[kind]),
        (_, name) => name,
      );
      this.contents.set(kind, [...entries.values()]);
    }
    this.checkPhases();
  }

  content<T extends Named>(kind: ContentKind<T>): readonly T[] {
    return (this.contents.get(kind) ?? []) as readonly T[];
  }

  systemsIn(phase: string): System[] {
    return this.systems.flatMap(({ system }) => (system.phase === phase ? system : []));
  }

  stagesOf(schedule: string): readonly Stage[] {
    const stages = this.schedules.get(schedule);
    if (!stages) throw new Error(`No plugin has a schedule named "${schedule}".`);
    return stages;
  }

  /** The key of one of a plugin's components, resources or commands. */
  keyOf(part: 'components' | 'resources' | 'commands', plugin: string, name: string): string {
    return this[part].has(modKey(plugin, name)) ? modKey(plugin, name) : name;
  }

  /** Every plugin's share of one kind of thing, by key. The same thing listed twice counts once. */
  private gather<T>(
    what: string,
    share: (plugin: Plugin) => [string, T][],
    keyIfBuiltIn: (mod: string, name: string) => string,
  ): Map<string, T> {
    const things = new Map<string, T>();
    const owners = new Map<string, Plugin>();
    for (const plugin of [...this.plugins.filter(({ isMod }) => !isMod), ...this.mods]) {
      for (const [name, thing] of share(plugin)) {
        const owner = things.get(name) === thing ? undefined : owners.get(name);
        if (owner && owner.isMod === plugin.isMod)
          throw new PluginError(`"${plugin.id}" and "${owner.id}" both have the ${what} "${name}".`);
        things.set(owner ? keyIfBuiltIn(plugin.id, name) : name, thing);
        owners.set(name, plugin);
      }
    }
    return things;
  }

  private checkPhases(): void {
    const phases = new Set([...this.schedules.values()].flatMap(phasesOf));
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

/** "torches/Fuel": a mod's name, where the plain one is taken. */
export function modKey(mod: string, name: string): string {
  return `${mod}/${name}`;
}

export function phasesOf(stages: readonly Stage[]): string[] {
  return stages.flatMap((stage) => (typeof stage === 'string' ? stage : stage.phases));
}

function byName<T extends Named>(things: readonly T[] = []): [string, T][] {
  return things.map((thing) => [thing.name, thing]);
}
