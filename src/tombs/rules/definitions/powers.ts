import type { Element, Family, Roll, School, Stat, Status } from './basics.ts';

/**
 * `might` is damage added to each hit, `haste` is more blows each round, and `vigour` is HP regained each round.
 * Each point of `ward` takes a tenth from the damage of spells and breath.
 */
export const BOONS = ['armour', 'accuracy', 'might', 'haste', 'ward', 'vigour'] as const;
export type Boon = (typeof BOONS)[number];

/**
 * What can last on a party for some steps: `light` sees further, `shield` adds 2 armour, `levitation` passes
 * over pits and chutes, `insight` names every monster, `stealth` halves the growth of danger, `vigilance` puts every patrol
 * on the map and prevents surprise, and `mending` gives everyone 2 HP every fourth step.
 */
export const AURAS = ['light', 'shield', 'levitation', 'insight', 'stealth', 'vigilance', 'mending'] as const;
export type Aura = (typeof AURAS)[number];

/** One thing that a spell, an item, a monster, a trap or an event can do. A `chance` is a percentage. */
export type Effect =
  | { readonly type: 'damage'; readonly roll: Roll; readonly element?: Element }
  | { readonly type: 'heal'; readonly roll: Roll | 'all' }
  /** One that `isTotal` cures any other status too. */
  | { readonly type: 'cure'; readonly statuses: readonly Status[]; readonly isTotal?: true }
  | { readonly type: 'inflict'; readonly status: Status; readonly chance: number }
  /** Lasts for the battle. A negative amount is a curse on a foe. */
  | { readonly type: 'boon'; readonly boon: Boon; readonly amount: number }
  | { readonly type: 'slay'; readonly chance: number; readonly only?: Family }
  /** Takes a level from a hero. */
  | { readonly type: 'drain'; readonly chance: number }
  /** Takes a hero's highest spell slot. */
  | { readonly type: 'sap'; readonly chance: number }
  /** A monster takes gold from the purse, and drops it again if it is slain. */
  | { readonly type: 'steal'; readonly chance: number }
  /** Ends every boon that helps its target. */
  | { readonly type: 'dispel' }
  /** Gives a hero back one slot of each spell level up to this one. */
  | { readonly type: 'refresh'; readonly level: number }
  /** Changes one of a hero's stats for good. */
  | { readonly type: 'gift'; readonly stat: Stat; readonly amount: number }
  /** The first names all that a hero carries, and the second lifts the curses from what they wear. */
  | { readonly type: 'identify' | 'uncurse' }
  /** The party leaves the battle, without fail. */
  | { readonly type: 'escape' }
  /** At the Temple's odds. Without `ashes` it works on the dead only; without `whole` it gives 1 HP. */
  | { readonly type: 'revive'; readonly ashes?: true; readonly whole?: true }
  | { readonly type: 'aura'; readonly aura: Aura; readonly steps: number }
  /** Maps the tiles around the party, with their secret doors and hazards. */
  | { readonly type: 'reveal'; readonly radius: number }
  /** Takes the party to town. */
  | { readonly type: 'recall' }
  /** Tells for certain whether a chest is trapped. It is offered at a chest, and nowhere else. */
  | { readonly type: 'findTraps' };

/**
 * Whom a power reaches, from its user's side. For a monster, `ally` is the most hurt monster, `party` is its own
 * group, `foe` is one hero, `group` is the front row and `foes` is every hero.
 * `aura`, `reveal`, `recall`, `escape` and `findTraps` go with `self`.
 */
export type Target = 'self' | 'ally' | 'party' | 'foe' | 'group' | 'foes';

export interface Power {
  readonly target: Target;
  readonly effects: readonly Effect[];
}

export interface Spell extends Power {
  /** Its id: the classic name in lower case. In any text, `{dios}` stands for that spell's name. */
  readonly name: string;
  readonly classic: string;
  readonly english: string;
  readonly school: School;
  /** From 1 to 9. */
  readonly level: number;
  readonly description: string;
}

export type Occasion = 'battle' | 'camp' | 'chest';

export function suits({ target, effects }: Power, occasion: Occasion): boolean {
  const has = (...types: Effect['type'][]): boolean => effects.some(({ type }) => types.includes(type));
  if (has('findTraps')) return occasion === 'chest';
  if (has('revive', 'reveal', 'recall', 'gift', 'identify', 'uncurse')) return occasion === 'camp';
  if (has('boon', 'escape') || isHostile(target)) return occasion === 'battle';
  return occasion !== 'chest';
}

export function isHostile(target: Target): boolean {
  return target === 'foe' || target === 'group' || target === 'foes';
}

/** Something that befalls one member of the party, or all of them. */
export interface Fate {
  readonly on: 'one' | 'all';
  readonly effects: readonly Effect[];
}

/** Its damage is multiplied by half the monsters' level. An `alarm` brings monsters once the chest is empty. */
export interface Trap extends Fate {
  readonly name: string;
  readonly fromDepth: number;
  readonly alarm?: true;
}
