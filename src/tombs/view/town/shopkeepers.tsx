import type { JSX } from 'preact';
import { seedFrom } from '../../../engine/index.ts';
import { ANY_SHOPKEEPER, SHOPKEEPERS } from '../../content/townsfolk.ts';
import type { Game, TownPlace } from '../../rules/view.ts';
import { lookOf, type Person, Portrait } from '../art/index.ts';

export interface Shopkeeper {
  readonly name: string;
  readonly look: Required<Person>;
  readonly sayings: readonly string[];
}

export type BuildingName = keyof typeof SHOPKEEPERS;

/** For a building that a mod adds. Its name decides the face. */
export function shopkeeperOf({ name, description }: TownPlace): Shopkeeper {
  const portrait = (seedFrom(name) >>> 0) % 12;
  return { name: 'The keeper', look: { ...ANY_SHOPKEEPER, portrait }, sayings: [description] };
}

export function ShopkeeperPortrait({ game, at }: { game: Game; at: BuildingName }): JSX.Element {
  return <Portrait look={lookOf(game, SHOPKEEPERS[at].look)} size={40} />;
}
