// Each trait is a field that a monster or one of its phases can have. A new one needs only an entry here.

import { applyEffects } from '../../rules/battle/effects.ts';
import { useMonsterPower } from '../../rules/battle/monster-targets.ts';
import { damageScaleOf, learn, summon } from '../../rules/battle/monsters.ts';
import type { Trait } from '../../rules/battle/traits.ts';
import type { Band, MonsterKind, Phase } from '../../rules/definitions/monsters.ts';
import type { Effect, Power } from '../../rules/definitions/powers.ts';
import { whoIs } from '../../rules/heroes/condition.ts';

const trait =
  <V>() =>
  <const N extends string>(name: N, moments: Omit<Trait<V>, 'name'>): Trait<V> & { name: N } => ({
    name,
    ...moments,
  });

export const BUILT_IN_TRAITS = [
  /** Weapons have half their attack power against it. */
  trait<boolean>()('insubstantial', {
    weaponMultiplier({ game, monster }): number {
      learn(game, monster, 'is barely there to be hit');
      return 0.5;
    },
  }),

  /** The percentage chance that a hero's spell does nothing to it. */
  trait<number>()('wards', {
    resistsSpell({ game, monster, value }): boolean {
      const resists = game.dice.chance(value);
      if (resists) learn(game, monster, 'shrugs off spells');
      return resists;
    },
  }),

  /** What befalls a hero who hits it with no reach or missile. `verb` is as in "The urchin bristles". */
  trait<{ readonly verb: string; readonly effects: readonly Effect[] }>()('thorns', {
    afterHit({ game, monster, value: { verb, effects } }, { attacker, isClose }): void {
      if (!isClose) return;
      learn(game, monster, 'hurts those who strike it up close');
      game.emit({ type: 'unleashed', by: whoIs(game, monster), verb });
      applyEffects(game, [game.combatant(attacker)], {
        cause: monster,
        effects,
        scale: damageScaleOf(game, monster),
      });
    },
  }),

  /** Unless it is slain outright, it gets up again once, with a third of its HP. */
  trait<true>()('rises', {
    savesFromDeath({ game, monster }): boolean {
      if (monster.spent) return false;
      Object.assign(monster, { hp: Math.ceil(monster.maxHp / 3), spent: 1, statuses: [] });
      learn(game, monster, 'gets up again once');
      game.emit({ type: 'rose', target: whoIs(game, monster), hp: monster.hp });
      return true;
    },
  }),

  /** The HP that it regains each round. */
  trait<number>()('regenerates', {
    regains({ game, monster, value }): number {
      if (monster.hp < monster.maxHp) learn(game, monster, 'regenerates');
      return Math.floor(value * damageScaleOf(game, monster));
    },
  }),

  /** What its death sets off, and what crawls out of it. `verb` is as in "The puffball bursts". */
  trait<{ readonly verb: string; readonly power?: Power; readonly leaves?: Band }>()('throes', {
    onDeath({ game, monster, value: { verb, power, leaves } }): void {
      learn(game, monster, `${verb} as it dies`);
      game.emit({ type: 'unleashed', by: whoIs(game, monster), verb });
      if (power) useMonsterPower(game, monster, power);
      if (leaves) summon(game, leaves);
    },
  }),
];

/** The fields that give a monster these traits. */
export type TraitFields = {
  readonly [T in (typeof BUILT_IN_TRAITS)[number] as T['name']]?: T extends Trait<infer V> ? V : never;
};

export type MonsterWithTraits = Omit<MonsterKind, 'phases'> &
  TraitFields & { readonly phases?: readonly (Phase & TraitFields)[] };
