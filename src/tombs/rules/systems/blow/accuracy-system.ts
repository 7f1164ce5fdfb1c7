import { hitOdds } from '../../battle/damage.ts';
import { oddsToHit } from '../../battle/weapons.ts';
import { standardAt } from '../../definitions/standard-monster.ts';
import { canAct, fromStatuses } from '../../heroes/condition.ts';
import { armourOf } from '../../heroes/stats.ts';
import { type Hero, isHero, type Monster } from '../../state/components.ts';
import type { Game } from '../../state/game.ts';
import { Blow, Landing } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** The armour of a hero who is defending. */
const DEFENCE = 4;

/** Rolls whether a weapon hits. */
export const accuracySystem = forEach('AccuracySystem', 'aim', [Blow, Landing], (game, blow) => {
  if (blow.kind !== 'weapon' || !blow.lands) return;
  const [attacker, target] = [game.combatant(blow.attacker), game.combatant(blow.target)];
  const hits = isHero(attacker)
    ? game.dice.chance(oddsToHit(game, attacker, target as Monster))
    : !canAct(target) || game.dice.chance(oddsOfMonster(game, attacker, target as Hero));
  blow.lands = Number(hits);
});

function oddsOfMonster(game: Game, monster: Monster, hero: Hero): number {
  const accuracy = standardAt(monster.level).accuracy + monster.accuracy + fromStatuses(monster, 'accuracy');
  return hitOdds(accuracy, armourOf(game, hero) + (hero.order?.do === 'defend' ? DEFENCE : 0));
}
