import type { Element, Factors, Family, Roll, Stats, Status } from './basics.ts';
import type { Effect, Power } from './powers.ts';

/** A hero wears one item in each. */
export const GEAR_SLOTS = ['weapon', 'shield', 'armour', 'helm', 'gloves', 'charm'] as const;
export type GearSlot = (typeof GEAR_SLOTS)[number];

/** What an item does while it is worn. */
export interface Modifiers {
  /** "+1 STR". */
  readonly stats?: Readonly<Partial<Stats>>;
  /** "1.2× AP". */
  readonly multiplier?: number;
  /** "+10 damage per hit". */
  readonly damage?: number;
  /** "+5 fire damage". */
  readonly elements?: Readonly<Partial<Record<Element, number>>>;
  /** Each point takes 4 from the percentage of blows that land. */
  readonly armour?: number;
  readonly accuracy?: number;
  readonly factors?: Factors;
  readonly immune?: readonly Status[];
  /** More blows each round. */
  readonly swings?: number;
  /** A percentage added to the damage and the healing of spells. */
  readonly potency?: number;
  /** Added to the odds of hiding, and of finding and disarming traps. */
  readonly cunning?: number;
  /** HP gained each round and every fourth step. A negative amount saps, but never kills. */
  readonly regenerates?: number;
  /** 1.5× AP against this family of monsters. */
  readonly bane?: Family;
  /** What each hit also does to a monster. */
  readonly onHit?: readonly Effect[];
}

export interface Item extends Modifiers {
  /** Its id, which saves hold. */
  readonly name: string;
  readonly title: string;
  /** What it is called until it is identified: "sword". */
  readonly vague: string;
  readonly description: string;
  /** The market's price. It buys for half. */
  readonly price: number;
  /** Chests hold it from about this depth on, and 0 keeps it out of them. */
  readonly depth: number;
  /** The market stocks it once a party has reached this depth: from the start, if 0. Left out, never. */
  readonly soldFrom?: number;
  /** Left out for something that is not worn. */
  readonly slot?: GearSlot;
  /** The classes that can wear it. Left out, all can. */
  readonly classes?: readonly string[];
  /** A weapon's roll. */
  readonly roll?: Roll;
  /** `reach` strikes from the back row. A `missile` does that, and strikes the far groups too. */
  readonly range?: 'reach' | 'missile';
  /** It leaves no hand for a shield. */
  readonly twoHanded?: true;
  /** Once worn, it cannot be taken off until the market or a spell lifts the curse. */
  readonly cursed?: true;
  /** A thing with a name and a past, which only a boss or a story gives. */
  readonly artefact?: true;
  /**
   * What using it does: a power of its own, or a spell by name. It is gone after `uses` times,
   * unless it `recharges`, at the inn. An item with a `slot` works only while it is worn.
   */
  readonly use?: { readonly power: Power | string; readonly uses: number; readonly recharges?: true };
}
