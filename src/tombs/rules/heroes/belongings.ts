import type { DeepReadonly } from '../../../engine/index.ts';
import type { Item } from '../definitions/items.ts';
import type { Power } from '../definitions/powers.ts';
import { demand } from '../state/command.ts';
import type { Hero, Party, Pile, ReadonlyHero } from '../state/components.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import type { Belonging } from '../state/schemas.ts';
import { canGoOn, whoIs } from './condition.ts';

export const PACK_SIZE = 12;
/** Of a purse, and of the bank. */
export const MOST_GOLD = 999_999_999;

export function addGold(holder: Pick<Party, 'gold'>, gold: number): void {
  holder.gold = Math.min(MOST_GOLD, holder.gold + gold);
}

export function newBelonging(game: Game, item: string, known: boolean): Belonging {
  return { uid: game.nextSerial(), item, known, worn: false, used: 0 };
}

export function labelOf({ content }: ReadonlyGame, { item, known }: Belonging): string {
  const { title, vague } = content.items.get(item);
  return known ? title : `Unknown ${vague}`;
}

export function belongingOf(items: readonly Belonging[], uid: number): Belonging {
  const belonging = items.find((each) => each.uid === uid);
  demand(belonging, 'That item is not there.');
  return belonging;
}

export function isStuck({ content }: ReadonlyGame, { item, worn, lifted }: Belonging): boolean {
  return worn && !lifted && content.items.get(item).cursed === true;
}

/** A trophy, or a story's gift: no chest holds another, and the market never will. */
export function isIrreplaceable({ content }: Game, { item }: Belonging): boolean {
  const { depth, soldFrom } = content.items.get(item);
  return depth === 0 && soldFrom === undefined;
}

export function demandLoose(game: Game, belonging: Belonging): void {
  demand(!isStuck(game, belonging), 'A curse holds it on. The market can lift that.');
}

export function liftCurse(belonging: Belonging): void {
  Object.assign(belonging, { lifted: true, worn: false });
}

export function demandRoom(hero: Hero): void {
  demand(hero.items.length < PACK_SIZE, `${hero.name}'s pack is full.`);
}

/** Takes an item out of a list, no longer worn. */
export function takeOut(items: Belonging[], belonging: Belonging): Belonging {
  items.splice(items.indexOf(belonging), 1);
  belonging.worn = false;
  return belonging;
}

export function canWear(
  { content }: ReadonlyGame,
  { heroClass }: Pick<Hero, 'heroClass'>,
  { slot, classes }: Item,
): boolean {
  if (slot === undefined || classes === undefined) return slot !== undefined;
  const { wearsAs = heroClass } = content.classes.get(heroClass);
  return classes.includes(heroClass) || classes.includes(wearsAs);
}

/** What would have to come off for an item to be worn. */
export function displacedBy<H extends ReadonlyHero>(
  { content }: ReadonlyGame,
  hero: H,
  item: Item,
): H['items'] {
  return hero.items.filter((belonging) => {
    const other = content.items.get(belonging.item);
    const noHand = (item.twoHanded && other.slot === 'shield') || (other.twoHanded && item.slot === 'shield');
    return belonging.worn && (other.slot === item.slot || noHand);
  });
}

export function wear(game: Game, hero: Hero, belonging: Belonging): void {
  const item = game.content.items.get(belonging.item);
  for (const other of displacedBy(game, hero, item)) other.worn = false;
  belonging.worn = true;
  // Wearing a thing soon shows what it is. The risk of a curse is the price.
  if (!belonging.known) identify(game, belonging);
  if (isStuck(game, belonging)) game.emit({ type: 'cursed', target: whoIs(game, hero), item: item.title });
}

export function identify(game: Game, belonging: Belonging): void {
  belonging.known = true;
  game.emit({ type: 'identified', item: labelOf(game, belonging) });
}

export function powerOf({ content }: ReadonlyGame, { use }: Item): Power | undefined {
  return typeof use?.power === 'string' ? content.spells.get(use.power) : use?.power;
}

export function useUp(game: Game, hero: Hero, belonging: Belonging): void {
  belonging.used++;
  if (usesLeft(game, belonging) === 0 && !game.content.items.get(belonging.item).use?.recharges)
    takeOut(hero.items, belonging);
}

export function usesLeft({ content }: Game, { item, used }: Belonging): number {
  return Math.max(0, (content.items.get(item).use?.uses ?? 0) - used);
}

export function recharge({ content }: Game, hero: Hero): void {
  for (const belonging of hero.items)
    if (content.items.get(belonging.item).use?.recharges) belonging.used = 0;
}

/** Shares items out among the party's packs, and returns those that do not fit. */
export function stow(game: Game, items: readonly Belonging[]): Belonging[] {
  const bearers = game.members.filter(canGoOn);
  return items.filter((belonging) => {
    const [bearer] = bearers.toSorted((a, b) => a.items.length - b.items.length);
    if (!bearer || bearer.items.length >= PACK_SIZE) return true;
    bearer.items.push(belonging);
    return false;
  });
}

export function findPileHere(game: Game): Pile | undefined;
export function findPileHere(game: ReadonlyGame): DeepReadonly<Pile> | undefined;
export function findPileHere(game: ReadonlyGame): DeepReadonly<Pile> | undefined {
  const { dungeon, tile } = game.party;
  return game.piles.all().find((remains) => remains.dungeon === dungeon && remains.tile === tile);
}

export function pileHere(game: Game): Pile {
  return findPileHere(game) ?? game.piles.spawn({ dungeon: game.party.dungeon, tile: game.party.tile });
}

/** What does not fit is left on the party's tile. */
export function loot(game: Game, gold: number, items: readonly Belonging[]): void {
  addGold(game.party, gold);
  const left = stow(game, items);
  if (left.length > 0) pileHere(game).items.push(...left);
  game.emit({ type: 'looted', gold, items: items.map((item) => labelOf(game, item)), left: left.length });
}
