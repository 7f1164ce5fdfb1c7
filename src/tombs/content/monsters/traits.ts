// The parts of a monster that hold no damage or HP, and so are the same at every level.

import type { Look } from '../../rules/definitions/appearance.ts';
import type { Element, Status } from '../../rules/definitions/basics.ts';
import type { Ability, Band, MonsterKind, Phase } from '../../rules/definitions/monsters.ts';
import type { Effect, Power, Target } from '../../rules/definitions/powers.ts';
import { power } from '../effects.ts';

export type Trait = Partial<MonsterKind & Pick<Phase, 'summons'>>;
export type Picture = readonly [figure: string, tint: string, size: number, prop?: Look['prop']];

/** Attacks, abilities, phases, summons and factors add up. Of anything else, the last one counts. */
export function combine(traits: readonly Trait[]): Trait {
  const whole: Trait = Object.assign({}, ...traits);
  for (const key of ['attacks', 'abilities', 'phases', 'summons'] as const)
    if (whole[key]) Object.assign(whole, { [key]: traits.flatMap<unknown>((trait) => trait[key] ?? []) });
  if (whole.factors)
    Object.assign(whole, { factors: Object.assign({}, ...traits.map(({ factors }) => factors)) });
  return whole;
}

const able = (ability: Ability): Trait => ({ abilities: [ability] });

export const casts = (spell: string, chance: number): Trait => able({ type: 'spell', spell, chance });
export const calls = (chance: number, monster?: string): Trait =>
  able({ type: 'call', chance, ...(monster && { monster }) });
export const flees = (chance: number): Trait => able({ type: 'flee', chance });
export const uses = (verb: string, chance: number, target: Target, ...effects: Effect[]): Trait =>
  able({ type: 'power', verb, chance, power: power(target, ...effects) });

function amend({ abilities = [] }: Trait, change: Pick<Ability, 'when'> & { warning?: string }): Trait {
  return { abilities: abilities.map((ability) => ({ ...ability, ...change })) };
}

/** A power that the party sees coming, a round ahead. */
export const warns = (warning: string, trait: Trait): Trait => amend(trait, { warning });
export const when = (time: Ability['when'], trait: Trait): Trait => amend(trait, { when: time });

const factor =
  (value: 0 | 0.5 | 1.5) =>
  (...elements: Element[]): Trait => ({
    factors: Object.fromEntries(elements.map((element) => [element, value])),
  });
export const weakTo = factor(1.5);
export const resists = factor(0.5);
export const ignores = factor(0);
/** It replaces the immunities of the monster's family. */
export const immune = (...statuses: Status[]): Trait => ({ immune: statuses });

export const REACH: Trait = { reach: true };
export const AMBUSHES: Trait = { ambushes: true };
export const RISES: Trait = { rises: true };
export const INSUBSTANTIAL: Trait = { insubstantial: true };

export const band = (monster: string, count: number): Band => ({ monster, count });
export const thorns = (verb: string, ...effects: Effect[]): Trait => ({ thorns: { verb, effects } });
export const throes = (verb: string, power: Power): Trait => ({ throes: { verb, power } });
export const splits = (verb: string, monster: string, count: number): Trait => ({
  throes: { verb, leaves: band(monster, count) },
});

export const looks = (...[figure, tint, size, prop]: Picture): { look: Look } => ({
  look: { figure, tint, size, ...(prop && { prop }) },
});
export const summons = (monster: string, count: number): Trait => ({ summons: [band(monster, count)] });
/** Whatever its traits give, such as attacks or factors, takes the place of all that the monster had of that. */
export const phase = (below: number, text: string, ...traits: Trait[]): Trait => ({
  phases: [{ below, text, ...combine(traits) }],
});

export const steal = (chance: number): Effect => ({ type: 'steal', chance });
