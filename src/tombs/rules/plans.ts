// The queries that ask what a command would do. Each option comes with the `run` that would change the game, so the
// rules plan them with a `Game`. Planning itself only looks, so views get the same functions, without `run`.
import type { DeepReadonly } from '../../engine/index.ts';
import * as orders from './battle/orders.ts';
import type { TownPlace } from './definitions/town-places.ts';
import * as interactions from './exploring/interactions.ts';
import * as prompts from './prompts/prompts.ts';
import type { Game, ReadonlyGame } from './state/game.ts';

type Shown<T> = { readonly [K in keyof T]: K extends 'run' ? unknown : Shown<T[K]> };
type Query<Given extends unknown[], Answer> = (
  game: ReadonlyGame,
  ...given: { [I in keyof Given]: DeepReadonly<Given[I]> }
) => Shown<Answer>;

function asQuery<Given extends unknown[], Answer>(
  plan: (game: Game, ...given: Given) => Answer,
): Query<Given, Answer> {
  return plan as unknown as Query<Given, Answer>;
}

export const questionOf = asQuery(prompts.questionOf);
export const interactionsOf = asQuery(interactions.interactionsOf);
export const adapted = asQuery(orders.adapted);
export const defaultOrder = asQuery(orders.defaultOrder);
export const offersAt = asQuery(({ world }, { offers }: TownPlace) => offers(world));
