// Wraps a mod's functions, so that whatever they throw comes out with the mod's name on it.
import { ModError, type Plugin } from '../engine/index.ts';
import type { Description } from './api.ts';
import { checkedContent } from './content.ts';

/** As `ModError.from`, with the line. A mod's code is all that is loaded from a blob or a data URL. */
export function failureOf(mod: string, during: string, cause: unknown): ModError {
  const failure = ModError.from(mod, during, cause);
  const line = /[ (@](?:blob|data):\S*:(\d+):\d+\)?$/m.exec((cause as Error | undefined)?.stack ?? '')?.[1];
  if (line && failure !== cause) failure.message += ` (line ${line})`;
  return failure;
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Functions that a function returns are wrapped too: a system's `setup` returns one, and so does a place's `deed`. */
function blaming<T>(value: T, mod: string, part: string): T {
  if (Array.isArray(value)) return value.map((item) => blaming(item, mod, item?.name ?? part)) as T;
  if (isPlain(value))
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, blaming(item, mod, part)]),
    ) as T;
  if (typeof value !== 'function') return value;
  return ((...args: unknown[]): unknown => {
    try {
      const result = value(...args);
      return result === undefined ? result : blaming(result, mod, part);
    } catch (error) {
      throw failureOf(mod, `in ${part}`, error);
    }
  }) as T;
}

/** Other kinds are left alone, since blaming copies, and the checks remember which arenas they have passed. */
const WITH_CODE = ['instructions', 'places'];

export function asPlugin(description: Description): Plugin {
  const { id, systems = [], content = {}, commands = {}, views = [] } = description;
  return {
    ...description,
    isMod: true,
    systems: blaming(systems, id, 'a system'),
    content: Object.fromEntries(
      Object.entries(checkedContent(content) ?? {}).map(([kind, entries]) => [
        kind,
        WITH_CODE.includes(kind) ? blaming(entries, id, 'its content') : entries,
      ]),
    ),
    commands: Object.fromEntries(
      Object.entries(commands).map(([type, setup]) => [type, blaming(setup, id, type)]),
    ),
    views: blaming(views, id, 'a view'),
  };
}
