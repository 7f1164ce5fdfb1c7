import type { World } from '../../../engine/index.ts';

/** What an offer says of itself. */
export interface OfferTerms {
  readonly label: string;
  readonly hint?: string;
  /** Taken from the purse. An offer that cannot be paid for is refused. */
  readonly price?: number;
  /** Why else it cannot be had now, if it cannot. */
  readonly refusal?: string;
}

/** A place in town that a plugin adds: a keeper's words, and a list of things to do. */
export interface TownPlace {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** It changes nothing. */
  readonly offers: (world: World) => readonly OfferTerms[];
  /** What an offer does. Ask before it is paid for, while the offers are still as they were shown. */
  readonly deed: (world: World, offer: number) => () => void;
}
