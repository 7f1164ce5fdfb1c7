import { damageOf } from '../../battle/damage.ts';
import { damageScaleOf, kindOf, monsterFactor } from '../../battle/monsters.ts';
import { traitsOf } from '../../battle/traits.ts';
import { BANE, FISTS } from '../../battle/weapons.ts';
import { roll } from '../../definitions/basics.ts';
import type { Attack } from '../../definitions/monsters.ts';
import { canAct } from '../../heroes/condition.ts';
import { attackPowerOf, classOf, gearOf, heroFactor, wornIn } from '../../heroes/stats.ts';
import { type Hero, isHero, type Monster } from '../../state/components.ts';
import type { Game } from '../../state/game.ts';
import { Blow, Landing } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** Multiplies the attack power of a blow from hiding, or at a sleeper. */
const OPENING = 2;

/** Rolls the damage of a weapon that hits, with all that gear and resistance add to it or take from it. */
export const weaponDamageSystem = forEach('WeaponDamageSystem', 'roll', [Blow, Landing], (game, blow) => {
  if (blow.kind !== 'weapon') return;
  const [attacker, target] = [game.combatant(blow.attacker), game.combatant(blow.target)];
  if (blow.lands) {
    if (isHero(attacker)) rollForHero(game, blow, attacker, target as Monster);
    else rollForMonster(game, blow, attacker, target as Hero);
    blow.damage = blow.sum?.total ?? 0;
  }
  // Hit or miss, it gives the attacker away.
  attacker.hidden = 0;
});

function rollForHero(game: Game, blow: Blow, hero: Hero, monster: Monster): void {
  const weapon = wornIn(game, hero, 'weapon');
  const gear = gearOf(game, hero);
  const rolled = roll(game.dice, weapon?.roll ?? FISTS);
  const multipliers = [
    blow.force,
    hero.hidden ? (classOf(game, hero).ambush ?? OPENING) : canAct(monster) ? 1 : OPENING,
    gear.some(({ bane }) => bane === kindOf(game, monster).family) ? BANE : 1,
    ...traitsOf(game, monster).map(({ trait, bearer }) => trait.weaponMultiplier?.(bearer) ?? 1),
  ];
  blow.verb = hero.hidden ? 'ambushes' : weapon?.range === 'missile' ? 'shoots' : 'hits';
  blow.isClose = Number(!hero.hidden && !weapon?.range);
  blow.sum = damageOf({
    base: attackPowerOf(game, hero),
    roll: rolled,
    strength: hero.stats.strength,
    modifiers: [
      ...gear,
      { damage: hero.might },
      ...multipliers.filter((multiplier) => multiplier !== 1).map((multiplier) => ({ multiplier })),
    ],
    factorFor: (element) => monsterFactor(game, monster, element),
  });
}

function rollForMonster(game: Game, blow: Blow, monster: Monster, hero: Hero): void {
  const attack = blow.attack as Attack;
  const scale = damageScaleOf(game, monster);
  blow.verb = attack.verb;
  blow.isClose = Number(!kindOf(game, monster).reach);
  blow.sum = damageOf({
    base: 0,
    roll: roll(game.dice, attack.roll),
    strength: 10,
    modifiers: [
      {
        elements: attack.elements,
        damage: monster.might,
        ...(scale > 1 && { multiplier: Math.round(scale * 10) / 10 }),
      },
    ],
    factorFor: (element) => heroFactor(game, hero, element),
  });
}
