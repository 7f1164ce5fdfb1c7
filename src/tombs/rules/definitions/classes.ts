import type { Alignment, School, Stats } from './basics.ts';
import type { Power } from './powers.ts';

export interface Race {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** Before bonus points. */
  readonly stats: Readonly<Stats>;
  readonly face?: Partial<Face>;
}

/** What the portraits of a race have in common. */
export interface Face {
  /** Of the face and of the nose, where 1 is usual. */
  readonly width: number;
  readonly nose: number;
  /** How far the tips of the ears stand out, and how far a beard hangs. A portrait is 512 across. */
  readonly ears: number;
  readonly beardLength: number;
  /** The share of men who have a beard. */
  readonly beards: number;
  readonly hairStyle?: 'long' | 'curly';
  readonly isRosy?: true;
  readonly hasHornedHelms?: true;
}

export const CLOTHES = ['robe', 'vestments', 'plate', 'leathers'] as const;
export const HATS = ['helm', 'hood', 'pointedHat', 'circlet', 'mitre', 'kabuto', 'coronet', 'mask'] as const;

/** Spell level 1 opens at hero level `from`, and each later one `pace` levels after the last. */
interface Study {
  readonly from: number;
  readonly pace: number;
}

/** What a class can do once in each battle. Its damage and healing are multiplied by half the hero's level. */
export interface Feat extends Power {
  readonly title: string;
  /** As in "Ada sweeps the line". */
  readonly verb: string;
  readonly description: string;
  /** The level at which it is learnt. */
  readonly from: number;
  /** It strikes each target with the hero's weapon, at this many times the attack power. */
  readonly blow?: number;
}

/** A character class. */
export interface HeroClass {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly requires: Readonly<Partial<Stats>>;
  readonly alignments: readonly Alignment[];
  readonly hitDie: number;
  /** Base attack power at level 1, and what each level adds to it and to accuracy. */
  readonly power: number;
  readonly combatGrowth: number;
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
  /** A kill earns another swing. */
  readonly cleaves?: true;
  /** Multiplies the attack power of a blow from hiding. Left out, it is 2. */
  readonly ambush?: number;
  /** Begins each battle hidden, unless the party is surprised. */
  readonly lurks?: true;
  /** Acts before any monster. */
  readonly swift?: true;
  /** The percentage chance of striking back at a monster that misses. */
  readonly ripostes?: number;
  /** Takes the blows that are aimed at a friend who is down to a third of their HP. */
  readonly covers?: true;
  /** The percentage that each level adds to the damage and the healing of spells. */
  readonly potency?: number;
  readonly feat?: Feat;
  /** It can wear what this other class can, as well as what names it. */
  readonly wearsAs?: string;
  /** The items that a recruit is issued. */
  readonly kit: readonly string[];
  /** These three are for its portraits. With no `clothes`, it has those of the class that it `wearsAs`. */
  readonly tint: string;
  readonly clothes?: (typeof CLOTHES)[number];
  readonly hat?: (typeof HATS)[number];
}
