import type { GearSlot, Item } from '../../rules/definitions/items.ts';
import { item } from './item.ts';

type Details = Omit<Item, 'name' | 'title' | 'vague' | 'description' | 'price' | 'depth' | 'slot'> & {
  /** Left out, it follows from the depth and the slot. */
  readonly price?: number;
};

type Maker = (title: string, vague: string, depth: number, description: string, details: Details) => Item;

/** Set so that a party can afford about two thirds of the upgrades that each level brings to the market. */
const PRICE_AT_DEPTH_ONE = 120;
const STEEPNESS = 1.5;
const CURSED_SHARE = 0.25;

function gear(slot: GearSlot, share: number): Maker {
  return (title, vague, depth, description, { price, ...details }) => {
    const worth = PRICE_AT_DEPTH_ONE * depth ** STEEPNESS * share * (details.cursed ? CURSED_SHARE : 1);
    return item(title, vague, depth, price ?? 10 * Math.round(worth / 10), description, { slot, ...details });
  };
}

export const weapon = gear('weapon', 1);
export const armour = gear('armour', 1);
export const shield = gear('shield', 0.5);
export const helm = gear('helm', 0.5);
export const gloves = gear('gloves', 0.5);
export const charm = gear('charm', 0.5);
