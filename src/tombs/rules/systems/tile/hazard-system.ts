import { applyEffects } from '../../battle/effects.ts';
import { chartSurroundings } from '../../dungeon/automap.ts';
import { monsterLevelOf } from '../../dungeon/difficulty.ts';
import { arrive } from '../../dungeon/trips.ts';
import { Entered, Step } from '../../state/temporary.ts';
import { forEach } from '../define.ts';
import { enteredFeature } from './entered-feature.ts';

/** Chutes, teleporters, spinners and pits. */
export const hazardSystem = forEach('HazardSystem', 'feature', [Step, Entered], (game, step) => {
  const feature = enteredFeature(game, step);
  const { party } = game;
  const falls = !party.auras.levitation;
  if (feature?.kind === 'teleporter' || (feature?.kind === 'chute' && falls)) {
    arrive(game, feature.to[0], feature.kind);
  } else if (feature?.kind === 'spinner') {
    party.facing = game.dice.below(4);
    chartSurroundings(game);
    game.emit({ type: 'spun' });
  } else if (feature?.kind === 'pit' && falls) {
    game.emit({ type: 'sprang', trap: 'pit' });
    applyEffects(game, game.members, {
      cause: 'a pit',
      effects: [{ type: 'damage', roll: '1d4' }],
      scale: Math.ceil(monsterLevelOf(game) / 2),
    });
  }
});
