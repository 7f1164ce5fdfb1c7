import type { Plugin, System } from './plugin.ts';
import { PluginError } from './plugin-order.ts';

export interface PlacedSystem {
  readonly system: System;
  readonly plugin: Plugin;
}

/**
 * The systems that run, in order: by plugin and as listed, except where one replaces another or asks to be
 * before or after it. One that is disabled or replaced still marks its place for those.
 */
export function orderSystems(plugins: readonly Plugin[]): PlacedSystem[] {
  const all = plugins.flatMap((plugin) => (plugin.systems ?? []).map((system) => ({ system, plugin })));
  checkNames(all);

  /** A mod's name wins over a built-in one, so that a new built-in system cannot change what a mod means. */
  function find(name: string, { id, isMod }: Plugin, asker?: System): PlacedSystem {
    const known = all.filter(({ system, plugin }) => system !== asker && (isMod || !plugin.isMod));
    const named = known.filter(({ system }) => system.name === name);
    const found = named.find(({ plugin }) => plugin.isMod) ?? named[0];
    if (!found) {
      const names = known.map(({ system }) => system.name).join(', ');
      throw new PluginError(`"${id}" names the system "${name}". The systems are: ${names}.`);
    }
    if (asker && found.system.phase !== asker.phase)
      throw new PluginError(
        `"${id}" places ${asker.name} by ${name}, so its phase must be "${found.system.phase}".`,
      );
    return found;
  }

  const anchored = all.flatMap((placed) => {
    const { name, replaces, before, after } = placed.system;
    const anchors = [replaces, before, after].filter((anchor) => anchor !== undefined);
    if (anchors.length > 1)
      throw new PluginError(`"${placed.plugin.id}" may give ${name} only one of replaces, before and after.`);
    return anchors.map((anchor) => ({ placed, anchor: find(anchor, placed.plugin, placed.system) }));
  });
  const disabled = new Set(
    plugins.flatMap((plugin) => (plugin.disables ?? []).map((name) => find(name, plugin))),
  );
  const reached = new Set<PlacedSystem>();

  function around(placed: PlacedSystem, isOff: boolean): PlacedSystem[] {
    reached.add(placed);
    const those = (way: 'before' | 'replaces' | 'after'): PlacedSystem[] =>
      anchored.flatMap((each) => (each.anchor === placed && each.placed.system[way] ? each.placed : []));
    const [taker, rival] = those('replaces');
    if (rival)
      throw new PluginError(
        `"${rival.plugin.id}" and "${taker.plugin.id}" both replace ${placed.system.name}.`,
      );
    const off = isOff || disabled.has(placed);
    return [
      ...those('before').flatMap((each) => around(each, false)),
      ...(taker ? around(taker, off) : off ? [] : [placed]),
      ...those('after').flatMap((each) => around(each, false)),
    ];
  }

  const free = all.filter((placed) => !anchored.some((each) => each.placed === placed));
  const ordered = free.flatMap((placed) => around(placed, false));
  const lost = all.find((placed) => !reached.has(placed));
  if (lost)
    throw new PluginError(
      `"${lost.plugin.id}" places ${lost.system.name} by systems that go round in a cycle.`,
    );
  return ordered;
}

function checkNames(all: readonly PlacedSystem[]): void {
  const owners = new Map<string, Plugin>();
  for (const { system, plugin } of all) {
    const key = `${plugin.isMod} ${system.name}`;
    const owner = owners.get(key);
    if (owner)
      throw new PluginError(`"${plugin.id}" and "${owner.id}" both have the system "${system.name}".`);
    owners.set(key, plugin);
  }
}
