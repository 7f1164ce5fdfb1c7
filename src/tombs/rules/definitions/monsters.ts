import type { Look } from './appearance.ts';
import type { Element, Factors, Family, Roll, Status } from './basics.ts';
import type { Effect, Power } from './powers.ts';

export interface Attack {
  /** As in "The rat bites Ada". */
  readonly verb: string;
  readonly roll: Roll;
  readonly elements?: Readonly<Partial<Record<Element, number>>>;
  /** What a hit also does, such as `inflict` or `drain`. */
  readonly effects?: readonly Effect[];
  /** The monster gains the HP that it takes. */
  readonly leeches?: true;
}

/** Tried in order each round, each with its percentage chance, before the monster falls back on its attacks. */
export type Ability = {
  readonly chance: number;
  /** Only in the first round, at half its HP or less, or as the last of its group. */
  readonly when?: 'opening' | 'hurt' | 'alone';
} & (
  | { readonly type: 'spell'; readonly spell: string }
  /**
   * `verb` is as in "The drake breathes fire". Silence does not stop it. With a `warning`, such as "draws a deep
   * breath", it comes a round later, unless the monster first gets a status that `interrupts`.
   */
  | { readonly type: 'power'; readonly verb: string; readonly power: Power; readonly warning?: string }
  /** Another may come: of its own kind, unless one is named. */
  | { readonly type: 'call'; readonly monster?: string }
  /** Only when it is at half its HP or less, has stolen something, or `when` says otherwise. */
  | { readonly type: 'flee' }
);

/** How a monster fights. A phase can replace any of it. */
interface Tactics {
  readonly look: Look;
  readonly armour: number;
  readonly agility: number;
  /** It makes them all, each round. */
  readonly attacks: readonly Attack[];
  readonly abilities?: readonly Ability[];
  /** It strikes from a far group, and at the back row. */
  readonly reach?: true;
  /** Of those whom it can strike, it picks the one with the fewest HP, or one who knows spells. */
  readonly preys?: 'weakest' | 'casters';
  readonly factors?: Factors;
}

export interface Phase extends Partial<Tactics> {
  /** It begins at this percentage of full HP. */
  readonly below: number;
  /** What the party sees, in whole sentences. */
  readonly text: string;
  readonly summons?: readonly Band[];
}

export interface Boss {
  /** A guardian holds the stairs down from this level. Without it, the monster waits on level 9. */
  readonly guards?: number;
  readonly escort: readonly Band[];
  readonly greeting: string;
  readonly ending: string;
  /** An item that it always leaves. */
  readonly trophy?: string;
}

/** It may also have a field for each of its traits: see `Trait`. */
export interface MonsterKind extends Tactics {
  /** Its id, which saves hold. */
  readonly name: string;
  /** One and several, in lower case unless it is a proper name. */
  readonly title: readonly [string, string];
  /** The same, until it is identified: "small humanoid". */
  readonly vague: readonly [string, string];
  readonly description: string;
  readonly family: Family;
  /** Sets its accuracy, its experience and its gold. */
  readonly level: number;
  /** How many ordinary monsters of its level it counts as, in an encounter's budget and in its rewards. */
  readonly weight: number;
  /** The first and last depths at which it wanders. */
  readonly depths: readonly [number, number];
  /** The most in one group, up to 9. */
  readonly pack: number;
  readonly hp: Roll;
  readonly immune?: readonly Status[];
  /** The percentage of wandering encounters led by it that are friendly. */
  readonly friendly?: number;
  /** An encounter that it leads often takes the party by surprise. */
  readonly ambushes?: true;
  /** Multiplies its gold. */
  readonly hoards?: number;
  /** In falling order of `below`. Each builds on those before it. */
  readonly phases?: readonly Phase[];
  /** It never wanders, and cannot be slain outright. */
  readonly boss?: Boss;
}

export interface Band {
  readonly monster: string;
  readonly count: number;
}
