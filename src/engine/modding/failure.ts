import type { Command } from '../plugin.ts';
import { loadSnapshot, takeSnapshot } from '../snapshot.ts';
import type { DispatchOptions, Reply, World } from '../world.ts';

/** A mod that cannot be loaded, or whose code has thrown. The message names it and the cause. */
export class ModError extends Error {
  /** The class does not survive the way out of a worker, and the name does. */
  override readonly name = 'ModError';

  constructor(
    /** Its id, or its file's name if it has none yet. */
    readonly mod: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  /** `during` is as in "failed in MineSystem". */
  static from(mod: string, during: string, cause: unknown): ModError {
    if (cause instanceof ModError) return cause;
    const why =
      cause instanceof Error
        ? `${cause.name === 'Error' ? '' : `${cause.name}: `}${cause.message}`
        : String(cause);
    return new ModError(mod, `The mod "${mod}" failed ${during}: ${why}`, { cause });
  }

  /** For a failure that any of these mods may have caused. */
  static fromAny(mods: readonly { readonly id: string }[], during: string, cause: unknown): ModError {
    return ModError.from(mods.map(({ id }) => id).join('" or "'), during, cause);
  }
}

const MAX_DEPTH = 50;

/** What JSON would lose or change, if there is any such thing in a value. */
export function unsavableIn(value: unknown, depth: number = 0): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : `${value}`;
  if (typeof value !== 'object') return value === undefined ? 'undefined' : `a ${typeof value}`;
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype)
    return `a ${value.constructor?.name ?? 'bare object'}`;
  if (depth > MAX_DEPTH) return 'a loop, or too many levels';
  for (const part of Object.values(value)) {
    const found = part === undefined ? undefined : unsavableIn(part, depth + 1);
    if (found) return found;
  }
  return undefined;
}

function checkSavable(world: World, during: string): void {
  for (const { id, components = [], resources = [] } of world.ruleset.mods) {
    const check = (name: string, value: unknown): void => {
      const found = unsavableIn(value);
      if (found) throw ModError.from(id, during, `${name} holds ${found}, which cannot be saved.`);
    };
    for (const resource of resources) check(resource.name, world.resource(resource).value);
    for (const component of components) {
      for (const [field, cells] of Object.entries(world.store(component)))
        for (const entity of world.query(component).entities)
          check(`${component.name}.${field}`, cells[entity]);
    }
  }
}

/** Dispatches a command. If a mod fails in the middle of it, this throws a `ModError`, and the world is unfit to use. */
export function dispatchOrFail(world: World, command: Command, options?: DispatchOptions): Reply {
  const { mods } = world.ruleset;
  if (mods.length === 0) return world.dispatch(command, options);
  const during = `during "${command.type}"`;
  try {
    const reply = world.dispatch(command, options);
    if (reply.ok) checkSavable(world, during);
    return reply;
  } catch (error) {
    throw ModError.fromAny(mods, during, error);
  }
}

/** Dispatches a command. If a mod fails in the middle of it, the world is put back, and the reply names the mod. */
export function dispatchWhole(world: World, command: Command, options?: DispatchOptions): Reply {
  if (world.ruleset.mods.length === 0) return world.dispatch(command, options);
  const before = takeSnapshot(world);
  try {
    return dispatchOrFail(world, command, options);
  } catch (error) {
    loadSnapshot(world, before);
    const { mod, message } = error as ModError;
    return { ok: false, reason: message, mod };
  }
}
