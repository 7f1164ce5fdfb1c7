// People lost below, whom a quest sends the party to bring home.
import type { Party } from '../state/components.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import type { Quest } from '../state/schemas.ts';

export const STRAYS = [
  'a lamplighter',
  "the sexton's apprentice",
  'a surveyor',
  'a rat catcher',
  'a pilgrim',
  'a tax collector',
  'a poet',
];

export function isEscorted(game: ReadonlyGame, { id }: Quest): boolean {
  return game.parties.all().some(({ escorting }) => escorting.includes(id));
}

/** The quest whose stray waits on a tile. */
export function strayAt(game: ReadonlyGame, dungeon: number, tile: number): Readonly<Quest> | undefined {
  return game.town.quests.find(
    (quest) =>
      quest.kind === 'rescue' &&
      quest.taken &&
      quest.dungeon === dungeon &&
      quest.tile === tile &&
      !quest.rescued &&
      !isEscorted(game, quest),
  );
}

export function meetStray(game: Game): void {
  const { party } = game;
  const quest = strayAt(game, party.dungeon, party.tile);
  if (!quest) return;
  party.escorting.push(quest.id);
  const text = `Behind the stub of a candle sits ${quest.stray}, very glad to see you. Get back to town alive, and the reward is yours.`;
  game.scene = { mode: 'event', prompt: { kind: 'message', title: 'Found!', text } };
}

export function deliverStrays({ town }: Game, party: Party): void {
  for (const quest of town.quests) if (party.escorting.includes(quest.id)) quest.rescued = true;
  party.escorting = [];
}
