import { atOnce, ModError, type Plugin } from '../engine/index.ts';
import type { Api } from './api.ts';
import { asPlugin, failureOf } from './blame.ts';
import { openApi } from './declaring.ts';
import { checkDescription } from './description.ts';

export const MAX_MOD_BYTES = 1024 * 1024;

const OPENING = 'It must begin `export default (api) => ({`.';

export interface ModFile {
  /** What to call it until its id is known. */
  readonly name: string;
  readonly source: string;
}

/** Node imports data URLs and not blobs; the page's security policy allows blobs and not data URLs. */
async function importText(source: string): Promise<{ readonly default?: unknown }> {
  if (globalThis.process?.versions?.node) return import(`data:text/javascript,${encodeURIComponent(source)}`);
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Turns a module's default export into a plugin. Throws a `ModError`. */
export function describeMod(name: string, mod: unknown): Plugin {
  try {
    if (typeof mod !== 'function') throw new Error(OPENING);
    const [api, close] = openApi();
    const description: unknown = atOnce('Its default export', mod as (api: Api) => unknown)(api);
    checkDescription(description);
    return { ...asPlugin(description), ...close() };
  } catch (error) {
    throw failureOf(name, 'to load', error);
  }
}

/** Runs a mod's code, which is not sandboxed. Throws a `ModError`. */
export async function loadMod({ name, source }: ModFile): Promise<Plugin> {
  if (source.length > MAX_MOD_BYTES || new Blob([source]).size > MAX_MOD_BYTES)
    throw new ModError(name, `The mod "${name}" is larger than the limit of 1 MiB.`);
  const module = await importText(source).catch((error) => {
    // Node's own message would quote the whole file.
    if (/module specifier/i.test(error?.message))
      throw failureOf(name, 'to load', 'It cannot import other files. Bundle it into one.');
    if (/^(module|exports) is not defined/.test(error?.message)) throw failureOf(name, 'to load', OPENING);
    throw failureOf(name, error instanceof SyntaxError ? 'to parse' : 'to load', error);
  });
  return describeMod(name, module.default);
}
