import type { Dice } from '../../../engine/index.ts';
import { clamp, type Roll, roll, type Status } from '../definitions/basics.ts';
import { BOONS, type Boon, type Effect } from '../definitions/powers.ts';
import { canBeHarmed, whoIs } from '../heroes/condition.ts';
import { heroIsImmune, statOf } from '../heroes/stats.ts';
import { type Combatant, isHero, type ReadonlyCombatant } from '../state/components.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import { dealBlow } from './blows.ts';
import { type Cause, heal, kill, relieve } from './harm.ts';
import { affectHero } from './hero-effects.ts';
import { kindOf, learn } from './monsters.ts';
import { traitsOf } from './traits.ts';

/** How far boons and curses can stack. */
const MOST_BOON: Readonly<Record<Boon, number>> = {
  armour: 8,
  accuracy: 8,
  might: 10,
  haste: 1,
  ward: 6,
  vigour: 10,
};

export interface EffectUse {
  readonly cause: Cause;
  readonly effects: readonly Effect[];
  /** A hero's spell, which a monster may shrug off. */
  readonly magical?: boolean;
  /** A side effect, whose failure is not worth a line of the log. */
  readonly unremarked?: true;
  /** Multiplies damage and healing. */
  readonly scale?: number;
  /** The running dice, unless given. */
  readonly dice?: Dice;
}

/** The one place where effects happen, whether of a spell, an item, a monster, a trap or a story. */
export function applyEffects(game: Game, targets: readonly Combatant[], use: EffectUse): void {
  for (const target of targets) {
    if (use.magical && shrugsOff(game, target)) continue;
    for (const effect of use.effects) {
      // A failed revival can take a hero out of the world.
      if (game.world.alive(target.entity) && canAffect(effect, target))
        applyEffect(game, target, effect, use);
    }
  }
}

function shrugsOff(game: Game, target: Combatant): boolean {
  if (isHero(target) || !traitsOf(game, target).some(({ trait, bearer }) => trait.resistsSpell?.(bearer)))
    return false;
  game.emit({ type: 'resisted', target: whoIs(game, target) });
  return true;
}

export function canAffect(effect: Effect, target: Combatant): boolean {
  const { life } = target;
  if (effect.type === 'revive') return life === 'dead' || (life === 'ashes' && effect.ashes === true);
  return effect.type === 'cure' ? life === 'alive' : canBeHarmed(target);
}

/** The statuses that a cure would lift. */
export function curedBy(
  { statuses, isTotal }: Extract<Effect, { type: 'cure' }>,
  target: Combatant,
): Status[] {
  return [...new Set([...statuses, ...(isTotal ? target.statuses : [])])].filter((status) =>
    target.statuses.includes(status),
  );
}

/** The damage or the healing that comes of a roll. */
export function scaled(rolled: number, scale: number): number {
  return Math.floor(rolled * scale);
}

function applyEffect(
  game: Game,
  target: Combatant,
  effect: Effect,
  { cause, unremarked, scale = 1, dice = game.dice }: EffectUse,
): void {
  const who = whoIs(game, target);
  const rolled = (notation: Roll): number => scaled(roll(dice, notation), scale);
  const takesHold = (chance: number): boolean => {
    const holds = chance > 0 && dice.chance(oddsAgainst(game, target, cause, chance));
    if (!holds && !unremarked && !isHero(target)) game.emit({ type: 'resisted', target: who });
    return holds;
  };

  switch (effect.type) {
    case 'damage': {
      const source = typeof cause === 'string' ? { cause } : { attacker: cause.id };
      dealBlow(game, { ...source, target: target.id, damage: rolled(effect.roll), element: effect.element });
      break;
    }
    case 'heal':
      if (target.hp < target.maxHp)
        heal(game, target, effect.roll === 'all' ? target.maxHp : rolled(effect.roll));
      break;
    case 'cure':
      for (const status of curedBy(effect, target)) relieve(game, target, status);
      break;
    case 'inflict':
      if (
        !target.statuses.includes(effect.status) &&
        takesHold(isImmune(game, target, effect.status) ? 0 : effect.chance)
      ) {
        inflict(game, target, effect.status, cause);
      }
      break;
    case 'boon': {
      if (!game.battle) break;
      const { boon, amount } = effect;
      const most = Math.max(MOST_BOON[boon], Math.abs(amount), Math.abs(target[boon]));
      const change = clamp(target[boon] + amount, -most, most) - target[boon];
      target[boon] += change;
      if (change !== 0) game.emit({ type: 'booned', target: who, boon, amount: change });
      break;
    }
    case 'dispel':
      if (BOONS.some((boon) => target[boon] > 0)) game.emit({ type: 'dispelled', target: who });
      for (const boon of BOONS) target[boon] = Math.min(0, target[boon]);
      break;
    case 'slay': {
      const kind = isHero(target) ? undefined : kindOf(game, target);
      if (takesHold(kind?.boss || (effect.only && effect.only !== kind?.family) ? 0 : effect.chance))
        kill(game, target, cause);
      break;
    }
    default:
      if (isHero(target) && (!('chance' in effect) || takesHold(effect.chance)))
        affectHero(game, target, effect, cause);
  }
}

/** Luck protects a hero, and levels over the caster protect a monster. */
export function oddsAgainst(
  game: ReadonlyGame,
  target: ReadonlyCombatant,
  cause: ReadonlyCombatant | string,
  chance: number,
): number {
  if (chance >= 100) return chance;
  if (isHero(target)) return clamp(chance - 2 * (statOf(game, target, 'luck') - 10), 3, 95);
  const lead = typeof cause === 'string' ? 0 : target.level - cause.level;
  return clamp(chance - 6 * Math.max(0, lead), 5, 95);
}

function isImmune(game: Game, target: Combatant, status: Status): boolean {
  if (isHero(target)) return heroIsImmune(game, target, status);
  const { immune, boss } = kindOf(game, target);
  const { petrifies, words } = game.content.statuses.get(status);
  const is = immune?.includes(status) === true || (boss !== undefined && petrifies === true);
  if (is) learn(game, target, `cannot be ${words?.inflicted ?? status}`);
  return is;
}

function inflict(game: Game, target: Combatant, status: Status, cause: Cause): void {
  const { petrifies, interrupts } = game.content.statuses.get(status);
  target.statuses.push(status);
  game.emit({ type: 'afflicted', target: whoIs(game, target), status });
  if (typeof cause !== 'string' && !isHero(cause)) learn(game, cause, `leaves its victims ${status}`);
  if (isHero(target)) return;
  if (petrifies) kill(game, target, cause);
  else if (target.readied && interrupts) {
    target.readied = 0;
    game.emit({ type: 'interrupted', by: whoIs(game, target) });
  }
}
