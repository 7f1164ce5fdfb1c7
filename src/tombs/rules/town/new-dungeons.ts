// New game, Add dungeon and Regenerate.
import * as v from 'valibot';
import { frozen, seedFrom } from '../../../engine/index.ts';
import { generateDungeon } from '../../mapgen/index.ts';
import { appointKeepers } from '../dungeon/keepers.ts';
import { comeHome, openTown } from '../dungeon/trips.ts';
import { addGold } from '../heroes/belongings.ts';
import { DEPTHS, type DungeonMap, THEMES, type Theme, tileOf } from '../maps/maps.ts';
import { postQuests } from '../quests/board.ts';
import { command, demand, isWithin, tidyText } from '../state/command.ts';
import type { Game } from '../state/game.ts';
import { Dungeons, Maps, Random } from '../state/resources.ts';
import { count } from '../state/schemas.ts';

export const MAX_DUNGEONS = 50;
export const MAX_TIER = 5;
export const MAX_SEED_LENGTH = 100;
const FIRST_DUNGEONS = 3;

/** A seed as the game keeps it, on one line. Nothing, if it is too long. */
export function tidySeed(text: string): string | undefined {
  const seed = text.length > MAX_SEED_LENGTH * 10 ? text : tidyText(text);
  return isWithin(seed, MAX_SEED_LENGTH) ? seed : undefined;
}

function seedOf(text: string): string {
  const seed = tidySeed(text);
  demand(seed !== undefined, `A seed may have ${MAX_SEED_LENGTH} characters at most.`);
  return seed;
}

/** The next dungeon of the game's own sequence, with a name that no other has. */
function nextMap(game: Game, theme?: Theme): DungeonMap {
  for (;;) {
    const map = generateDungeon(
      `${seedFrom(game.progress.seed, 'dungeon', game.progress.dungeonsMade++) >>> 0}`,
      theme,
    );
    if (!game.dungeons.some(({ id }) => game.mapOf(id).name === map.name)) return map;
  }
}

/** Gives stories spots within their depths, the tale's chapters first. The choice is saved, so new content never moves an old one. */
function placeStories(game: Game, map: DungeonMap, tale: string | undefined): Record<number, string> {
  const dice = game.fixedDice('stories', map.seed);
  const spots = dice.shuffled(
    map.levels.flatMap(({ depth, features }) =>
      features.filter(({ kind }) => kind === 'event').map(({ x, y }) => ({ depth, x, y })),
    ),
  );
  const stories: Record<number, string> = {};
  const chapters = game.content.stories.all.filter((story) => tale !== undefined && story.tale === tale);
  const others = dice.shuffled(game.content.stories.all.filter((story) => story.tale === undefined));
  for (const { name, depths } of [...chapters, ...others]) {
    const spot = spots.find(
      (place) => place.depth >= depths[0] && place.depth <= depths[1] && !stories[tileOf(place)],
    );
    if (spot) stories[tileOf(spot)] = name;
  }
  return stories;
}

/** Adds a map to the world as a dungeon that nobody has entered, and returns its id. */
export function createDungeon(game: Game, map: DungeonMap, tier: number): number {
  const id = game.nextSerial();
  const mapsById = game.world.resource(Maps);
  mapsById.value = frozen({ ...mapsById.value, [id]: map });
  const each = <T>(value: T): T[] => new Array(DEPTHS).fill(value);
  const keepers = appointKeepers(game, map);
  game.dungeons.push({
    id,
    tier,
    ...keepers,
    stories: placeStories(game, map, keepers.tale),
    seen: each(''),
    trodden: each(''),
    chests: each(0),
    unlocked: [],
    doors: [],
    spent: [],
    spotted: [],
    flags: [],
    notes: {},
    deepest: 0,
    conquered: false,
  });
  return id;
}

/** One dungeon for each tier given, going round the themes. */
function foundAll(game: Game, tiers: readonly number[]): void {
  const themes = game.fixedDice('themes', game.progress.dungeonsMade).shuffled(THEMES);
  tiers.forEach((tier, i) => {
    createDungeon(game, nextMap(game, themes[i % themes.length]), tier);
  });
}

export const newGame = command(
  ['title'],
  { seed: v.string(), hardcore: v.boolean() },
  (game, { seed: text, hardcore }) => {
    const seed = seedOf(text);
    demand(seed !== '', 'A game needs a seed.');
    return () => {
      Object.assign(game.progress, { seed, hardcore });
      game.world.resource(Random).value = seedFrom(seed, 'fortune');
      foundAll(game, new Array(FIRST_DUNGEONS).fill(1));
      openTown(game, game.parties.spawn({}));
      game.emit({ type: 'began' });
    };
  },
);

export const addDungeon = command(
  ['town'],
  { tier: count, seed: v.optional(v.string(), '') },
  (game, { tier, seed: text }) => {
    const seed = seedOf(text);
    demand(
      game.dungeons.length < MAX_DUNGEONS,
      `There are ${MAX_DUNGEONS} dungeons already, which is the most.`,
    );
    demand(tier >= 1 && tier <= MAX_TIER, `The tiers go from 1 to ${MAX_TIER}.`);
    const isThere = game.dungeons.some((other) => other.tier === tier && game.mapOf(other.id).seed === seed);
    demand(seed === '' || !isThere, 'That dungeon is here already, at that tier.');
    return () => {
      const map = seed === '' ? nextMap(game) : generateDungeon(seed);
      game.emit({ type: 'dungeonAdded', name: game.nameOf(createDungeon(game, map, tier)) });
    };
  },
);

export const regenerate = command(['town'], {}, (game) => () => {
  const { world, party, town } = game;
  // Whoever is below comes home with all that they had, and is in no party.
  for (const holder of [...game.parties.all().filter((other) => other !== party), ...game.piles.all()]) {
    addGold(party, holder.gold);
    party.carried.push(...('bodies' in holder ? holder.bodies : [...holder.members, ...holder.carried]));
    if ('items' in holder) town.templeItems.push(...holder.items);
    world.despawn(holder.entity);
  }
  comeHome(game, party);

  const tiers = game.dungeons.map(({ tier }) => tier);
  world.resource(Dungeons).value = [];
  world.resource(Maps).value = frozen({});
  town.quests = [];
  foundAll(game, tiers);
  postQuests(game);
  game.emit({ type: 'regenerated' });
});

/** For a game that has come back from a backup. Nothing undoes it. */
export const markRestored = command(['town', 'exploring', 'camp', 'event', 'battle'], {}, (game) => () => {
  game.progress.restored = game.progress.hardcore;
});
