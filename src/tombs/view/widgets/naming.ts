import { settings } from '../../../ui/index.ts';
import type { Game } from '../../rules/state/game.ts';

/** By the player's setting. A component that calls this is drawn again when that changes. */
export function spellName({ lore }: Game, name: string): string {
  return lore.spells.find(name)?.[settings.value.spellNames] ?? name;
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
