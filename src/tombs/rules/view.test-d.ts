// Checked by `tsc`, and never run: each of these is a way in which a view might change the game.
import { heal } from './battle/harm.ts';
import { type Campaign, holdingsOf, interactionsOf, livingMonsters, standing } from './view.ts';

export function writesDoNotCompile({ game }: Campaign): void {
  // @ts-expect-error
  game.party.gold = 0;
  // @ts-expect-error
  game.town.quests.pop();
  // @ts-expect-error
  game.heroes.all()[0].stats.luck++;
  // @ts-expect-error
  game.heroes.spawn({});
  // @ts-expect-error
  game.dice.below(6);
  // @ts-expect-error
  game.world.clear();
  // @ts-expect-error
  standing(game)[0].hp = 0;
  // @ts-expect-error
  livingMonsters(game)[0].statuses.pop();
  // @ts-expect-error
  holdingsOf(game)[0].belonging.known = true;
  // @ts-expect-error
  interactionsOf(game)[0].run();
  // @ts-expect-error
  heal(game, game.members[0], 1);
}
