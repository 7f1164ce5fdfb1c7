import type { Dice } from '../../../engine/index.ts';
import { revealAround } from '../dungeon/charting.ts';
import { returnToTown } from '../dungeon/trips.ts';
import { whoIs } from '../heroes/condition.ts';
import { attemptRevival } from '../heroes/death.ts';
import { loseLevel } from '../heroes/growth.ts';
import { heroIsImmune, statOf } from '../heroes/prowess.ts';
import { clamp, type Roll, roll, type Status } from '../lore/basics.ts';
import type { Effect } from '../lore/powers.ts';
import { type Combatant, isHero } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import { groupsOf, kindOf, learn, recognise } from './foes.ts';
import { type Cause, factorOf, harm, heal, kill, relieve } from './harm.ts';

/** How far boons and curses can stack. */
const MOST_BOON = 10;

export interface Working {
  readonly cause: Cause;
  readonly effects: readonly Effect[];
  /** Multiplies damage, for traps and monsters of the depths. */
  readonly scale?: number;
  /** The running dice, unless given. */
  readonly dice?: Dice;
}

/** The one place where effects happen, whether of a spell, an item, a monster, a trap or a story. */
export function applyEffects(game: Game, targets: readonly Combatant[], working: Working): void {
  for (const target of targets) {
    for (const effect of working.effects) {
      // A failed revival can take a hero out of the world.
      if (game.world.alive(target.entity) && canAffect(effect, target))
        applyEffect(game, target, effect, working);
    }
  }
}

export function canAffect(effect: Effect, { life, statuses }: Combatant): boolean {
  if (effect.type === 'revive') return life === 'dead' || (life === 'ashes' && effect.ashes === true);
  return life === 'alive' && (effect.type === 'cure' || !statuses.includes('stoned'));
}

function applyEffect(
  game: Game,
  target: Combatant,
  effect: Effect,
  { cause, scale = 1, dice = game.dice }: Working,
): void {
  const who = whoIs(game, target);
  const rolled = (notation: Roll): number => Math.floor(roll(dice, notation) * scale);
  const takesHold = (chance: number): boolean => {
    const holds = chance > 0 && dice.chance(oddsAgainst(game, target, cause, chance));
    if (!holds && !isHero(target)) game.emit({ type: 'resisted', target: who });
    return holds;
  };

  switch (effect.type) {
    case 'damage': {
      const factor = effect.element ? factorOf(game, target, effect.element) : 1;
      const braced = isHero(target) && target.order?.do === 'defend' ? 0.5 : 1;
      harm(game, target, Math.floor(rolled(effect.roll) * factor * braced), cause, effect.element);
      break;
    }
    case 'heal':
      if (target.hp < target.maxHp)
        heal(game, target, effect.roll === 'all' ? target.maxHp : rolled(effect.roll));
      break;
    case 'cure':
      for (const status of effect.statuses) relieve(game, target, status);
      break;
    case 'inflict':
      if (
        !target.statuses.includes(effect.status) &&
        takesHold(isImmune(game, target, effect.status) ? 0 : effect.chance)
      ) {
        inflict(game, target, effect.status, cause);
      }
      break;
    case 'boon':
      if (!game.battle) break;
      target[effect.boon] = clamp(
        target[effect.boon] + effect.amount,
        -MOST_BOON,
        Math.max(MOST_BOON, effect.amount, target[effect.boon]),
      );
      game.emit({ type: 'booned', target: who, boon: effect.boon, amount: effect.amount });
      break;
    case 'slay': {
      const kind = isHero(target) ? undefined : kindOf(game, target);
      if (takesHold(kind?.boss || (effect.undeadOnly && !kind?.undead) ? 0 : effect.chance))
        kill(game, target, cause);
      break;
    }
    case 'drain':
      if (!isHero(target) || !takesHold(effect.chance)) break;
      game.emit({ type: 'drained', target: who });
      if (typeof cause !== 'string' && !isHero(cause)) learn(game, cause, 'drains levels');
      if (target.level > 1) loseLevel(game, target);
      else kill(game, target, cause);
      break;
    case 'revive':
      if (isHero(target)) attemptRevival(game, target, effect.whole === true);
      break;
    default:
      if (isHero(target)) affectParty(game, effect);
  }
}

function affectParty(game: Game, effect: Effect): void {
  const { party } = game;
  if (party.dungeon === 0) return;
  if (effect.type === 'reveal') revealAround(game, effect.radius);
  if (effect.type === 'recall') returnToTown(game);
  if (effect.type !== 'aura') return;
  if (!party.auras[effect.aura]) game.emit({ type: 'aura', aura: effect.aura, lit: true });
  party.auras[effect.aura] = Math.max(party.auras[effect.aura] ?? 0, effect.steps);
  if (effect.aura === 'insight') for (const group of groupsOf(game)) recognise(game, group);
}

/** Luck protects a hero, and levels over the caster protect a monster. */
function oddsAgainst(game: Game, target: Combatant, cause: Cause, chance: number): number {
  if (chance >= 100) return chance;
  if (isHero(target)) return clamp(chance - 2 * (statOf(game, target, 'luck') - 10), 3, 95);
  const lead = typeof cause === 'string' ? 0 : target.level - cause.level;
  return clamp(chance - 6 * Math.max(0, lead), 5, 95);
}

function isImmune(game: Game, target: Combatant, status: Status): boolean {
  if (isHero(target)) return heroIsImmune(game, target, status);
  const { immune, boss } = kindOf(game, target);
  const is = immune?.includes(status) === true || (boss !== undefined && status === 'stoned');
  if (is) learn(game, target, `cannot be ${status === 'asleep' ? 'put to sleep' : status}`);
  return is;
}

function inflict(game: Game, target: Combatant, status: Status, cause: Cause): void {
  target.statuses.push(status);
  game.emit({ type: 'afflicted', target: whoIs(game, target), status });
  if (typeof cause !== 'string' && !isHero(cause)) learn(game, cause, `leaves its victims ${status}`);
  if (status === 'stoned' && !isHero(target)) kill(game, target, cause);
}
