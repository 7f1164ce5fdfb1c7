// What the party carries, but nobody would use.
import { gainsByRow } from '../camp/equipping.ts';
import type { Item } from '../definitions/items.ts';
import type { Condition, Story, StoryOutcome } from '../definitions/stories.ts';
import type { ReadonlyHero } from '../state/components.ts';
import type { ReadonlyGame } from '../state/game.ts';
import type { Belonging } from '../state/schemas.ts';
import { resaleOf } from './market.ts';
import { patientsOf } from './temple.ts';

export interface Holding {
  readonly hero: ReadonlyHero;
  readonly belonging: Readonly<Belonging>;
}

/** Everything in the party's packs. */
export function holdingsOf(game: ReadonlyGame): Holding[] {
  return game.members.flatMap((hero) => hero.items.map((belonging) => ({ hero, belonging })));
}

function itemsAskedBy(part: Condition | StoryOutcome): string[] {
  if (part.type === 'check') return [...part.pass, ...part.fail].flatMap(itemsAskedBy);
  return part.type === 'holding' || part.type === 'take' ? [part.item] : [];
}

function partsOf({ conditions = [], choices }: Story): (Condition | StoryOutcome)[] {
  return [...conditions, ...choices.flatMap((choice) => [...(choice.conditions ?? []), ...choice.outcomes])];
}

/** Gear that would better nobody, and valuables. Never an artefact, a thing with a use, or one that a story asks for. */
export function surplusOf(game: ReadonlyGame): Holding[] {
  const askedFor = new Set(game.content.stories.all.flatMap(partsOf).flatMap(itemsAskedBy));
  // Those who lie in the Temple may yet be back.
  const wearers = [...game.members, ...patientsOf(game)];
  const isWanted = (item: Item): boolean =>
    item.artefact === true ||
    item.use !== undefined ||
    askedFor.has(item.name) ||
    wearers.some((hero) => gainsByRow(game, hero, item).some((gain) => gain > 0));
  return holdingsOf(game).filter(
    ({ belonging }) =>
      belonging.known &&
      !belonging.worn &&
      (belonging.issued || resaleOf(game, belonging) > 0) &&
      !isWanted(game.content.items.get(belonging.item)),
  );
}
