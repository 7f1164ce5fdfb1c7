import type { Element, Status } from './basics.ts';
import type { Effect } from './powers.ts';

/** Something that a hero or a monster can suffer from: what it stops, what it does, how it ends and how it is shown. */
export interface StatusKind {
  /** Its id, and its adjective: "Ada is chilled". */
  readonly name: Status;
  /** "chill" */
  readonly noun: string;
  /**
   * `actions`: they lose their turns, and every blow at them lands. `everything`: the same, and they count as
   * fallen, so a party of such heroes is wiped.
   */
  readonly stops?: 'spells' | 'actions' | 'everything';
  /** The percentage chance that it costs a turn. */
  readonly falters?: number;
  readonly accuracy?: number;
  readonly armour?: number;
  /** It takes a twentieth of full HP after each round, and 1 HP every fourth step, as this element. */
  readonly hurts?: Element;
  /** What else it does after each round. */
  readonly eachRound?: readonly Effect[];
  /** It stops a monster that is winding up. */
  readonly interrupts?: true;
  /** Nothing but a cure has any effect on such a hero. It kills a monster, and a boss is immune. */
  readonly petrifies?: true;
  /** On a hero it ends with the battle, on the way home, or only with a cure. */
  readonly lasts: 'battle' | 'trip' | 'until cured';
  /** The percentage chance, each round, of shaking it off. A hero can do so only if it lasts for the battle. */
  readonly recovery?: number;
  /** The percentage chance that being hurt ends it. */
  readonly brokenByHarm?: number;
  /** The Temple's price for each level. Left out, it is 10. */
  readonly fee?: number;
  /** To follow a name, or "cannot be", where the plain words will not do. */
  readonly words?: { readonly falters?: string; readonly recovers?: string; readonly inflicted?: string };
  readonly look: {
    /** Of its badge. */
    readonly colour: string;
    /** An SVG path, drawn in lines within 8 units of the origin. */
    readonly glyph: string;
    /** A wash over a monster that has it, with its alpha. */
    readonly wash?: string;
    readonly pose?: 'slumped' | 'cowering';
  };
}
