import { isTrodden } from '../dungeon/automap.ts';
import { featureAt } from '../dungeon/passages.ts';
import { arrive, returnToTown } from '../dungeon/trips.ts';
import { storyAt } from '../dungeon/visibility.ts';
import { findPileHere, loot } from '../heroes/belongings.ts';
import { type Place, tileOf } from '../maps/maps.ts';
import { challenge, keeperHere } from '../prompts/challenges.ts';
import { offerChest } from '../prompts/chests.ts';
import { isHeard, openStory } from '../prompts/stories.ts';
import type { Pile } from '../state/components.ts';
import type { Game } from '../state/game.ts';

export interface Interaction {
  readonly label: string;
  /** Why it cannot be done, if it cannot. */
  readonly refusal?: string;
  /** Where it takes the party, if that is another level. */
  readonly to?: Place;
  readonly run: () => void;
}

/** What can be done on the party's tile. */
export function interactionsOf(game: Game): Interaction[] {
  const remains = findPileHere(game);
  const label = remains?.bodies.length ? 'Gather the fallen' : 'Pick up what lies here';
  return [...(remains ? [{ label, run: () => gather(game, remains) }] : []), ...featureInteractions(game)];
}

function featureInteractions(game: Game): Interaction[] {
  const { dungeon, place } = game;
  const tile = tileOf(place);
  const feature = featureAt(game.level, place);
  const keeper = keeperHere(game);
  if (keeper) return [{ label: `Face the ${keeper.title[0]}`, run: () => challenge(game) }];
  switch (feature?.kind) {
    case 'entrance':
      return [{ label: 'Climb out to town', run: () => returnToTown(game) }];
    case 'stairs': {
      const [to] = feature.to;
      return [
        {
          label: `Go ${to.depth > place.depth ? 'down' : 'up'} to level ${to.depth}`,
          to,
          run: () => arrive(game, to, 'stairs'),
        },
      ];
    }
    case 'elevator':
      return feature.to.map((stop) => ride(game, stop));
    case 'lever':
      if (dungeon.unlocked.includes(feature.opens)) return [];
      return [{ label: `Pull the ${feature.name}`, run: () => unlock(game, feature) }];
    case 'chest':
    case 'vault': {
      if (dungeon.spent.includes(tile)) return [];
      const richness = feature.kind === 'vault' ? 3 : 1;
      return [
        {
          label: 'Look at the chest',
          run: () => offerChest(game, { key: `tile ${tile}`, richness, tile, verdict: 'unexamined' }),
        },
      ];
    }
    case 'event': {
      const story = storyAt(game, dungeon, tile);
      const isLever = story?.trigger.on === 'lever';
      if (!story || !(isLever || story.trigger.on === 'enter' || isHeard(game, tile))) return [];
      const run = (): void =>
        void (openStory(game, story, tile) || game.emit({ type: 'found', what: 'nothing' }));
      return [{ label: isLever ? 'Pull the lever' : 'Look again', run }];
    }
    default:
      return [];
  }
}

function ride(game: Game, stop: Place): Interaction {
  const refusal = isTrodden(game, stop) ? undefined : 'That stop works once it has been reached on foot.';
  return {
    label: `Ride to level ${stop.depth}`,
    refusal,
    to: stop,
    run: () => arrive(game, stop, 'elevator'),
  };
}

export function unlock(
  game: Game,
  { kind, opens, name }: { kind: 'key' | 'lever'; opens: string; name: string },
): void {
  game.dungeon.unlocked.push(opens);
  game.emit({ type: 'reached', what: kind, name });
}

function gather(game: Game, remains: Pile): void {
  const { party } = game;
  const { bodies, items, gold } = remains;
  Object.assign(remains, { bodies: [], items: [], gold: 0 });
  party.carried.push(...bodies);
  if (bodies.length > 0)
    game.emit({ type: 'fetched', heroes: game.heroesOf(bodies).map(({ name }) => name) });
  if (gold > 0 || items.length > 0) loot(game, gold, items);
  if (remains.items.length === 0) game.world.despawn(remains.entity);
}
