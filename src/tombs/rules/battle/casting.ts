// A hero's spells, usable items and feat, in battle and out of it.

import { MAX_STAT } from '../definitions/basics.ts';
import { type Occasion, type Power, suits } from '../definitions/powers.ts';
import { belongingOf, isStuck, labelOf, powerOf, usesLeft, useUp } from '../heroes/belongings.ts';
import { silenceOn, whoIs } from '../heroes/condition.ts';
import { slotsLeft, spendSlot, spentLevels } from '../heroes/magic.ts';
import { featOf, featScaleOf, spellScaleOf } from '../heroes/stats.ts';
import { ANTI_MAGIC, inZone } from '../maps/maps.ts';
import { demand, memberOf } from '../state/command.ts';
import { type Combatant, type Hero, isHero, type ReadonlyHero } from '../state/components.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import type { Order } from '../state/schemas.ts';
import { strike } from './blows.ts';
import { applyEffects, canAffect, curedBy } from './effects.ts';
import { groupsOf, monstersIn } from './monsters.ts';
import { demandReach } from './weapons.ts';

export type PowerOrder = Extract<Order, { do: 'cast' | 'use' | 'feat' }>;

const WHEN: Readonly<Record<Occasion, string>> = {
  battle: 'in a battle',
  camp: 'outside a battle',
  chest: 'on a chest',
};

export function isMagicDead(game: Game): boolean {
  return game.party.dungeon !== 0 && inZone(game.level, game.place, ANTI_MAGIC);
}

/** Checks that a hero can cast or use something now, and returns the function that does it. */
export function planPower(game: Game, hero: Hero, order: PowerOrder, occasion: Occasion): () => void {
  const { power, pay, blow } = meansOf(game, hero, order);
  const scale = scaleOf(game, hero, order.do);
  demand(suits(power, occasion), `That is no use ${WHEN[occasion]}.`);
  const needsDungeon = power.effects.every(({ type }) => ['aura', 'reveal', 'recall'].includes(type));
  demand(game.party.dungeon !== 0 || !needsDungeon, 'That is no use in town.');

  const targets = targetsOf(game, hero, power, order.target);
  if (blow && power.target !== 'foes') demandReach(game, hero, order.target ?? 0);
  if (occasion === 'battle' && power.target === 'ally') {
    demand(
      power.effects.some((effect) => canAffect(effect, targets[0])),
      'They are past that help.',
    );
  }
  if (occasion === 'camp')
    demand(
      targets.some((target) => wouldHelp(game, power, target as Hero)),
      'That would do no good just now.',
    );
  return () => {
    pay();
    const chosen = power.target === 'foe' ? [game.dice.pick(targets)] : targets;
    for (const target of chosen) if (blow && !isHero(target)) strike(game, hero, target, blow);
    applyEffects(game, chosen, { cause: hero, effects: power.effects, scale, magical: order.do === 'cast' });
  };
}

/** What a hero's damage and healing are multiplied by. An item works the same in any hand. */
export function scaleOf(game: ReadonlyGame, hero: ReadonlyHero, means: PowerOrder['do']): number {
  if (means === 'use') return 1;
  return means === 'cast' ? spellScaleOf(game, hero) : featScaleOf(hero);
}

/** What an order would do, if the hero has the means. */
export function powerBehind(game: ReadonlyGame, hero: ReadonlyHero, order: PowerOrder): Power | undefined {
  if (order.do === 'cast') return game.content.spells.find(order.spell);
  if (order.do === 'feat') return featOf(game, hero);
  const belonging = hero.items.find(({ uid }) => uid === order.uid);
  return belonging && powerOf(game, game.content.items.get(belonging.item));
}

interface Planned {
  readonly power: Power;
  readonly pay: () => void;
  readonly blow?: number;
}

function meansOf(game: Game, hero: Hero, order: PowerOrder): Planned {
  if (order.do === 'feat') return planFeat(game, hero);
  return order.do === 'cast' ? planSpell(game, hero, order.spell) : planItem(game, hero, order.uid);
}

function planFeat(game: Game, hero: Hero): Planned {
  const feat = featOf(game, hero);
  demand(feat, `${hero.name} has no feat yet.`);
  demand(!hero.spent, 'That can be done once in a battle.');
  return {
    power: feat,
    blow: feat.blow,
    pay(): void {
      hero.spent = 1;
      game.emit({ type: 'unleashed', by: whoIs(game, hero), verb: feat.verb });
    },
  };
}

function planSpell(game: Game, hero: Hero, name: string): Planned {
  demand(hero.spells.includes(name), `${hero.name} does not know that spell.`);
  const spell = game.content.spells.get(name);
  demand(slotsLeft(hero, spell) > 0, `${hero.name} has no level ${spell.level} slot left.`);
  const silence = silenceOn(hero);
  demand(!silence, `${hero.name} is ${silence}.`);
  demand(!isMagicDead(game), 'No spell works here.');
  return {
    power: spell,
    pay(): void {
      spendSlot(hero, spell);
      game.emit({ type: 'cast', by: whoIs(game, hero), spell: name });
    },
  };
}

function planItem(game: Game, hero: Hero, uid: number): Planned {
  const belonging = belongingOf(hero.items, uid);
  demand(belonging.known, 'It has to be identified first.');
  const item = game.content.items.get(belonging.item);
  const power = powerOf(game, item);
  demand(power, 'That is not something to use.');
  demand(belonging.worn || !item.slot, 'It has to be worn first.');
  demand(usesLeft(game, belonging) > 0, 'It is spent until the party rests at the inn.');
  return {
    power,
    pay(): void {
      game.emit({ type: 'used', by: whoIs(game, hero), item: labelOf(game, belonging) });
      useUp(game, hero, belonging);
    },
  };
}

function targetsOf(game: Game, hero: Hero, { target }: Power, chosen: number | undefined): Combatant[] {
  if (target === 'self') return [hero];
  if (target === 'ally') return [memberOf(game, chosen)];
  if (target === 'party') return game.members;
  const groups = groupsOf(game).filter(({ id }) => target === 'foes' || id === chosen);
  demand(groups.length > 0, 'Choose a group of monsters.');
  return groups.flatMap(({ id }) => monstersIn(game, id));
}

/** Out of battle, a slot or a potion is never wasted on someone who does not need it. */
function wouldHelp(game: Game, { effects }: Power, hero: Hero): boolean {
  return effects.some((effect) => {
    if (!canAffect(effect, hero)) return false;
    switch (effect.type) {
      case 'heal':
        return hero.hp < hero.maxHp;
      case 'cure':
        return curedBy(effect, hero).length > 0;
      case 'refresh':
        return spentLevels(game, hero, effect.level).length > 0;
      case 'gift':
        return effect.amount > 0 && hero.stats[effect.stat] < MAX_STAT;
      case 'identify':
        return hero.items.some(({ known }) => !known);
      case 'uncurse':
        return hero.items.some((belonging) => isStuck(game, belonging));
      default:
        return true;
    }
  });
}
