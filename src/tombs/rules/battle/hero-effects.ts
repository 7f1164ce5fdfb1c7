// The effects that mean something only to a hero or a party.

import { clamp, MAX_STAT, MIN_STAT } from '../definitions/basics.ts';
import type { Effect } from '../definitions/powers.ts';
import { revealAround } from '../dungeon/automap.ts';
import { returnToTown } from '../dungeon/trips.ts';
import { identify, isStuck, liftCurse } from '../heroes/belongings.ts';
import { whoIs } from '../heroes/condition.ts';
import { attemptRevival } from '../heroes/death.ts';
import { loseLevel } from '../heroes/growth.ts';
import { refreshSlots, sapSlot } from '../heroes/magic.ts';
import { type Hero, isHero, type Monster } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import { type Cause, kill } from './harm.ts';
import { groupsOf, learn, recognise } from './monsters.ts';

/** An effect that has a chance has taken hold already. */
export function affectHero(game: Game, hero: Hero, effect: Effect, cause: Cause): void {
  const target = whoIs(game, hero);
  const monster = typeof cause === 'string' || isHero(cause) ? undefined : cause;
  switch (effect.type) {
    case 'drain':
      game.emit({ type: 'drained', target });
      if (monster) learn(game, monster, 'drains levels');
      if (hero.level > 1) loseLevel(game, hero);
      else kill(game, hero, cause);
      break;
    case 'sap':
      if (!sapSlot(hero)) break;
      game.emit({ type: 'sapped', target });
      if (monster) learn(game, monster, 'eats spell slots');
      break;
    case 'steal':
      if (monster) steal(game, monster);
      break;
    case 'refresh':
      if (refreshSlots(game, hero, effect.level)) game.emit({ type: 'refreshed', target });
      break;
    case 'gift': {
      const { stat } = effect;
      const amount = clamp(hero.stats[stat] + effect.amount, MIN_STAT, MAX_STAT) - hero.stats[stat];
      hero.stats[stat] += amount;
      if (amount !== 0) game.emit({ type: 'gifted', target, stat, amount });
      break;
    }
    case 'identify':
      for (const belonging of hero.items) if (!belonging.known) identify(game, belonging);
      break;
    case 'uncurse':
      for (const belonging of hero.items.filter((each) => isStuck(game, each))) {
        liftCurse(belonging);
        game.emit({ type: 'uncursed', target });
      }
      break;
    case 'revive':
      attemptRevival(game, hero, effect.whole === true);
      break;
    default:
      affectParty(game, effect);
  }
}

function steal(game: Game, thief: Monster): void {
  const gold = Math.min(game.party.gold, thief.level * game.dice.between(10, 30));
  if (gold === 0) return;
  game.party.gold -= gold;
  thief.loot += gold;
  learn(game, thief, 'steals gold');
  game.emit({ type: 'robbed', by: whoIs(game, thief), gold });
}

function affectParty(game: Game, effect: Effect): void {
  const { party, battle } = game;
  if (party.dungeon === 0) return;
  if (effect.type === 'reveal') revealAround(game, effect.radius);
  if (effect.type === 'recall') returnToTown(game);
  if (effect.type === 'escape' && battle) battle.retreating = true;
  if (effect.type !== 'aura') return;
  if (!party.auras[effect.aura]) game.emit({ type: 'aura', aura: effect.aura, lit: true });
  party.auras[effect.aura] = Math.max(party.auras[effect.aura] ?? 0, effect.steps);
  if (effect.aura === 'insight') for (const group of groupsOf(game)) recognise(game, group);
}
