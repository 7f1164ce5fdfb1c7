import type { Command } from './plugin.ts';
import { restoreSnapshot, takeSnapshot } from './snapshot.ts';
import type { DispatchOptions, Reply, World } from './world.ts';

/** A mod that cannot be loaded, or whose code has thrown. The message names it and the cause. */
export class ModError extends Error {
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
}

/** Dispatches a command. If a mod fails in the middle of it, the world is put back, and the reply names the mod. */
export function dispatchWhole(world: World, command: Command, options?: DispatchOptions): Reply {
  const { mods } = world.ruleset;
  if (mods.length === 0) return world.dispatch(command, options);
  const before = takeSnapshot(world);
  try {
    const reply = world.dispatch(command, options);
    // A mod may have stored what cannot be saved, such as a function.
    if (reply.ok) takeSnapshot(world);
    return reply;
  } catch (error) {
    restoreSnapshot(world, before);
    const { mod, message } = ModError.from(
      mods.map(({ id }) => id).join('" or "'),
      `during "${command.type}"`,
      error,
    );
    return { ok: false, reason: message, mod };
  }
}
