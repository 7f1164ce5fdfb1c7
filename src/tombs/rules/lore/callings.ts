import type { Alignment, School, Stats } from './basics.ts';

export interface Race {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** Before bonus points. */
  readonly stats: Readonly<Stats>;
}

/** Spell level 1 opens at hero level `from`, and each later one `pace` levels after the last. */
export interface Study {
  readonly from: number;
  readonly pace: number;
}

/** A character class. */
export interface Calling {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly requires: Readonly<Partial<Stats>>;
  readonly alignments: readonly Alignment[];
  readonly hitDie: number;
  /** Base attack power at level 1, and what each level adds to it and to accuracy. */
  readonly power: number;
  readonly prowess: number;
  /** Gains another swing every this many levels. */
  readonly swingEvery?: number;
  /** Multiplies the experience that each level takes. */
  readonly effort: number;
  readonly studies?: Readonly<Partial<Record<School, Study>>>;
  /** Added to the odds of hiding, and of finding and disarming traps. */
  readonly cunning?: number;
  /** Identifies items, for nothing. */
  readonly appraises?: true;
  /** A hit may kill outright. */
  readonly beheads?: true;
  /** The items that a recruit is issued. */
  readonly kit: readonly string[];
  /** The tint of its portraits. */
  readonly tint: string;
}
