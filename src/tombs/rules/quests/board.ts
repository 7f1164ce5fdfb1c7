// The quests that go up on the tavern's board.
import type { Dice } from '../../../engine/index.ts';
import { wanderersAt } from '../definitions/content.ts';
import { levelsAddedBy, standardAt } from '../definitions/standard-monster.ts';
import { DEPTHS, type Feature, tileOf } from '../maps/maps.ts';
import { countTiles } from '../maps/tile-sets.ts';
import type { Game } from '../state/game.ts';
import { type Dungeon, QUEST_KINDS, type Quest } from '../state/schemas.ts';
import { STRAYS } from './strays.ts';

const ON_THE_BOARD = 3;
const SURVEYED = 150;
/** Every level has more tiles than this that can be mapped. */
const MOST_SURVEYED = 600;

interface Site {
  readonly game: Game;
  readonly dice: Dice;
  readonly dungeon: Dungeon;
  /** The deepest level reached there. */
  readonly depth: number;
}

/** `effort` is how many ordinary monsters' gold the reward is worth. */
type Task = Pick<Quest, 'goal'> & Partial<Quest> & { readonly effort: number };

function tilesWith({ game, dungeon, depth }: Site, kind: Feature['kind']): number[] {
  const { features } = game.mapOf(dungeon.id).levels[depth - 1];
  return features.flatMap((each) => (each.kind === kind ? tileOf({ depth, x: each.x, y: each.y }) : []));
}

/** Each gives nothing where the site has no such work. */
const TASKS: Readonly<Record<Quest['kind'], (site: Site) => Task | undefined>> = {
  hunt({ game, dice, depth }: Site): Task | undefined {
    const posted = game.town.quests.map(({ monster }) => monster);
    const unposted = wanderersAt(game, depth).filter(({ name }) => !posted.includes(name));
    if (unposted.length === 0) return undefined;
    const { name, weight } = dice.pick(unposted);
    return { monster: name, goal: Math.max(1, Math.round(dice.between(3, 5) / weight)), effort: 18 };
  },
  delve: ({ depth }: Site): Task | undefined =>
    depth < DEPTHS ? { depth: depth + 1, goal: depth + 1, effort: 14 } : undefined,
  survey({ dungeon, depth }: Site): Task | undefined {
    // Spells can map a first level from its entrance, which would be a higher tier's pay for no risk.
    if (depth === 1 && dungeon.tier > 1) return undefined;
    const goal = countTiles(dungeon.seen[depth - 1]) + SURVEYED;
    return goal <= MOST_SURVEYED ? { goal, effort: 14 } : undefined;
  },
  lair(site: Site): Task | undefined {
    const tile = tilesWith(site, 'lair').find((each) => !site.dungeon.spent.includes(each));
    return tile === undefined ? undefined : { tile, goal: 1, effort: 24 };
  },
  // A patrol's home is in a hallway, well away from the stairs.
  rescue(site: Site): Task | undefined {
    const tiles = tilesWith(site, 'patrol');
    if (tiles.length === 0) return undefined;
    return { tile: site.dice.pick(tiles), stray: site.dice.pick(STRAYS), goal: 1, effort: 22 };
  },
};

/** Replaces the notices that nobody has taken. */
export function postQuests(game: Game): void {
  const { town, dungeons, progress } = game;
  const dice = game.fixedDice('quests', progress.trips, progress.dungeonsMade);
  const visited = dungeons.filter(({ deepest }) => deepest > 0);
  const current = dungeons.filter(({ id }) => id === progress.lastDungeon);
  town.quests = town.quests.filter(({ taken }) => taken);
  const full = town.quests.length + ON_THE_BOARD;

  for (const kind of dice.shuffled(QUEST_KINDS)) {
    // Most work is where the party went last.
    const likely = current.length > 0 && dice.chance(75) ? current : visited;
    const dungeon = dice.pick(likely.length > 0 ? likely : dungeons.slice(0, 1));
    const repeats =
      kind !== 'hunt' && town.quests.some((each) => each.kind === kind && each.dungeon === dungeon.id);
    const depth = Math.max(1, dungeon.deepest);
    const task =
      repeats || town.quests.length === full ? undefined : TASKS[kind]({ game, dice, dungeon, depth });
    if (!task) continue;
    const { effort, ...details } = task;
    const { gold, experience } = standardAt((task.depth ?? depth) + levelsAddedBy(dungeon.tier));
    town.quests.push({
      ...{ id: game.nextSerial(), dungeon: dungeon.id, kind, depth, slain: 0, taken: false, ...details },
      gold: Math.round(gold * effort * 1.4),
      experience: Math.round((experience * effort) / 12),
    });
  }
}
