import { labelOf } from '../../rules/heroes/belongings.ts';
import type { Stat } from '../../rules/lore/basics.ts';
import type { Hero } from '../../rules/state/components.ts';
import type { Game } from '../../rules/state/game.ts';
import type { Belonging } from '../../rules/state/schemas.ts';
import { withSpellNames } from '../widgets/naming.ts';

export const STAT_MARKS: Readonly<Record<Stat, string>> = {
  strength: 'STR',
  intellect: 'INT',
  piety: 'PIE',
  vitality: 'VIT',
  agility: 'AGI',
  luck: 'LUK',
};

const LIST = new Intl.ListFormat('en-GB');

/** "Ada, Bran and Cor". */
export function listed(words: readonly string[]): string {
  return LIST.format(words);
}

export function namesOf(heroes: readonly Hero[]): string {
  return listed(heroes.map(({ name }) => name));
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function counted(amount: number, one: string, several: string = `${one}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? one : several}`;
}

export function itemName(game: Game, belonging: Belonging): string {
  return withSpellNames(game, labelOf(game, belonging));
}

/** "Level 3 Dwarf Fighter". The hall may name a race or class of a mod that is no longer loaded. */
export function rankOf(
  { lore }: Game,
  { level, race, calling }: Pick<Hero, 'level' | 'race' | 'calling'>,
): string {
  return `Level ${level} ${lore.races.find(race)?.title ?? race} ${lore.callings.find(calling)?.title ?? calling}`;
}
