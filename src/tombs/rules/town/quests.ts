import { wanderersAt } from '../battle/encounters.ts';
import { countTiles } from '../dungeon/tile-sets.ts';
import { addGold } from '../heroes/belongings.ts';
import { standing } from '../heroes/condition.ts';
import { earnExperience } from '../heroes/growth.ts';
import { DEPTHS } from '../maps.ts';
import { command, demand } from '../state/command.ts';
import type { Game } from '../state/game.ts';
import { count, type Dungeon, type Quest } from '../state/schemas.ts';

const ON_THE_BOARD = 3;
export const MAX_QUESTS = 3;
/** Every level has more tiles than this that can be mapped. */
const MOST_SURVEYED = 600;

/** Replaces the notices that nobody has taken. */
export function postQuests(game: Game): void {
  const { town, dungeons } = game;
  const dice = game.fixedDice('quests', game.saga.trips, game.saga.dungeonsMade);
  const visited = dungeons.filter(({ deepest }) => deepest > 0);
  town.quests = town.quests.filter(({ taken }) => taken);

  for (const wanted of dice.shuffled(['hunt', 'delve', 'survey'] as const).slice(0, ON_THE_BOARD)) {
    const dungeon = dice.pick(visited.length > 0 ? visited : dungeons.slice(0, 1));
    const reached = Math.max(1, dungeon.deepest);
    const mapped = countTiles(dungeon.seen[reached - 1]);
    const isOpen = { hunt: true, delve: reached < DEPTHS, survey: mapped + 150 <= MOST_SURVEYED }[wanted];
    const repeats = town.quests.some((quest) => quest.kind === wanted && quest.dungeon === dungeon.id);
    const kind = isOpen && !repeats ? wanted : 'hunt';
    const depth = kind === 'delve' ? reached + 1 : reached;
    const worth = depth + 4 * (dungeon.tier - 1);
    const unposted = wanderersAt(game, depth).filter(
      ({ name }) => !town.quests.some(({ monster }) => monster === name),
    );
    if (kind === 'hunt' && unposted.length === 0) continue;
    const quarry = dice.between(4, 8);
    town.quests.push({
      ...{ id: game.nextSerial(), dungeon: dungeon.id, kind, depth, slain: 0, taken: false },
      ...(kind === 'hunt' && { monster: dice.pick(unposted).name }),
      goal: { hunt: quarry, delve: depth, survey: mapped + 150 }[kind],
      gold: 20 * (kind === 'hunt' ? quarry : 6) * worth,
      experience: 40 * worth * worth,
    });
  }
}

/** How far on a quest is, up to its goal. */
export function progressOf({ dungeons }: Game, { dungeon: id, kind, depth, goal, slain }: Quest): number {
  const { deepest, seen } = dungeons.find((dungeon) => dungeon.id === id) as Dungeon;
  return Math.min(goal, { hunt: slain, delve: deepest, survey: countTiles(seen[depth - 1]) }[kind]);
}

function questOf({ town }: Game, id: number, taken: boolean): Quest {
  const quest = town.quests.find((each) => each.id === id && each.taken === taken);
  demand(quest, 'There is no such quest.');
  return quest;
}

function takeDown({ town }: Game, quest: Quest): void {
  town.quests.splice(town.quests.indexOf(quest), 1);
}

export const takeQuest = command(['town'], { quest: count }, (game, { quest: id }) => {
  const quest = questOf(game, id, false);
  demand(
    game.town.quests.filter(({ taken }) => taken).length < MAX_QUESTS,
    `A party can have ${MAX_QUESTS} quests at a time.`,
  );
  return () => Object.assign(quest, { taken: true });
});

export const dropQuest = command(['town'], { quest: count }, (game, { quest: id }) => {
  const quest = questOf(game, id, true);
  return () => takeDown(game, quest);
});

export const claimQuest = command(['town'], { quest: count }, (game, { quest: id }) => {
  const quest = questOf(game, id, true);
  demand(progressOf(game, quest) >= quest.goal, 'It is not done yet.');
  demand(standing(game).length > 0, 'Form a party to collect the reward.');
  return () => {
    takeDown(game, quest);
    addGold(game.party, quest.gold);
    for (const hero of standing(game)) earnExperience(hero, quest.experience);
    game.emit({ type: 'rewarded', gold: quest.gold, experience: quest.experience });
  };
});
