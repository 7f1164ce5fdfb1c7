import { recognise } from '../../battle/monsters.ts';
import { standing } from '../../heroes/condition.ts';
import { statOf } from '../../heroes/stats.ts';
import { Round } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** The cleverest hero may work out what an unknown group is. */
export const recognitionSystem = forEach('RecognitionSystem', 'act', [Round], (game) => {
  const intellect = Math.max(0, ...standing(game).map((hero) => statOf(game, hero, 'intellect')));
  for (const group of game.battle?.groups ?? [])
    if (!group.known && game.dice.chance(intellect * 2)) recognise(game, group);
});
