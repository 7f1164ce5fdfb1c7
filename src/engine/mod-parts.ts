// How a mod's short functions become systems, commands and views. This is public: what is here has to keep working.
import type { Command, CommandHandler, System } from './plugin.ts';
import type { Mark, View } from './views.ts';
import type { World } from './world.ts';

/** A command as it was sent: its `type`, and whatever else the sender put in. */
export type Sent = Command & Readonly<Record<string, unknown>>;

/** `G` is what a mod sees of one game. */
export interface Parts<G, Phase extends string> {
  system(
    name: string,
    phase: Phase,
    run: (game: G) => void,
    options?: { readonly replaces?: string },
  ): System;
  /** `refusal` gives the reason why the command cannot be carried out, if there is one, and changes nothing. */
  command(
    run: (game: G, command: Sent) => void,
    refusal?: (game: G, command: Sent) => string | undefined,
  ): (world: World) => CommandHandler<Sent>;
  /** `draw` changes nothing. */
  view(draw: (game: G) => readonly Mark[]): View;
}

/** A system runs only `when` this holds, and a command is followed by `after`. */
interface Customs {
  readonly when: (world: World) => boolean;
  readonly after?: (world: World) => void;
}

export function partsFor<G, Phase extends string>(
  gameOf: (world: World) => G,
  { when, after }: Customs,
): Parts<G, Phase> {
  return {
    system: (name, phase, run, { replaces } = {}) => ({
      ...{ name, phase, replaces },
      setup: (world) => () => void (when(world) && run(world.shared(gameOf))),
    }),
    command: (run, refusal) => (world) => ({
      refusal: (command) => refusal?.(world.shared(gameOf), command) || undefined,
      apply(command): void {
        run(world.shared(gameOf), command);
        after?.(world);
      },
    }),
    view: (draw) => ({ draw: (world) => draw(world.shared(gameOf)) }),
  };
}
