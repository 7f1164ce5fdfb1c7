// The events of a dungeon. They are called stories here, to tell them from the engine's events.
import type { Theme } from '../maps/maps.ts';
import type { Stat } from './basics.ts';
import type { Band } from './monsters.ts';
import type { Effect, Fate } from './powers.ts';

/** Flags belong to one dungeon. `class` and `holding` are met by any member who can act. */
export type Condition =
  | { readonly type: 'flag' | 'noFlag'; readonly flag: string }
  | { readonly type: 'holding'; readonly item: string }
  | { readonly type: 'class'; readonly classes: readonly string[] }
  | { readonly type: 'gold'; readonly gold: number };

export type StoryOutcome =
  /** `$who` stands for the member who made the check, or else the leader. */
  | { readonly type: 'say'; readonly text: string }
  /**
   * The best member tries. Against a stat the odds are 50% at `difficulty`, and 5 more or less for each point.
   * A member of one of `classes` adds 30.
   */
  | {
      readonly type: 'check';
      readonly stat: Stat;
      readonly difficulty: number;
      readonly classes?: readonly string[];
      readonly pass: readonly StoryOutcome[];
      readonly fail: readonly StoryOutcome[];
    }
  /** Negative gold is a payment: guard it with a `gold` condition. Gains, like experience, grow with the tier. */
  | { readonly type: 'gold'; readonly gold: number }
  | { readonly type: 'give' | 'take'; readonly item: string }
  /** For each member who can act. */
  | { readonly type: 'experience'; readonly points: number }
  /** `one` falls on `$who`. */
  | ({ readonly type: 'fate' } & Fate)
  | { readonly type: 'flag'; readonly flag: string }
  /** Opens the nearest secret door that is not yet found, and marks it on the map. */
  | { readonly type: 'door' }
  /** `trodden` is a tile of this level where a party has stood. */
  | { readonly type: 'teleport'; readonly to: 'entrance' | 'trodden' }
  /** These two come last in their list. With no bands, a fight is drawn for the level. Winning it sets `flag`. */
  | { readonly type: 'fight'; readonly bands?: readonly Band[]; readonly flag?: string }
  | { readonly type: 'chest' };

export interface Choice {
  readonly label: string;
  /** Unmet, the choice is shown disabled, with the reason. Every story needs one choice with no conditions. */
  readonly conditions?: readonly Condition[];
  /** With none, the party walks away, and can come back to the story. */
  readonly outcomes: readonly StoryOutcome[];
}

export interface Story {
  readonly name: string;
  readonly title: string;
  /** It is a chapter of this tale: every dungeon with the tale has it, and no other does. */
  readonly tale?: string;
  /** The first and last depths at which it may be placed. A dungeon has each story once at most. */
  readonly depths: readonly [number, number];
  /**
   * `enter`: stepping onto its tile. `face`: facing that way on it, where the text should hint at the way.
   * `search`: searching on it or beside it. `lever`: pulling the lever that stands on it.
   */
  readonly trigger:
    | { readonly on: 'enter' | 'search' | 'lever' }
    | { readonly on: 'face'; readonly facing: 'N' | 'E' | 'S' | 'W'; readonly hint: string };
  /** Until they are met, nothing happens. An item that must be held goes here. */
  readonly conditions?: readonly Condition[];
  readonly repeatable?: true;
  readonly text: string;
  readonly choices: readonly Choice[];
}

/** What one dungeon is about. Its chapters are the stories that name it, and they speak to it through flags. */
export interface Tale {
  readonly name: string;
  readonly title: string;
  /** A dungeon takes one of the tales of its theme. */
  readonly theme: Theme;
  readonly boss: string;
  /** What the town says of the place. */
  readonly rumour: string;
  /** What the journal says once each flag is set. */
  readonly notes: readonly { readonly flag: string; readonly text: string }[];
  /** What each flag does as the last battle begins, to the whole party or to the boss. */
  readonly reckonings: readonly {
    readonly flag: string;
    readonly text: string;
    readonly on: 'party' | 'boss';
    readonly effects: readonly Effect[];
  }[];
  /** The first whose flag is set follows the boss's own ending. The last has no flag. */
  readonly endings: readonly { readonly flag?: string; readonly text: string }[];
}
