import type { World } from '../../../engine/index.ts';

export interface Offer {
  readonly label: string;
  readonly hint?: string;
  /** Taken from the purse. An offer that cannot be paid for is refused. */
  readonly price?: number;
  /** Why else it cannot be had now, if it cannot. */
  readonly refusal?: string;
  readonly run: () => void;
}

/** A place in town that a plugin adds: a keeper's words, and a list of things to do. */
export interface Establishment {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** It must not change the world. */
  readonly offers: (world: World) => readonly Offer[];
}
