// A hero's weapon against a monster.

import { roll } from '../definitions/basics.ts';
import type { Modifiers } from '../definitions/items.ts';
import { canAct, frontRow, whoIs } from '../heroes/condition.ts';
import { accuracyOf, attackPowerOf, gearOf, swingsOf, wornIn } from '../heroes/stats.ts';
import { demand } from '../state/command.ts';
import type { Hero, Monster } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import { damageOf, hitOdds } from './damage.ts';
import { applyEffects } from './effects.ts';
import { kill, wound } from './harm.ts';
import {
  damageScaleOf,
  isNear,
  kindOf,
  learn,
  monsterArmour,
  monsterFactor,
  monstersIn,
} from './monsters.ts';

export const FISTS = '1d2';
/** The accuracy lost by anyone who is afraid. */
export const FEAR_PENALTY = 4;
const HIDING_BONUS = 4;
/** Multipliers of attack power. An opening is a blow from hiding, or at a sleeper. */
const OPENING = 2;
export const BANE = 1.5;
const INSUBSTANTIAL = 0.5;

export function oddsToHit(game: Game, hero: Hero, monster: Monster): number {
  if (!canAct(monster)) return 100;
  const mood = (hero.statuses.includes('afraid') ? -FEAR_PENALTY : 0) + (hero.hidden ? HIDING_BONUS : 0);
  return hitOdds(accuracyOf(game, hero) + mood, monsterArmour(game, monster));
}

export function demandReach(game: Game, hero: Hero, group: number): void {
  const range = hero.hidden ? 'missile' : wornIn(game, hero, 'weapon')?.range;
  demand(monstersIn(game, group).length > 0, 'Choose a group of monsters.');
  demand(
    range || frontRow(game).includes(hero),
    'The back row needs a weapon with reach, a missile or a spell.',
  );
  demand(range === 'missile' || isNear(game, group), 'That group is too far back for this weapon.');
}

/** Whom the next swing at a group goes at. */
export function weakestOf(game: Game, group: number): Monster {
  return monstersIn(game, group).sort((a, b) => a.hp - b.hp)[0];
}

export function attack(game: Game, hero: Hero, group: number): void {
  const { cleaves } = game.content.classes.get(hero.heroClass);
  for (let swings = swingsOf(game, hero); swings > 0; swings--) {
    const monster = weakestOf(game, group);
    if (!monster) return;
    strike(game, hero, monster);
    if (cleaves && monster.life !== 'alive') swings++;
  }
}

function edgesOver(game: Game, hero: Hero, monster: Monster, force: number): Modifiers[] {
  const { family, insubstantial } = kindOf(game, monster);
  const { ambush = OPENING } = game.content.classes.get(hero.heroClass);
  if (insubstantial) learn(game, monster, 'is barely there to be hit');
  return [
    force,
    hero.hidden ? ambush : canAct(monster) ? 1 : OPENING,
    gearOf(game, hero).some(({ bane }) => bane === family) ? BANE : 1,
    insubstantial ? INSUBSTANTIAL : 1,
  ].flatMap((multiplier) => (multiplier === 1 ? [] : { multiplier }));
}

/** One blow, at `force` times the attack power. It gives away a hidden hero. */
export function strike(game: Game, hero: Hero, monster: Monster, force: number = 1): void {
  if (!canAct(hero) || monster.life !== 'alive') return;
  const [by, target] = [whoIs(game, hero), whoIs(game, monster)];
  if (!game.dice.chance(oddsToHit(game, hero, monster))) {
    hero.hidden = 0;
    game.emit({ type: 'missed', by, target });
    return;
  }
  const weapon = wornIn(game, hero, 'weapon');
  const sum = damageOf({
    base: attackPowerOf(game, hero),
    roll: roll(game.dice, weapon?.roll ?? FISTS),
    strength: hero.stats.strength,
    modifiers: [...gearOf(game, hero), { damage: hero.might }, ...edgesOver(game, hero, monster, force)],
    factorFor: (element) => monsterFactor(game, monster, element),
  });
  const verb = hero.hidden ? 'ambushes' : weapon?.range === 'missile' ? 'shoots' : 'hits';
  const isClose = !hero.hidden && !weapon?.range;
  hero.hidden = 0;
  wound(game, monster, sum.total, hero, (hp) => game.emit({ type: 'struck', by, target, verb, sum, hp }));
  if (monster.life === 'alive') followThrough(game, hero, monster);
  if (isClose && monster.life === 'alive') prick(game, monster, hero);
}

function followThrough(game: Game, hero: Hero, monster: Monster): void {
  const beheads = game.content.classes.get(hero.heroClass).beheads && !kindOf(game, monster).boss;
  if (beheads && game.dice.chance(Math.min(30, 8 + 2 * (hero.level - monster.level))))
    kill(game, monster, hero);
  const effects = gearOf(game, hero).flatMap(({ onHit = [] }) => onHit);
  applyEffects(game, [monster], { cause: hero, effects, unremarked: true });
}

function prick(game: Game, monster: Monster, hero: Hero): void {
  const { thorns } = kindOf(game, monster);
  if (!thorns) return;
  learn(game, monster, 'hurts those who strike it up close');
  game.emit({ type: 'unleashed', by: whoIs(game, monster), verb: thorns.verb });
  applyEffects(game, [hero], {
    cause: monster,
    effects: thorns.effects,
    scale: damageScaleOf(game, monster),
  });
}
