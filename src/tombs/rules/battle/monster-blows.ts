// A monster's teeth and claws against a hero.

import { roll } from '../definitions/basics.ts';
import type { Attack } from '../definitions/monsters.ts';
import { standardAt } from '../definitions/standard.ts';
import { best, canAct, frontRow, standing, whoIs } from '../heroes/condition.ts';
import { armourOf, heroFactor } from '../heroes/stats.ts';
import type { Hero, Monster } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import { FEAR_PENALTY, strike } from './blows.ts';
import { damageOf, hitOdds } from './damage.ts';
import { applyEffects } from './effects.ts';
import { heal, wound } from './harm.ts';
import { damageScaleOf, isNear, kindOf, learn } from './monsters.ts';

const DEFENCE = 4;
/** How often a monster that has favourite prey goes for it. */
const PREYS = 60;

/** Haste repeats the first attack, and slowness drops the last, but never the only one. */
export function maul(game: Game, monster: Monster): void {
  const { attacks, reach } = kindOf(game, monster);
  if (attacks.length === 0 || !(reach || isNear(game, monster.group))) return;
  for (let i = 0; i < Math.max(1, attacks.length + monster.haste) && canAct(monster); i++) {
    const exposed = reach ? standing(game) : frontRow(game);
    if (exposed.length === 0) return;
    land(game, monster, covered(game, preyOf(game, monster, exposed)), attacks[i % attacks.length]);
  }
}

/** Hiding is no help when everyone does it. */
export function preyOf(game: Game, monster: Monster, exposed: readonly Hero[]): Hero {
  const seen = exposed.filter(({ hidden }) => !hidden);
  const choices = seen.length > 0 ? seen : exposed;
  const { preys } = kindOf(game, monster);
  if (!preys || !game.dice.chance(PREYS)) return game.dice.pick(choices);
  learn(game, monster, `goes for the ${preys}`);
  if (preys === 'weakest') return best(choices, ({ hp }) => -hp);
  const casters = choices.filter(({ spells }) => spells.length > 0);
  return game.dice.pick(casters.length > 0 ? casters : choices);
}

function covered(game: Game, hero: Hero): Hero {
  const isLow = ({ hp, maxHp }: Hero): boolean => hp * 3 <= maxHp;
  if (!isLow(hero)) return hero;
  const champion = game.members.find(
    (other) => game.content.classes.get(other.heroClass).covers && canAct(other) && !isLow(other),
  );
  if (champion) game.emit({ type: 'covered', by: whoIs(game, champion), target: whoIs(game, hero) });
  return champion ?? hero;
}

function land(game: Game, monster: Monster, hero: Hero, attack: Attack): void {
  const { verb, elements, effects = [], leeches } = attack;
  const [by, target] = [whoIs(game, monster), whoIs(game, hero)];
  const armour = armourOf(game, hero) + (hero.order?.do === 'defend' ? DEFENCE : 0);
  const mood = monster.accuracy - (monster.statuses.includes('afraid') ? FEAR_PENALTY : 0);
  if (canAct(hero) && !game.dice.chance(hitOdds(standardAt(monster.level).accuracy + mood, armour))) {
    game.emit({ type: 'missed', by, target });
    riposte(game, hero, monster);
    return;
  }
  const scale = damageScaleOf(game, monster);
  const sum = damageOf({
    base: 0,
    roll: roll(game.dice, attack.roll),
    strength: 10,
    modifiers: [
      { elements, damage: monster.might, ...(scale > 1 && { multiplier: Math.round(scale * 10) / 10 }) },
    ],
    factorFor: (element) => heroFactor(game, hero, element),
  });
  wound(game, hero, sum.total, monster, (hp) => game.emit({ type: 'struck', by, target, verb, sum, hp }));
  if (leeches && monster.hp < monster.maxHp) {
    learn(game, monster, 'feeds on the wounds that it gives');
    heal(game, monster, sum.total);
  }
  applyEffects(game, [hero], { cause: monster, effects, scale });
}

function riposte(game: Game, hero: Hero, monster: Monster): void {
  const { ripostes } = game.content.classes.get(hero.heroClass);
  if (!ripostes || !game.dice.chance(ripostes)) return;
  game.emit({ type: 'riposted', by: whoIs(game, hero) });
  strike(game, hero, monster);
}
