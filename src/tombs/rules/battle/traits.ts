import type { ContentKind } from '../../../engine/index.ts';
import type { Monster } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import type { Blow } from '../state/temporary.ts';
import { kindOf } from './monsters.ts';

/** A monster that has a trait. `value` is what its kind has in the field of the trait's name. */
export interface Bearer<V> {
  readonly game: Game;
  readonly monster: Monster;
  readonly value: V;
}

/** Something special about some monsters, as what it does at the moments that the systems ask about. */
export interface Trait<V = unknown> {
  readonly name: string;
  /** Multiplies the attack power of a hero's weapon against it. */
  weaponMultiplier?(bearer: Bearer<V>): number;
  /** Whether a hero's spell does nothing to it. */
  resistsSpell?(bearer: Bearer<V>): boolean;
  /** It has been hit by a weapon, and lives. */
  afterHit?(bearer: Bearer<V>, blow: Blow): void;
  /** A blow has left it no HP. Returns whether it lives on. */
  savesFromDeath?(bearer: Bearer<V>): boolean;
  /** The HP that it regains after a round. */
  regains?(bearer: Bearer<V>): number;
  /** It has been slain, and the action that did it is over. */
  onDeath?(bearer: Bearer<V>): void;
}

export const TRAITS: ContentKind<Trait> = 'traits';

/** Those that a monster has in its present phase. */
export function traitsOf(game: Game, monster: Monster): { trait: Trait; bearer: Bearer<unknown> }[] {
  const kind = kindOf(game, monster) as unknown as Record<string, unknown>;
  return game.world.ruleset
    .content(TRAITS)
    .filter(({ name }) => kind[name])
    .map((trait) => ({ trait, bearer: { game, monster, value: kind[trait.name] } }));
}
