import type { Element, Stat, Status } from '../definitions/basics.ts';
import type { Aura, Boon } from '../definitions/powers.ts';
import type { Place } from '../maps/maps.ts';

/** A hero or a monster, as it was known at the time: it may be gone by the time that the event is shown. */
export interface Who {
  readonly id: number;
  readonly name: string;
  readonly hero: boolean;
}

/** The working of one hit's damage. */
export interface DamageSum {
  readonly base: number;
  readonly roll: number;
  readonly strength: number;
  readonly multipliers: readonly number[];
  readonly bonuses: readonly number[];
  readonly physical: number;
  /** The physical part came to less than 1. */
  readonly isRaised?: true;
  readonly elements: readonly {
    readonly element: Element;
    readonly bonus: number;
    readonly factor: number;
  }[];
  /** What mods have added, which is in the total. */
  readonly byMods?: number;
  readonly total: number;
}

export type Passage = 'entrance' | 'stairs' | 'elevator' | 'chute' | 'teleporter' | 'camp' | 'magic';

/** Names of items may hold a `{spell}`. `hp` is what the target has left. */
export type TombsEvent =
  | { type: 'began' | 'leftTown' | 'returned' | 'regenerated' | 'spun' }
  | { type: 'dungeonAdded'; name: string }
  | { type: 'stepped'; to: Place; direction: number }
  | { type: 'arrived'; at: Place; by: Passage }
  | { type: 'wiped'; heroes: readonly string[]; where: string; gold: number }
  | {
      type: 'found';
      what: 'nothing' | 'secret' | 'hazard' | 'shortcut' | 'elevator' | 'darkness' | 'antiMagic';
    }
  | { type: 'reached'; what: 'key' | 'lever' | 'landmark'; name: string }
  | { type: 'told'; text: string }
  | { type: 'sprang' | 'disarmed'; trap: string }
  | { type: 'looted'; gold: number; items: readonly string[]; left: number }
  | { type: 'fetched'; heroes: readonly string[] }
  | { type: 'aura'; aura: Aura; lit: boolean }
  | { type: 'battleBegan'; surprised: 'party' | 'foes' | null }
  | { type: 'roundBegan'; round: number }
  | { type: 'retreatFailed' }
  | {
      type: 'battleEnded';
      result: 'won' | 'retreated' | 'lost';
      experience: number;
      gold: number;
      /** Those who are far behind, and what each of them earns instead. */
      apprentices?: { heroes: string[]; experience: number };
    }
  | { type: 'struck'; by: Who; target: Who; verb: string; sum: DamageSum; hp: number }
  | { type: 'missed'; by: Who; target: Who }
  | { type: 'cast'; by: Who; spell: string }
  | { type: 'used'; by: Who; item: string }
  | { type: 'unleashed'; by: Who; verb: string }
  /** `why` is a status, `antiMagic`, or `seen` for a failure to hide. */
  | { type: 'faltered'; by: Who; why: string }
  | { type: 'readied'; by: Who; warning: string }
  | { type: 'hid' | 'fled' | 'interrupted' | 'riposted'; by: Who }
  | { type: 'covered'; by: Who; target: Who }
  | { type: 'called'; by: Who; came: boolean }
  | { type: 'joined'; by: Who; count: number }
  | { type: 'transformed'; by: Who; text: string }
  | { type: 'robbed'; by: Who; gold: number }
  | { type: 'rose'; target: Who; hp: number }
  | { type: 'gifted'; target: Who; stat: Stat; amount: number }
  | { type: 'harmed'; target: Who; amount: number; element?: Element; hp: number }
  | { type: 'healed'; target: Who; amount: number; hp: number }
  | { type: 'afflicted' | 'recovered'; target: Who; status: Status }
  | { type: 'booned'; target: Who; boon: Boon; amount: number }
  | { type: 'resisted' | 'drained' | 'died' | 'sapped' | 'refreshed' | 'dispelled' | 'uncursed'; target: Who }
  | { type: 'recognised'; monsters: string }
  | { type: 'identified'; item: string }
  | { type: 'cursed' | 'equipped'; target: Who; item: string }
  | { type: 'revival'; target: Who; result: 'alive' | 'ashes' | 'gone' }
  | {
      type: 'levelled';
      target: Who;
      level: number;
      hp: number;
      stats: Partial<Record<Stat, number>>;
      spells: readonly string[];
    }
  | { type: 'rewarded'; gold: number; experience: number };
