import type { Item } from '../../rules/definitions/items.ts';
import type { Power } from '../../rules/definitions/powers.ts';

type Details = Omit<Item, 'name' | 'title' | 'vague' | 'description' | 'price' | 'depth'> & {
  readonly name?: string;
};

/** An item is named for its title, unless its details say otherwise: "Long Sword" is `long-sword`. */
export function item(
  title: string,
  vague: string,
  depth: number,
  price: number,
  description: string,
  details: Details = {},
): Item {
  const name = title.toLowerCase().replace(/['{}]/g, '').replaceAll(' ', '-');
  return { name, title, vague, depth, price, description, ...details };
}

/** The classes that can wear each weight of gear. */
export const KNIGHTS = ['fighter', 'samurai', 'lord'];
export const WARRIORS = [...KNIGHTS, 'ninja'];
export const MAILED = [...WARRIORS, 'priest'];
export const BLADED = [...WARRIORS, 'thief'];
export const CLUBBED = [...MAILED, 'bishop'];
export const ALL_BUT_MAGES = [...CLUBBED, 'thief'];
export const SCHOLARS = ['mage', 'priest', 'bishop'];
export const ROGUES = ['thief', 'ninja'];

/** The details of something that is used up, and that the market may stock. */
export const used = (
  power: Power | string,
  uses: number = 1,
  soldFrom?: number,
): Pick<Item, 'use' | 'soldFrom'> => ({
  use: { power, uses },
  ...(soldFrom !== undefined && { soldFrom }),
});

/** The details of something that a night at the inn makes ready again. */
export const daily = (power: Power | string, uses: number = 1): Pick<Item, 'use'> => ({
  use: { power, uses, recharges: true },
});
