// How a mod's short functions become systems, commands and views. This is public: what is here has to keep working.
import * as v from 'valibot';
import type { Command, CommandHandler, System } from '../plugin.ts';
import { copyOf } from '../snapshot.ts';
import { MAX_MARKS, type Mark, type View } from '../views.ts';
import type { World } from '../world.ts';
import { eventReaderOf } from './event-reader.ts';
import { atOnce, between, checked, fields, list, type Shape, text } from './shapes.ts';

/** A command as it was sent: its `type`, and whatever else the sender put in. */
export type Sent = Command & Readonly<Record<string, unknown>>;

/** Where a system goes, by the name of another in its phase. Without any of these it goes after the built-in ones. */
export type Placing = Pick<System, 'before' | 'after' | 'replaces'>;

/** `G` is what a mod sees of one game. */
export interface Parts<G, Phase extends string> {
  system(name: string, phase: Phase, run: (game: G) => void, options?: Placing): System;
  /** `refusal` gives the reason why the command cannot be carried out, if there is one, and changes nothing. */
  command(
    run: (game: G, command: Sent) => void,
    refusal?: (game: G, command: Sent) => string | undefined,
  ): (world: World) => CommandHandler<Sent>;
  /** `draw` changes nothing. */
  view(draw: (game: G) => readonly Mark[]): View;
}

/** A system runs only `when` this holds, and a command is followed by `after`. */
interface GameRules {
  /** The game's id, which marks each part, since a part is of no use in the other game. */
  readonly game: string;
  readonly when: (world: World, phase: string) => boolean;
  readonly after?: (world: World) => void;
}

const systemName = v.optional(text(60));
const PLACING: Shape<Placing> = fields({ before: systemName, after: systemName, replaces: systemName });
const REFUSAL = v.optional(text(400));
const colour = text(100);
const words = v.pipe(v.string(), v.maxLength(400, 'may have 400 characters at most'));
const spot = { x: between(-100, 100), y: between(-100, 100), colour };
const MARKS: Shape<Mark[]> = list(
  v.variant('shape', [
    fields({
      shape: v.picklist(['box', 'disc', 'ring']),
      ...spot,
      size: v.optional(between(0, 100)),
    }),
    fields({ shape: v.literal('text'), ...spot, text: words }),
    fields({ shape: v.literal('tint'), colour }),
    fields({
      shape: v.literal('hud'),
      text: words,
      gauge: v.optional(between(0, 1)),
      command: v.optional(v.looseObject({ type: words })),
    }),
  ]),
  0,
  MAX_MARKS,
);

export function partsFor<G, Phase extends string>(
  gameOf: (world: World) => G,
  { game, when, after }: GameRules,
): Parts<G, Phase> {
  return {
    system(name, phase, given, options = {}): System {
      const run = atOnce(`The system ${name}`, given);
      return {
        game,
        name,
        phase,
        ...checked(`The options of ${name}`, PLACING, options),
        setup: (world) =>
          world.shared(eventReaderOf).reading(() => when(world, phase) && run(world.shared(gameOf))),
      };
    },
    command(given, refuse): (world: World) => CommandHandler<Sent> {
      const run = atOnce('A command', given);
      const refusal = refuse === undefined ? undefined : atOnce("A command's refusal", refuse);
      return (world) => ({
        refusal: (command) =>
          checked('A refusal', REFUSAL, refusal?.(copyOf(world).shared(gameOf), command) || undefined),
        apply(command): void {
          run(world.shared(gameOf), command);
          after?.(world);
        },
      });
    },
    view(given): View {
      const draw = atOnce('A view', given);
      return { game, draw: (world) => checked('marks', MARKS, draw(world.shared(gameOf))) };
    },
  };
}
