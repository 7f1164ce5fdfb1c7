import { addGold } from '../heroes/belongings.ts';
import { standing } from '../heroes/condition.ts';
import { earnExperience } from '../heroes/growth.ts';
import { countTiles } from '../maps/tile-sets.ts';
import { command, demand } from '../state/command.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import { count, type Quest, type ReadonlyDungeon } from '../state/schemas.ts';

export const MAX_QUESTS = 3;

const PROGRESS: Readonly<
  Record<Quest['kind'], (quest: Readonly<Quest>, dungeon: ReadonlyDungeon) => number>
> = {
  hunt: ({ slain }) => slain,
  delve: (_, { deepest }) => deepest,
  survey: ({ depth }, { seen }) => countTiles(seen[depth - 1]),
  lair: ({ tile = -1 }, { spent }) => Number(spent.includes(tile)),
  rescue: ({ rescued }) => Number(rescued === true),
};

/** How far on a quest is, up to its goal. */
export function progressOf({ dungeons }: ReadonlyGame, quest: Quest): number {
  const dungeon = dungeons.find(({ id }) => id === quest.dungeon) as ReadonlyDungeon;
  return Math.min(quest.goal, PROGRESS[quest.kind](quest, dungeon));
}

export function questsDone(game: ReadonlyGame): Readonly<Quest>[] {
  return game.town.quests.filter((quest) => quest.taken && progressOf(game, quest) >= quest.goal);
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
