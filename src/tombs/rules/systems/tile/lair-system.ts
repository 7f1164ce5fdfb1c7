import { beginBattle, drawBands } from '../../battle/encounters.ts';
import { challenge, keeperHere } from '../../prompts/challenges.ts';
import { Entered, Step } from '../../state/temporary.ts';
import { forEach } from '../define.ts';
import { enteredFeature } from './entered-feature.ts';

/** Begins a lair's battle, or the challenge of a guardian or a boss. */
export const lairSystem = forEach('LairSystem', 'feature', [Step, Entered], (game, step) => {
  const feature = enteredFeature(game, step);
  if (!feature || game.battle) return;
  const { dungeon } = game;
  if (keeperHere(game)) challenge(game);
  if (feature.kind !== 'lair' || dungeon.spent.includes(step.to)) return;
  const bands = drawBands(game, game.fixedDice('lair', dungeon.id, step.to), { hard: true });
  beginBattle(game, bands, { from: 'lair', tile: step.to });
});
