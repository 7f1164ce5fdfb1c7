// A hero's spells and usable items, in battle and out of it.
import { belongingOf, labelOf, powerOf, useUp } from '../heroes/belongings.ts';
import { whoIs } from '../heroes/condition.ts';
import { slotsLeft, spendSlot } from '../heroes/magic.ts';
import { type Occasion, type Power, suits } from '../lore/powers.ts';
import { ANTI_MAGIC, inZone } from '../maps.ts';
import { demand, memberOf } from '../state/command.ts';
import type { Combatant, Hero } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import type { Order } from '../state/schemas.ts';
import { applyEffects, canAffect } from './effects.ts';
import { groupsOf, monstersIn } from './foes.ts';

export type PowerOrder = Extract<Order, { do: 'cast' | 'use' }>;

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
  const { power, pay } =
    order.do === 'cast' ? planSpell(game, hero, order.spell) : planItem(game, hero, order.uid);
  demand(suits(power, occasion), `That is no use ${WHEN[occasion]}.`);
  const needsDungeon = power.effects.every(({ type }) => ['aura', 'reveal', 'recall'].includes(type));
  demand(game.party.dungeon !== 0 || !needsDungeon, 'That is no use in town.');

  const targets = targetsOf(game, hero, power, order.target);
  if (occasion === 'battle' && power.target === 'ally') {
    demand(
      power.effects.some((effect) => canAffect(effect, targets[0])),
      'They are past that help.',
    );
  }
  if (occasion === 'camp')
    demand(
      targets.some((target) => wouldHelp(power, target)),
      'That would do no good just now.',
    );
  return () => {
    pay();
    const chosen = power.target === 'foe' ? [game.dice.pick(targets)] : targets;
    applyEffects(game, chosen, { cause: hero, effects: power.effects });
  };
}

/** What an order would do, if the hero has the means. */
export function powerBehind(game: Game, hero: Hero, order: PowerOrder): Power | undefined {
  if (order.do === 'cast') return game.lore.spells.find(order.spell);
  const belonging = hero.items.find(({ uid }) => uid === order.uid);
  return belonging && powerOf(game, game.lore.items.get(belonging.item));
}

interface Planned {
  readonly power: Power;
  readonly pay: () => void;
}

function planSpell(game: Game, hero: Hero, name: string): Planned {
  demand(hero.spells.includes(name), `${hero.name} does not know that spell.`);
  const spell = game.lore.spells.get(name);
  demand(slotsLeft(hero, spell) > 0, `${hero.name} has no level ${spell.level} slot left.`);
  demand(!hero.statuses.includes('silenced'), `${hero.name} is silenced.`);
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
  const power = powerOf(game, game.lore.items.get(belonging.item));
  demand(power, 'That is not something to use.');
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
function wouldHelp({ effects }: Power, target: Combatant): boolean {
  return effects.some((effect) => {
    if (!canAffect(effect, target)) return false;
    if (effect.type === 'heal') return target.hp < target.maxHp;
    return effect.type !== 'cure' || effect.statuses.some((status) => target.statuses.includes(status));
  });
}
