import type { Look } from '../sights.ts';
import type { Element, Factors, Roll, Status } from './basics.ts';
import type { Effect, Power } from './powers.ts';

export interface Attack {
  /** As in "The rat bites Ada". */
  readonly verb: string;
  readonly roll: Roll;
  readonly elements?: Readonly<Partial<Record<Element, number>>>;
  /** What a hit also does, such as `inflict` or `drain`. */
  readonly effects?: readonly Effect[];
}

/** Tried in order each round, each with its percentage chance, before the monster falls back on its attacks. */
export type Ability = { readonly chance: number } & (
  | { readonly type: 'spell'; readonly spell: string }
  /** `verb` is as in "The drake breathes fire". Silence does not stop it. */
  | { readonly type: 'power'; readonly verb: string; readonly power: Power }
  /** Another of its kind may join its group. */
  | { readonly type: 'call' }
  /** Only when it is at half its HP or less. */
  | { readonly type: 'flee' }
);

export interface MonsterKind {
  /** Its id, which saves hold. */
  readonly name: string;
  /** One and several, in lower case unless it is a proper name. */
  readonly title: readonly [string, string];
  /** The same, until it is identified: "small humanoid". */
  readonly vague: readonly [string, string];
  readonly description: string;
  readonly look: Look;
  /** Sets its accuracy, its experience, its gold, and its cost in an encounter's budget. */
  readonly level: number;
  /** The first and last depths at which it wanders. */
  readonly depths: readonly [number, number];
  /** The most in one group, up to 9. */
  readonly pack: number;
  readonly hp: Roll;
  readonly armour: number;
  readonly agility: number;
  /** It makes them all, each round. */
  readonly attacks: readonly Attack[];
  readonly abilities?: readonly Ability[];
  /** It strikes from a far group, and at the back row. */
  readonly reach?: true;
  /** HP regained each round. */
  readonly regenerates?: number;
  readonly factors?: Factors;
  readonly immune?: readonly Status[];
  readonly undead?: true;
  /** The percentage of wandering encounters led by it that are friendly. */
  readonly friendly?: number;
  /** It never wanders: it waits on level 9 with these groups, and cannot be slain outright. */
  readonly boss?: { readonly escort: readonly Band[]; readonly ending: string };
}

export interface Band {
  readonly monster: string;
  readonly count: number;
}
