import { API_VERSION, type Plugin } from './plugin.ts';

/** Plugins that cannot work together. The message names them and the cause. */
export class PluginError extends Error {}

/** Puts each plugin after those that it requires, and otherwise in order of id: never in the order given. */
export function orderPlugins(plugins: readonly Plugin[]): Plugin[] {
  const ids = new Set<string>();
  for (const { id, apiVersion } of plugins) {
    if (ids.has(id)) throw new PluginError(`Two plugins have the id "${id}".`);
    if (apiVersion > API_VERSION) {
      throw new PluginError(
        `"${id}" needs version ${apiVersion} of the API, and this is version ${API_VERSION}.`,
      );
    }
    ids.add(id);
  }
  for (const { id, requires } of plugins) {
    const missing = requires?.find((required) => !ids.has(required));
    if (missing !== undefined) throw new PluginError(`"${id}" requires "${missing}", which is not loaded.`);
  }

  const waiting = plugins.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const ordered: Plugin[] = [];
  while (waiting.length > 0) {
    const ready = waiting.findIndex(({ requires = [] }) => !waiting.some(({ id }) => requires.includes(id)));
    if (ready < 0) {
      const names = waiting.map(({ id }) => `"${id}"`).join(', ');
      throw new PluginError(`These plugins wait for each other in a cycle: ${names}.`);
    }
    ordered.push(...waiting.splice(ready, 1));
  }
  return ordered;
}
