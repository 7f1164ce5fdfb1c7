import { DIRECTIONS } from '../../../../grid/index.ts';
import { findSecretDoors, uncover } from '../../dungeon/automap.ts';
import { monsterLevelOf } from '../../dungeon/difficulty.ts';
import { featureAt, isHazard } from '../../dungeon/passages.ts';
import { standing } from '../../heroes/condition.ts';
import { classOf, cunningOf } from '../../heroes/stats.ts';
import { beside, faceAt, tileOf } from '../../maps/maps.ts';
import { Entered, Step } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

const NOTICES_SECRET = 35;

/** A hero of a cunning class may notice a secret door in passing, and a hazard before the party steps on it. */
export const lookoutSystem = forEach('LookoutSystem', 'enter', [Step, Entered], (game) => {
  const { level, place, dungeon } = game;
  const lookouts = standing(game).filter((hero) => classOf(game, hero).cunning);
  if (lookouts.length === 0) return;
  if (game.dice.chance(NOTICES_SECRET)) findSecretDoors(game, [place]);
  for (const direction of DIRECTIONS) {
    const next = beside(place, direction);
    if (faceAt(level, place, direction) === 'wall' || !isHazard(featureAt(level, next))) continue;
    const odds = Math.max(...lookouts.map((hero) => cunningOf(game, hero, monsterLevelOf(game))));
    if (game.fixedDice('hazard', dungeon.id, tileOf(next)).chance(odds)) uncover(game, [next]);
  }
});
