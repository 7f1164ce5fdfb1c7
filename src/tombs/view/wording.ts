import { settings } from '../../ui/index.ts';
import type { Belonging, Game, Hero, Quest, Stat } from '../rules/view.ts';
import { labelOf, placeOf, SIZE } from '../rules/view.ts';

export const STAT_LABELS: Readonly<Record<Stat, string>> = {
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

/** By the player's setting. A component that calls this is drawn again when that changes. */
export function spellName({ content }: Game, name: string): string {
  return content.spells.find(name)?.[settings.value.spellNames] ?? name;
}

/** Fills in each `{spell}` in the game's own text. Never pass it a player's text. */
export function withSpellNames(game: Game, text: string): string {
  return text.replace(/\{([\w-]+)\}/g, (_, name) => spellName(game, name));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function goldText(gold: number): string {
  return `${gold.toLocaleString('en')} gold`;
}

export function itemName(game: Game, belonging: Belonging): string {
  return withSpellNames(game, labelOf(game, belonging));
}

/** "Level 3 Dwarf Fighter". The hall may name a race or class of a mod that is no longer loaded. */
export function rankOf(
  { content }: Game,
  { level, race, heroClass }: Pick<Hero, 'level' | 'race' | 'heroClass'>,
): string {
  return `Level ${level} ${content.races.find(race)?.title ?? race} ${content.classes.find(heroClass)?.title ?? heroClass}`;
}

/** What a quest asks for, in a few words. */
export function questTitle({ content }: Game, { kind, goal, depth, monster = '', stray }: Quest): string {
  const [one, several] = content.monsters.find(monster)?.title ?? [monster, monster];
  return {
    hunt: `Slay ${counted(goal, one, several)}`,
    delve: `Go down to level ${depth}`,
    survey: `Map ${goal} tiles of level ${depth}`,
    lair: `Clear the lair on level ${depth}`,
    rescue: `Bring ${stray} home from level ${depth}`,
  }[kind];
}

const REGIONS = [
  ['north-west', 'north', 'north-east'],
  ['west', 'middle', 'east'],
  ['south-west', 'south', 'south-east'],
];

/** "in the north-east of level 3". */
export function roughlyWhere(tile: number): string {
  const { depth, x, y } = placeOf(tile);
  const third = (along: number): number => Math.floor((along * 3) / SIZE);
  return `in the ${REGIONS[third(y)][third(x)]} of level ${depth}`;
}
