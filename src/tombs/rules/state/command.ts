import * as v from 'valibot';
import type { CommandHandler, World } from '../../../engine/index.ts';
import type { Hero } from './components.ts';
import { type Game, gameOf } from './game.ts';
import type { Mode } from './schemas.ts';

/** Not an Error: it never leaves this file, and a stack trace for each would slow every screen and bot. */
class Refusal {
  constructor(readonly message: string) {}
}

/** Refuses the command that is being planned, unless something holds. */
export function demand(holds: unknown, reason: string): asserts holds {
  if (!holds) throw new Refusal(reason);
}

/** The reason that a check gives, if it refuses. */
export function refusalOf(check: () => unknown): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

const WHERE: Readonly<Record<Mode, string>> = {
  title: 'before a game has begun',
  town: 'in town',
  exploring: 'while exploring',
  camp: 'in camp',
  event: 'until this is answered',
  battle: 'in a battle',
};

export interface Rule<Fields> {
  (world: World): CommandHandler<never>;
  /** Only carries the type. */
  readonly fields?: Fields;
}

/** Every command of a table of rules, as `{ type: 'buy', hero, item }`. */
export type CommandOf<Rules extends Record<string, Rule<unknown>>> = {
  [T in keyof Rules]: { readonly type: T } & NonNullable<Rules[T]['fields']>;
}[keyof Rules];

/**
 * Defines a command. `plan` only looks, and refuses with `demand`; the function that it returns makes the change.
 * So a refused command cannot have changed anything.
 */
export function command<const E extends v.ObjectEntries>(
  modes: readonly Mode[],
  entries: E,
  plan: (game: Game, fields: v.InferOutput<v.ObjectSchema<E, undefined>>) => () => void,
): Rule<v.InferInput<v.ObjectSchema<E, undefined>>> {
  const schema = v.object(entries);
  return (world) => {
    const game = world.shared(gameOf);
    const planned = (given: unknown): (() => void) => {
      const { mode } = game.scene;
      const advice = mode === 'exploring' && modes.includes('camp') ? ' Make camp first.' : '';
      demand(modes.includes(mode), `That cannot be done ${WHERE[mode]}.${advice}`);
      const parsed = v.safeParse(schema, given);
      demand(parsed.success, `That command is not valid: ${parsed.issues?.[0].message}`);
      return plan(game, parsed.output);
    };
    // The engine asks for a refusal just before it applies a command, so that plan is the one to carry out.
    let accepted: (() => void) | undefined;
    return {
      refusal: (given) =>
        refusalOf(() => {
          accepted = planned(given);
        }),
      apply(): void {
        accepted?.();
        game.run('settle');
      },
    };
  };
}

export function memberOf(game: Game, id: number | undefined): Hero {
  const hero = game.members.find((member) => member.id === id);
  demand(hero, 'Choose someone in the party.');
  return hero;
}

export function demandGold({ party }: Game, price: number): void {
  demand(
    party.gold >= price,
    `That costs ${price.toLocaleString('en')} gold, and the purse holds ${party.gold.toLocaleString('en')}.`,
  );
}

/** Text from a player, on one line. */
export function tidyText(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** An emoji is one character, though it is two of a string's length. A vast text is refused without counting. */
export function isWithin(text: string, characters: number): boolean {
  return text.length <= characters * 2 && [...text].length <= characters;
}
